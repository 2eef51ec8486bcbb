crivo_library(llm PUBLIC crivo_scheme PRIVATE crivo_net crivo_text nlohmann_json::nlohmann_json)
