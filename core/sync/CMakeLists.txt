pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

crivo_library(sync PUBLIC crivo_base PRIVATE PkgConfig::zstd)
