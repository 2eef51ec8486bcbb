list(APPEND libraries crivo_stats crivo_text)
