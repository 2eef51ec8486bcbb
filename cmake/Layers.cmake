# crivo_library(NAME [PUBLIC ...] [PRIVATE ...]) makes crivo_NAME from all the sources below the current folder.
#
# Headers are included by their path from the root, as in "core/text/tokens.h". The root itself is on no include path:
# each library exports a folder that holds a link to its own sources alone. A file can therefore include only the
# libraries that its target links, and an include that points the wrong way does not compile.
function(crivo_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(crivo_${name} STATIC ${sources})
    target_link_libraries(crivo_${name} ${ARGN})
    crivo_export_headers(crivo_${name})
endfunction()

function(crivo_export_headers target)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    set(link "${PROJECT_BINARY_DIR}/include/${target}/${folder}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${link}" SYMBOLIC)
    target_include_directories(${target} PUBLIC "${PROJECT_BINARY_DIR}/include/${target}")
endfunction()
