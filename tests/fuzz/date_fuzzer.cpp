#include "core/formats/columns/dates.h"
#include "read_anything.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace crivo::fuzz;
    // What comes out as a date must read as itself, or a second export would differ from the first.
    const crivo::formats::DateReadings readings = crivo::formats::readDate(textOf(data, size));
    for (const std::string& iso : {readings.dayFirst, readings.monthFirst})
        require(crivo::formats::readDate(iso).dayFirst == iso);
    return 0;
}
