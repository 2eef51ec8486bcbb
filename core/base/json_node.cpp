#include "core/base/json_node.h"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

namespace crivo {

JsonNode::JsonNode(nlohmann::json value) : value_(std::make_shared<const nlohmann::json>(std::move(value))) {}

JsonNode JsonNode::parse(std::string_view text) {
    nlohmann::json value = nlohmann::json::parse(text, nullptr, false);
    return value.is_discarded() ? JsonNode() : JsonNode(std::move(value));
}

const nlohmann::json& JsonNode::value() const {
    static const nlohmann::json null;
    return value_ ? *value_ : null;
}

JsonNode JsonNode::child(const nlohmann::json& value) const {
    JsonNode node;
    node.value_ = {value_, &value};
    return node;
}

JsonNode JsonNode::operator[](std::string_view key) const {
    const auto found = value().find(key);
    return found == value().end() ? JsonNode() : child(*found);
}

JsonNode JsonNode::operator[](std::size_t index) const {
    return isArray() && index < value().size() ? child(value()[index]) : JsonNode();
}

bool JsonNode::isNull() const {
    return value().is_null();
}

bool JsonNode::isArray() const {
    return value().is_array();
}

bool JsonNode::isObject() const {
    return value().is_object();
}

bool JsonNode::toBool(bool fallback) const {
    return value().is_boolean() ? value().get<bool>() : fallback;
}

int JsonNode::toInt(int fallback) const {
    const std::int64_t number = toInt64(fallback);
    return std::in_range<int>(number) ? static_cast<int>(number) : fallback;
}

std::int64_t JsonNode::toInt64(std::int64_t fallback) const {
    const double number = toDouble(NAN);
    return std::trunc(number) == number && std::abs(number) <= 0x1p53 ? static_cast<std::int64_t>(number) : fallback;
}

double JsonNode::toDouble(double fallback) const {
    return value().is_number() ? value().get<double>() : fallback;
}

QString JsonNode::toString(const QString& fallback) const {
    // Qt would drop a byte-order mark at the very start, which in a tokenizer's vocabulary is a character like any
    // other.
    return value().is_string() ? QString::fromStdString(' ' + value().get<std::string>()).sliced(1) : fallback;
}

QStringList JsonNode::toStrings() const {
    QStringList strings;
    for (const JsonNode& element : isArray() ? elements() : std::vector{*this})
        if (element.value().is_string())
            strings << element.toString();
    return strings;
}

std::vector<JsonNode> JsonNode::elements() const {
    std::vector<JsonNode> all;
    for (std::size_t i = 0; isArray() && i < value().size(); ++i)
        all.push_back(child(value()[i]));
    return all;
}

std::vector<std::pair<QString, JsonNode>> JsonNode::members() const {
    std::vector<std::pair<QString, JsonNode>> all;
    if (isObject())
        for (const auto& [key, member] : value().items())
            all.emplace_back(JsonNode(key).toString(), child(member));
    return all;
}

} // namespace crivo
