list(APPEND libraries crivo_ml_graph)
