crivo_library(scheme PUBLIC crivo_base PRIVATE crivo_text nlohmann_json::nlohmann_json)
