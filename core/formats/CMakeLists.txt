pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

crivo_library(formats PUBLIC crivo_base
    PRIVATE crivo_text Boost::headers simdjson::simdjson PkgConfig::archive PkgConfig::zstd)
