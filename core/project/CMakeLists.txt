crivo_library(project
    PUBLIC crivo_db crivo_scheme crivo_formats crivo_stats crivo_learn crivo_sampling
    PRIVATE crivo_text nlohmann_json::nlohmann_json)
set_target_properties(crivo_project PROPERTIES AUTOMOC ON)
target_precompile_headers(crivo_project PRIVATE <algorithm> <functional> <map> <set> <random> <QCoreApplication> <QObject>)

file(GLOB demo CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/demo/*.csv" "${PROJECT_SOURCE_DIR}/resources/demo/*.json")
qt_add_resources(crivo_project demo PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${demo})
