crivo_library(ml_features PUBLIC crivo_ml_data crivo_text PRIVATE Boost::headers Eigen3::Eigen)
