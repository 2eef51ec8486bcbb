find_library(lightgbm _lightgbm REQUIRED)
crivo_library(ml_models SELF_REGISTERING PUBLIC crivo_ml_filter PRIVATE crivo_text Eigen3::Eigen "${lightgbm}")
