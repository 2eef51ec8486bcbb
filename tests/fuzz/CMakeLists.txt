# One libFuzzer program for each parser. docs/formats.md says how to build and run them.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CRIVO_FUZZ needs Clang, for libFuzzer.")
endif()

set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(crivo_formats PRIVATE -g -fsanitize=fuzzer-no-link ${checks} -D_GLIBCXX_ASSERTIONS)
target_link_options(crivo_formats INTERFACE -fsanitize=fuzzer-no-link ${checks})

foreach(parser IN ITEMS table json arff sheet date)
    add_executable(fuzz_${parser} ${parser}_fuzzer.cpp)
    target_link_libraries(fuzz_${parser} PRIVATE crivo_formats)
    target_compile_options(fuzz_${parser} PRIVATE -g -fsanitize=fuzzer ${checks})
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endforeach()
