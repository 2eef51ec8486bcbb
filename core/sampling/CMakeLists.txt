crivo_library(sampling PUBLIC crivo_base crivo_ml PRIVATE crivo_text)
