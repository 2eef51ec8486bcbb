# One libFuzzer program for each parser. docs/building.md says how to build and run them.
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

# The files that read a team's changes are built again, instrumented, and take the place of the libraries' own.
set(sync_sources
    core/sync/change_batch.cpp core/workflows/sharing/inbox.cpp core/workflows/sharing/scheme_merge.cpp core/scheme/revision.cpp
    core/scheme/scheme_file.cpp db/change_log.cpp db/changes.cpp db/members.cpp db/state.cpp db/transfer.cpp)
list(TRANSFORM sync_sources PREPEND "${PROJECT_SOURCE_DIR}/")
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
add_executable(fuzz_sync sync_fuzzer.cpp ${sync_sources})
target_link_libraries(fuzz_sync PRIVATE crivo_sharing crivo_db nlohmann_json::nlohmann_json PkgConfig::zstd)
target_compile_options(fuzz_sync PRIVATE -O1 -gline-tables-only -fsanitize=fuzzer ${checks} -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzz_sync PRIVATE -fsanitize=fuzzer ${checks})
