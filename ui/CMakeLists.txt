crivo_library(ui SELF_REGISTERING OWN_HEADERS PUBLIC crivo_web crivo_workspace Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(crivo_ui PROPERTIES AUTOMOC ON)
target_compile_options(crivo_ui PRIVATE -O1) # Widgets do no heavy work, and this builds faster.
target_precompile_headers(crivo_ui PRIVATE ${crivo_common_headers} <QtWidgets>)

file(GLOB looks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg" "${PROJECT_SOURCE_DIR}/resources/*.qss")
qt_add_resources(crivo_ui looks PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${looks})
qt_add_resources(crivo_ui guide PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/docs/annotation.md")
