#include "read_anything.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace crivo::fuzz;
    readAnything("posts.arff", "@relation posts\n@attribute text string\n" + textOf(data, size));
    return 0;
}
