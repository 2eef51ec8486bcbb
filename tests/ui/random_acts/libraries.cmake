list(APPEND libraries crivo_app)
