crivo_library(ml_pipeline PUBLIC crivo_ml_augmentation PRIVATE Eigen3::Eigen)
