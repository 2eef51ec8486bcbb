list(APPEND libraries crivo_regression)
