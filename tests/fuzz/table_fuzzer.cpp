#include "read_anything.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace crivo::fuzz;
    readAnything(size % 3 == 0 ? "posts.txt" : "posts.csv", textOf(data, size));
    return 0;
}
