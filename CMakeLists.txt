cmake_minimum_required(VERSION 4.4)
project(Crivo VERSION 0.2.0 DESCRIPTION "Label social-media posts, with a model that learns as you go" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Crivo needs GCC 16 or later. ./run installs it.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # No header that moc reads is generated.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wno-missing-field-initializers)
endif()
if(LINUX)
    add_link_options(LINKER:--as-needed) # The window must not load the libraries that only training calls.
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp") # Lets ccache reuse precompiled headers.
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-fpch-preprocess) # Likewise.
endif()

find_package(Qt6 6.12 REQUIRED COMPONENTS Core LinguistTools Network Widgets Svg Test)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.51.3)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

find_path(boost_headers boost/version.hpp REQUIRED) # They come without a CMake package.
add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE "${boost_headers}")

option(CRIVO_UNITY_BUILD "Compile the files of each library in batches" ON)
include(cmake/Layers.cmake)
add_subdirectory(db)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)

option(CRIVO_FUZZ "Build the fuzzers. It instruments the readers, so use a build folder of its own" OFF)
if(CRIVO_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
