crivo_library(language PUBLIC crivo_base)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled LRELEASE_TARGET crivo_catalogues OPTIONS -silent)
qt_add_resources(crivo_language translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
add_dependencies(crivo_language crivo_catalogues)
