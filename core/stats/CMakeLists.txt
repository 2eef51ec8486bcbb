crivo_library(stats PUBLIC crivo_base)
