crivo_library(net PUBLIC crivo_base Qt6::Network)
