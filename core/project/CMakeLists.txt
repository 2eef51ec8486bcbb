crivo_library(project
    PUBLIC crivo_db crivo_scheme crivo_formats crivo_stats crivo_ml crivo_sampling crivo_text crivo_hub
        crivo_sync crivo_llm crivo_report crivo_language
    PRIVATE Boost::headers nlohmann_json::nlohmann_json)
set_target_properties(crivo_project PROPERTIES AUTOMOC ON)

file(GLOB demo CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/demo/*.csv" "${PROJECT_SOURCE_DIR}/resources/demo/*.json")
qt_add_resources(crivo_project demo PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${demo})
