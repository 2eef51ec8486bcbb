crivo_library(report PUBLIC crivo_base)
