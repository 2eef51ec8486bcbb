#include "read_anything.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace crivo::fuzz;
    readAnything("posts.json", textOf(data, size));
    return 0;
}
