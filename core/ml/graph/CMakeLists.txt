find_library(faiss faiss REQUIRED)
crivo_library(ml_graph SELF_REGISTERING PUBLIC crivo_ml_models PRIVATE "${faiss}")
