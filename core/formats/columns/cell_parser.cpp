#include "core/formats/columns/cell_parser.h"

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"

namespace crivo::formats {

namespace {

/// Moves the quoted string at the front of `rest` to `json`. False if it does not end.
bool moveString(std::string_view& rest, std::string& json) {
    const char quote = rest.front();
    json += '"';
    for (std::size_t i = 1; i < rest.size(); ++i) {
        if (rest[i] == quote) {
            json += '"';
            rest.remove_prefix(i + 1);
            return true;
        }
        if (rest[i] != '\\' || i + 1 == rest.size())
            json += rest[i] == '"' ? "\\\"" : rest.substr(i, 1);
        else if (rest[++i] == '\'')
            json += '\'';
        else
            json += rest[i] == 'x' ? "\\u00" : rest.substr(i - 1, 2);
    }
    return false;
}

/// Moves the number or constant at the front of `rest` to `json`. False for any other word.
bool moveWord(std::string_view& rest, std::string& json) {
    const std::string word = asciiLower(rest.substr(0, rest.find_first_of(" \r\n\t,:)]}", 1)));
    rest.remove_prefix(word.size());
    if (word == "none" || word == "null" || word == "nan" || word == "na")
        json += "null";
    else if (word == "true" || word == "false" || isNumber(word))
        json.append(1, '"').append(word).append(1, '"');
    else
        return false;
    return true;
}

bool convertToJson(std::string_view rest, std::string& json) {
    json.clear();
    while (!(rest = trimmed(rest)).empty()) {
        const char c = rest.front();
        if (std::string_view("]}),:").contains(c)) {
            if (c != ',') // NumPy writes no commas, so all are added anew.
                json += c == ')' ? ']' : c;
            rest.remove_prefix(1);
            continue;
        }
        if (!json.empty() && !std::string_view("[{:").contains(json.back()))
            json += ',';
        if (c == '[' || c == '{' || c == '(' || rest.starts_with("c(")) {
            json += c == '{' ? '{' : '[';
            rest.remove_prefix(c == 'c' ? 2 : 1);
        } else if (!(c == '"' || c == '\'' ? moveString(rest, json) : moveWord(rest, json))) {
            return false;
        }
    }
    return true;
}

} // namespace

const Json* CellParser::parse(std::string_view cell) {
    cell = trimmed(cell);
    const bool inParentheses = cell.starts_with("c(") || cell.starts_with("('");
    const bool bracketed = (cell.starts_with('[') && cell.ends_with(']')) ||
                           (cell.starts_with('{') && cell.ends_with('}')) || (inParentheses && cell.ends_with(')'));
    if (!bracketed || !convertToJson(cell, json_))
        return nullptr;
    if (json_.starts_with("{\"") && !json_.contains("\":")) { // A set, as Python prints it
        json_.front() = '[';
        json_.back() = ']';
    }
    try {
        return &parser_.parse(json_, BadInput::wholeFile);
    } catch (const BadInput&) {
        return nullptr;
    }
}

} // namespace crivo::formats
