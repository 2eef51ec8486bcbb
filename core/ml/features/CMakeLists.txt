crivo_library(ml_features PUBLIC crivo_ml_data PRIVATE crivo_text Boost::headers Eigen3::Eigen)
