find_package(OpenSSL 3 REQUIRED)
crivo_library(web PUBLIC crivo_workspace PRIVATE Boost::headers OpenSSL::SSL Qt6::Network)
set_target_properties(crivo_web PROPERTIES AUTOMOC ON)
# Beast is slow to compile, and little of the server's time is spent in it.
set_source_files_properties(http_server.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O1)

set(page "${PROJECT_SOURCE_DIR}/resources/web")
file(GLOB files CONFIGURE_DEPENDS "${page}/*.html" "${page}/*.css" "${page}/*.js")
qt_add_resources(crivo_web page PREFIX /web BASE "${page}" FILES ${files})
qt_add_resources(crivo_web icon PREFIX /web BASE "${page}/../icons" FILES "${page}/../icons/crivo.svg")
