crivo_library(ml_augmentation PUBLIC crivo_ml_models crivo_text PRIVATE Eigen3::Eigen)
