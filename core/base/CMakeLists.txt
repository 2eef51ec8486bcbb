crivo_library(base PUBLIC crivo_error Qt6::Core fmt::fmt nlohmann_json::nlohmann_json PRIVATE Boost::headers PkgConfig::xxhash)
set_target_properties(crivo_base PROPERTIES AUTOMOC ON)
