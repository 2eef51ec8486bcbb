crivo_library(sampling PUBLIC crivo_base crivo_ml_filter PRIVATE crivo_text)
