crivo_workflow(import crivo_formats crivo_text)

file(GLOB demo CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/demo/*.csv" "${PROJECT_SOURCE_DIR}/resources/demo/*.json")
qt_add_resources(crivo_import demo PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${demo})
