crivo_library(sampling PUBLIC crivo_base crivo_learn PRIVATE crivo_text)
