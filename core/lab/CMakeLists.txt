find_path(boost boost/version.hpp REQUIRED) # Its headers come without a CMake package.
find_library(lightgbm _lightgbm REQUIRED)
crivo_library(lab PUBLIC crivo_ensemble
    PRIVATE crivo_text crivo_formats Eigen3::Eigen nlohmann_json::nlohmann_json "${lightgbm}")
target_include_directories(crivo_lab SYSTEM PRIVATE "${boost}")
