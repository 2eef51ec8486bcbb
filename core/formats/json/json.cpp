#include "core/formats/json/json.h"

#include <QRegularExpression>

#include "core/formats/json/shape.h"
#include "core/formats/json/value_stream.h"

namespace crivo::formats {

bool isJson(const Input& input) {
    // A bracket alone is not enough: a post may start with "[deleted]".
    static const QRegularExpression opening(R"(\A\s*(\[\s*)?\{\s*("(?:[^"\\]|\\.)*+"\s*:|\})|\A\s*\[\s*")");
    TextStream text(input);
    return opening.match(QString::fromUtf8(text.peek(4096).substr(0, 4096))).hasMatch();
}

void readJson(const Input& input, RowSink& sink) {
    JsonValueStream values(input);
    RowAssembler row(sink);
    const Shape* shape = nullptr;
    while (const Json* value = values.next()) {
        row.setLine(values.line());
        if (values.keyed())
            row.set("id", values.key());
        if (!shape) {
            shape = &shapeOf(*value, input.options.columns);
            sink.describe(Message::tr(shape->name));
        }
        shape->read(*value, row);
    }
}

} // namespace crivo::formats
