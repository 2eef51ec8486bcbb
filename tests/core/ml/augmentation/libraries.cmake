list(APPEND libraries crivo_sampling)
