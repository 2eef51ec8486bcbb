find_library(faiss faiss REQUIRED)
crivo_library(ensemble PUBLIC crivo_learn PRIVATE crivo_text Eigen3::Eigen "${faiss}")
