find_package(Qt6 REQUIRED COMPONENTS Network)
crivo_library(hub PUBLIC crivo_base PRIVATE Qt6::Network)
