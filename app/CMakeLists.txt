crivo_library(app SELF_REGISTERING OWN_HEADERS PUBLIC crivo_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(crivo_app PUBLIC CLI11_COMPILE)
target_compile_options(crivo_app PRIVATE -O1) # Commands do no heavy work themselves, and this builds faster.
target_precompile_headers(crivo_app PRIVATE ${crivo_common_headers} <CLI/CLI.hpp> <nlohmann/json.hpp>)

# A header, since a new definition would compile the whole library again.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/include/crivo_app/crivo_version.h"
    CONTENT "#pragma once\n\n#define CRIVO_VERSION \"@PROJECT_VERSION@\"\n" @ONLY)

add_executable(crivo main.cpp)
target_link_libraries(crivo PRIVATE crivo_app)
