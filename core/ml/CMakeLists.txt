find_library(lightgbm _lightgbm REQUIRED)
find_library(faiss faiss REQUIRED)
crivo_library(ml PUBLIC crivo_base crivo_text
    PRIVATE crivo_formats Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json "${lightgbm}" "${faiss}")
