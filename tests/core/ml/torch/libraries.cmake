find_library(sentencepiece_train sentencepiece_train REQUIRED)
list(APPEND libraries crivo_torch crivo_hub "${sentencepiece_train}")
