crivo_library(learn PUBLIC crivo_base PRIVATE crivo_text Boost::headers Eigen3::Eigen)
