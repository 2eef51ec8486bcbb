find_package(rapidcheck REQUIRED)

# -O0 is quicker to build. RapidCheck uses std::aligned_storage, which C++23 deprecates.
set(crivo_light -O0 -Wno-deprecated-declarations)

# The precompiled headers of every test. They are built as for a program, which differs from a library in its flags.
add_executable(crivo_test_headers support/main.cpp)
set_target_properties(crivo_test_headers PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(crivo_test_headers PRIVATE Qt6::Test Qt6::Widgets fmt::fmt rapidcheck)
target_compile_options(crivo_test_headers PRIVATE ${crivo_light})
target_precompile_headers(crivo_test_headers PRIVATE ${crivo_common_headers} <QtTest> <QtWidgets> <rapidcheck.h>)

# A file's folder names the library that it is about: tests/core/text links crivo_text, and tests/ui/label crivo_ui.
# A file libraries.cmake beside it may add to `libraries`.
function(crivo_program_from source name)
    string(REGEX REPLACE "^(core/)?([^/]+)/.*" "crivo_\\2" libraries "${source}")
    string(REPLACE crivo_benchmarks crivo_ui libraries "${libraries}")
    if(libraries MATCHES "^crivo_(workflows|workspace|ui|app)$")
        list(APPEND libraries crivo_db) # Tests may look into a project's file.
    endif()
    cmake_path(GET source PARENT_PATH folder)
    include("${CMAKE_CURRENT_SOURCE_DIR}/${folder}/libraries.cmake" OPTIONAL)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE Qt6::Test Qt6::Widgets fmt::fmt rapidcheck ${libraries})
    target_compile_options(${name} PRIVATE ${crivo_light})
    if(libraries MATCHES "Qt6::Network|crivo_net") # QtTest looks at this macro, and the precompiled headers lack it.
        target_compile_options(${name} PRIVATE -UQT_NETWORK_LIB)
    endif()
    target_precompile_headers(${name} REUSE_FROM crivo_test_headers)
    if(NOT source MATCHES "^(db|core/(base|text|scheme|formats|stats|ml|llm|sampling|hub))/")
        add_dependencies(${name} crivo)
    elseif(source MATCHES "^core/formats/")
        add_dependencies(${name} crivo_arrow)
    endif()
endfunction()

# Each *_test.cpp is a program, named as in core_text_tokens_test. So is each *_benchmark.cpp and *_tool.cpp,
# which ctest leaves alone.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp *_benchmark.cpp *_tool.cpp)
foreach(source IN LISTS sources)
    string(REGEX REPLACE "^benchmarks/|\\.cpp$" "" name "${source}")
    string(REPLACE "/" "_" name "${name}")
    crivo_program_from("${source}" ${name})
    if(name MATCHES "_test$")
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
        # That file is empty, and loading the precompiled headers takes seconds.
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp"
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        add_test(NAME ${name} COMMAND ${name})
        # A later seed in RC_PARAMS wins, so the caller can ask for another.
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen
            ENVIRONMENT_MODIFICATION "RC_PARAMS=string_prepend:seed=1 ")
    endif()
endforeach()

# Each *_test.py drives the program from outside.
find_package(Python 3.11 REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.py)
foreach(script IN LISTS scripts)
    string(REPLACE "/" "_" name "${script}")
    add_test(NAME ${name} COMMAND Python::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "CRIVO=$<TARGET_FILE:crivo>")
endforeach()

# Processors without VNNI take another path.
add_test(NAME core_ml_torch_encoder_test_avx2 COMMAND core_ml_torch_encoder_test)
set_tests_properties(core_ml_torch_encoder_test_avx2 PROPERTIES TIMEOUT 600 ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)
