crivo_library(base PUBLIC Qt6::Core fmt::fmt PRIVATE PkgConfig::xxhash)
