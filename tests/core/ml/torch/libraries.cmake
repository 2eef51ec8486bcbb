list(APPEND libraries crivo_ml_graph crivo_ml_torch crivo_hub)
