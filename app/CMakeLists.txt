crivo_library(app PUBLIC crivo_ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
get_target_property(sources crivo_app SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(crivo_app PROPERTIES SOURCES "${sources}")
target_compile_definitions(crivo_app PRIVATE CLI11_COMPILE CRIVO_VERSION="${PROJECT_VERSION}")
target_precompile_headers(crivo_app PRIVATE <CLI/CLI.hpp> <nlohmann/json.hpp> <QCoreApplication>)

add_executable(crivo main.cpp)
target_link_libraries(crivo PRIVATE crivo_app)
