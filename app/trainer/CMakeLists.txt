crivo_library(trainer SELF_REGISTERING PUBLIC crivo_workflows crivo_ml_graph crivo_ml_torch)

add_executable(crivo-trainer main.cpp)
target_link_libraries(crivo-trainer PRIVATE crivo_trainer)
if(LINUX) # Nothing names a symbol of this library, but it is what loads the CUDA kernels.
    target_link_options(crivo-trainer PRIVATE "LINKER:--push-state,--no-as-needed,${torch},--pop-state")
endif()

# Whoever builds crivo gets the trainer beside it. That target is made after this folder has been read.
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}" CALL add_dependencies crivo crivo-trainer)
