crivo_library(learn PUBLIC crivo_base PRIVATE crivo_text Eigen3::Eigen)
