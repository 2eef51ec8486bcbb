crivo_library(project PUBLIC crivo_records crivo_scheme crivo_stats
    PRIVATE crivo_db crivo_sync crivo_text Boost::headers nlohmann_json::nlohmann_json)
set_target_properties(crivo_project PROPERTIES AUTOMOC ON)
