find_library(sentencepiece_train sentencepiece_train REQUIRED)
list(APPEND libraries crivo_ml_graph crivo_ml_torch crivo_hub "${sentencepiece_train}")
