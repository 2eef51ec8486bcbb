list(APPEND libraries crivo_torch)
