#include "core/formats/tables/arff.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/text_stream.h"

namespace crivo::formats {

namespace {

/// The lines that are neither blank nor comments.
class Statements {
public:
    explicit Statements(const Input& input) : text_(input) {}

    std::optional<std::string_view> next() {
        for (line_ = text_.line(); const auto raw = text_.takeLine(); line_ = text_.line())
            if (const std::string_view statement = trimmed(*raw); !statement.empty() && statement.front() != '%')
                return statement;
        return std::nullopt;
    }

    std::int64_t line() const { return line_; }

private:
    TextStream text_;
    std::int64_t line_ = 0;
};

/// Takes a keyword in any letter case from the front of a statement.
bool takeKeyword(std::string_view& statement, std::string_view keyword) {
    const bool there = asciiLower(statement.substr(0, keyword.size())) == keyword;
    if (there)
        statement = trimmed(statement.substr(keyword.size()));
    return there;
}

char unescape(char c) {
    const std::size_t at = std::string_view("nrt").find(c);
    return at == std::string_view::npos ? c : "\n\r\t"[at];
}

/// Takes a value that ends at one of `ends`, which it leaves at the front of `rest`.
std::string takeValue(std::string_view& rest, std::string_view ends, std::int64_t line) {
    if (!rest.starts_with('\'') && !rest.starts_with('"')) {
        const std::string_view bare = rest.substr(0, rest.find_first_of(ends));
        rest.remove_prefix(bare.size());
        return std::string(trimmed(bare) == "?" ? "" : trimmed(bare));
    }
    std::string value;
    for (std::size_t i = 1; i < rest.size(); ++i) {
        // Scripts that write ARFF often do not escape apostrophes, so a quote closes the value only if it is at the
        // value's end.
        if (rest[i] == rest.front()) {
            const std::size_t next = ends.starts_with(' ') ? i + 1 : rest.find_first_not_of(' ', i + 1);
            if (next >= rest.size() || ends.contains(rest[next])) {
                rest.remove_prefix(std::min(next, rest.size()));
                return value;
            }
        }
        value += rest[i] == '\\' && i + 1 < rest.size() ? unescape(rest[++i]) : rest[i];
    }
    throw BadInput(line, Message::tr("A quote opens here and is not closed on this line. Close it, and write a line "
                                     "break inside a text as \\n."));
}

std::vector<std::string> readAttributes(Statements& statements) {
    std::vector<std::string> names;
    while (auto statement = statements.next()) {
        if (takeKeyword(*statement, "@data"))
            return distinctNames(names, statements.line());
        if (takeKeyword(*statement, "@attribute"))
            names.push_back(takeValue(*statement, " \t{", statements.line()));
        checkColumnCount(names.size(), statements.line());
    }
    throw BadInput(BadInput::wholeFile,
                   Message::tr("It has no line @data. Add one between the attributes and the rows."));
}

} // namespace

bool isArff(const Input& input) {
    // A post may start with "@relationship", which is not the keyword.
    Statements statements(input);
    auto statement = statements.next();
    if (!statement || !takeKeyword(*statement, "@relation"))
        return false;
    statement = statements.next();
    return statement && takeKeyword(*statement, "@attribute");
}

void readArff(const Input& input, RowSink& sink) {
    Statements statements(input);
    const std::vector<std::string> header = readAttributes(statements);
    sink.header(header);

    std::vector<std::string> values;
    std::vector<Field> fields(header.size());
    while (auto rest = statements.next()) {
        if (rest->starts_with('{'))
            throw BadInput(statements.line(), Message::tr("This is a sparse row. Save the file with every value "
                                                          "written out, as Weka's filter SparseToNonSparse does."));
        values.assign(1, takeValue(*rest, ",\t", statements.line()));
        // What follows in braces is the row's weight.
        while (!rest->empty() && values.size() <= header.size() && !(*rest = trimmed(rest->substr(1))).starts_with('{'))
            values.push_back(takeValue(*rest, ",\t", statements.line()));
        if (values.size() != header.size())
            throw BadInput(statements.line(), Message::tr("This row does not have one value for each of the %1 "
                                                          "attributes. Check its commas and quotes.")
                                                  .arg(header.size()));
        std::ranges::transform(values, fields.begin(), [](const std::string& value) { return Field{value}; });
        sink.row({statements.line(), fields});
    }
}

} // namespace crivo::formats
