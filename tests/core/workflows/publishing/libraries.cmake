list(APPEND libraries crivo_ml_torch Qt6::Network)
