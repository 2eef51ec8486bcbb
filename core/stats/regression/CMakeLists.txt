crivo_library(regression PUBLIC crivo_stats PRIVATE crivo_ml_evaluation Boost::headers Eigen3::Eigen)
