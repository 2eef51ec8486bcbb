#include "core/formats/json/tree.h"

#include <algorithm>

#include <simdjson.h>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/label_cell.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

// Imports use simdjson, and all other JSON uses nlohmann::json. A corpus can have gigabytes, and simdjson reads those
// much faster. It also gives numbers as they were written, so a long id loses no digit.
namespace ondemand = simdjson::ondemand;

const Json null;

void appendLabels(std::string& cell, const Json& value) {
    if (!value.text.empty())
        appendLabel(cell, value.text);
    for (const Json& item : value.items)
        appendLabels(cell, item);
}

bool isNumberOrBoolean(std::string_view token) {
    const auto inNumber = [](char c) { return isDigit(c) || c == '-' || c == '+' || c == '.' || c == 'e' || c == 'E'; };
    const bool number = !token.empty() && isDigit(token.back()) && std::ranges::all_of(token, inNumber);
    return number || token == "true" || token == "false" || token == "Infinity" || token == "-Infinity";
}

class TreeBuilder {
public:
    explicit TreeBuilder(std::int64_t line) : line_(line) {}

    void build(Json& node, ondemand::value value, int depth) {
        checkLimits(depth);
        const std::string_view token = value.raw_json_token();
        if (token.starts_with('{')) {
            node.kind = Json::Kind::Object;
            for (ondemand::field member : value.get_object()) {
                node.items.emplace_back().key = member.unescaped_key(true);
                build(node.items.back(), member.value(), depth + 1);
            }
        } else if (token.starts_with('[')) {
            node.kind = Json::Kind::Array;
            for (ondemand::value item : value.get_array())
                build(node.items.emplace_back(), item, depth + 1);
        } else if (token.starts_with('"')) {
            // Platforms may cut a post in the middle of an emoji. The half that is left becomes U+FFFD.
            node.kind = Json::Kind::Scalar;
            node.text = value.get_string(true);
        } else if (const std::string_view word = trimmed(token); isNumberOrBoolean(word)) {
            node.kind = Json::Kind::Scalar;
            node.text = word;
        } else if (word != "null" && word != "NaN") { // NaN is how Python writes a missing value.
            throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
        }
    }

private:
    void checkLimits(int depth) {
        if (depth > limits::nesting)
            throw BadInput(line_, Message::tr("This JSON is nested more than %1 deep, which is the limit. Save the "
                                              "posts as flat objects.")
                                      .arg(limits::nesting));
        if (++values_ > limits::jsonValues)
            throw BadInput(line_, Message::tr("This JSON value has more than %L1 parts, which is the limit. Save the "
                                              "posts one to a line.")
                                      .arg(limits::jsonValues));
    }

    std::int64_t line_;
    std::size_t values_ = 0;
};

} // namespace

const Json& Json::operator[](std::string_view name) const {
    const auto member = isObject() ? std::ranges::find(items, name, &Json::key) : items.end();
    return member == items.end() ? null : *member;
}

const Json& Json::at(std::string_view path) const {
    const std::size_t dot = path.find('.');
    return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

bool Json::has(std::string_view name) const {
    return &(*this)[name] != &null;
}

const Json& Json::firstOf(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names)
        if (const Json& member = (*this)[name]; member && !(member.isScalar() && member.text.empty()))
            return member;
    return null;
}

const Json& Json::front() const {
    return items.empty() ? null : items.front();
}

std::string Json::labels() const {
    std::string cell;
    appendLabels(cell, *this);
    return cell;
}

struct JsonParser::State {
    ondemand::parser parser;
    std::string padded;
    Json root;
};

JsonParser::JsonParser() : state_(std::make_unique<State>()) {}
JsonParser::~JsonParser() = default;

const Json& JsonParser::parse(std::string_view text, std::int64_t line) {
    auto& [parser, padded, root] = *state_;
    // simdjson has a separate interface for a document that is one scalar. Putting brackets around the value avoids
    // that special case.
    padded.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
    padded.assign(1, '[').append(text).append(1, ']');
    root.items.clear();
    root = {.items = std::move(root.items)};
    try {
        ondemand::document document = parser.iterate(padded.data(), padded.size(), padded.capacity());
        int values = 0;
        for (ondemand::value value : document.get_array())
            if (++values == 1)
                TreeBuilder(line).build(root, value, 1);
        if (values != 1 || !document.at_end())
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
    } catch (const simdjson::simdjson_error& error) {
        if (error.error() == simdjson::MEMALLOC)
            throw std::bad_alloc();
        throw BadInput(
            line,
            Message::tr("This is not valid JSON: “%1”. Check its quotes, commas and brackets.").arg(excerpt(text)));
    }
    return root;
}

} // namespace crivo::formats
