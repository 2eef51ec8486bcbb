# The only code that includes Apache Arrow. core/formats/parquet loads it when it is first needed.
find_package(Parquet 25 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(crivo_arrow MODULE ${sources})
crivo_batch(crivo_arrow ${sources})
target_link_libraries(crivo_arrow PRIVATE crivo_formats Parquet::parquet_shared)
target_compile_definitions(crivo_arrow PRIVATE QT_NO_KEYWORDS) # Arrow has variables named `signals`.
set_target_properties(crivo_arrow PROPERTIES OUTPUT_NAME parquet PREFIX "" SUFFIX .so CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/crivo")
if(LINUX) # It takes only what it calls from the static libraries.
    target_link_options(crivo_arrow PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

# Whoever builds crivo gets the module too. That target is made after this folder has been read.
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}" CALL add_dependencies crivo crivo_arrow)
