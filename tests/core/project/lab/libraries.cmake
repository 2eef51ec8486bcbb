list(APPEND libraries crivo_neural)
