list(APPEND libraries crivo_ml_torch)
