crivo_library(ml_evaluation PUBLIC crivo_ml_data PRIVATE Boost::headers Eigen3::Eigen)
