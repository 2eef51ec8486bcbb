crivo_library(ml_data PUBLIC crivo_base PRIVATE crivo_text PkgConfig::xxhash)
