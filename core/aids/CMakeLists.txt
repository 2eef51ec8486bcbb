crivo_library(aids
    PUBLIC crivo_learn crivo_scheme crivo_text
    PRIVATE crivo_ensemble crivo_sampling Eigen3::Eigen Qt6::Network nlohmann_json::nlohmann_json)
