crivo_library(ml_filter PUBLIC crivo_ml_features crivo_ml_evaluation PRIVATE crivo_text Boost::headers Eigen3::Eigen)
