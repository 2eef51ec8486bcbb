# crivo_library(NAME [PUBLIC ...] [PRIVATE ...]) makes crivo_NAME from all the sources below the current folder.
#
# Headers are included by their path from the root, as in "core/text/tokens.h". The root itself is on no include path:
# each library exports a folder that holds a link to its own sources alone. A file can therefore include only the
# libraries that its target links, and an include that points the wrong way does not compile.
#
# SELF_REGISTERING links every file, also those that nothing refers to. OWN_HEADERS is for a library whose flags or
# needs do not fit the precompiled headers that the others share.
function(crivo_library name)
    cmake_parse_arguments(PARSE_ARGV 1 "" "SELF_REGISTERING;OWN_HEADERS" "" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    file(GLOB nested CONFIGURE_DEPENDS */CMakeLists.txt) # A folder with a list of its own is another target.
    foreach(list IN LISTS nested)
        cmake_path(GET list PARENT_PATH folder)
        file(GLOB_RECURSE theirs "${folder}/*")
        list(REMOVE_ITEM sources ${theirs})
        add_subdirectory("${folder}")
    endforeach()
    if(_SELF_REGISTERING)
        add_library(crivo_${name} OBJECT ${sources})
        target_sources(crivo_${name} INTERFACE $<TARGET_OBJECTS:crivo_${name}>)
    else()
        add_library(crivo_${name} STATIC ${sources})
    endif()
    target_link_libraries(crivo_${name} ${_UNPARSED_ARGUMENTS})
    crivo_batch(crivo_${name} ${sources})
    if(NOT _OWN_HEADERS)
        target_link_libraries(crivo_${name} PRIVATE fmt::fmt)
        target_precompile_headers(crivo_${name} REUSE_FROM crivo_headers)
    endif()

    crivo_export(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# Most of a file's compile time goes to the standard library's templates, so the files of a folder are compiled in
# batches. A new file then rebuilds its own folder alone. Each file gets a variable `registered` of its own.
function(crivo_batch target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CRIVO_UNITY_BUILD} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_UNIQUE_ID registered)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        list(LENGTH files_in_${folder} earlier)
        list(APPEND files_in_${folder} "${source}")
        math(EXPR batch "${earlier} / 10")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}_${batch})
    endforeach()
endfunction()

# crivo_interface(NAME HEADER...) makes crivo_NAME of just these headers, for targets that may not include the others.
function(crivo_interface name)
    add_library(crivo_${name} INTERFACE)
    foreach(header IN LISTS ARGN)
        crivo_export(${name} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/${header}")
    endforeach()
endfunction()

# Puts a link to a file or folder on a target's include path.
function(crivo_export name scope path)
    file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${path}")
    set(link "${PROJECT_BINARY_DIR}/include/crivo_${name}/${relative}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${path}" "${link}" SYMBOLIC)
    target_include_directories(crivo_${name} ${scope} "${PROJECT_BINARY_DIR}/include/crivo_${name}")
endfunction()

set(crivo_common_headers
    <algorithm> <array> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <numeric> <optional>
    <random> <ranges> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h>
    <fmt/ranges.h> <QCoreApplication> <QDateTime> <QDir> <QFile> <QLocale> <QRegularExpression> <QThreadPool> <QTimer>)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
add_library(crivo_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(crivo_headers PRIVATE Qt6::Core fmt::fmt)
target_precompile_headers(crivo_headers PRIVATE ${crivo_common_headers})
