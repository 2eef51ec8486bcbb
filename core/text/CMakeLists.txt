crivo_library(text PUBLIC crivo_base PRIVATE ICU::uc)
