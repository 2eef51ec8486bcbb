crivo_library(hub PUBLIC crivo_base PRIVATE crivo_net)
