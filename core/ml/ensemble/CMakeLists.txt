crivo_library(ml_ensemble SELF_REGISTERING PUBLIC crivo_ml_pipeline PRIVATE Eigen3::Eigen)
