crivo_library(stats PUBLIC crivo_base PRIVATE Boost::headers)
