crivo_library(aids
    PUBLIC crivo_learn crivo_scheme crivo_text
    PRIVATE crivo_ensemble crivo_net crivo_sampling Eigen3::Eigen nlohmann_json::nlohmann_json)
