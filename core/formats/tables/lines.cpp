#include "core/formats/tables/lines.h"

#include <array>

#include "core/formats/text_stream.h"

namespace crivo::formats {

void readLines(const Input& input, RowSink& sink) {
    TextStream text(input);
    sink.header(std::array<std::string, 1>{"text"});
    for (std::int64_t line = 1; const auto post = text.takeLine(); ++line)
        sink.row({line, std::array{Field{*post}}});
}

} // namespace crivo::formats
