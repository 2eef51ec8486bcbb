crivo_library(hub PUBLIC crivo_base PRIVATE Qt6::Network)
