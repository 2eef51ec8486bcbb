find_library(lightgbm _lightgbm REQUIRED)
crivo_library(lab PUBLIC crivo_ensemble
    PRIVATE crivo_text crivo_formats Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json "${lightgbm}")
