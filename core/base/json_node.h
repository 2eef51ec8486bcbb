#pragma once

#include <QStringList>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace crivo {

/// Reads JSON that another program wrote. Whatever is missing or has another type reads as null, or as the fallback, so
/// nothing here throws. A node is cheap to copy, and keeps its document alive.
class JsonNode {
public:
    JsonNode() = default;
    JsonNode(nlohmann::json value);

    /// Null if the text is not JSON.
    static JsonNode parse(std::string_view text);

    const nlohmann::json& value() const;

    JsonNode operator[](std::string_view key) const;
    JsonNode operator[](std::size_t index) const;
    bool contains(std::string_view key) const { return (*this)[key].value_ != nullptr; }

    bool isNull() const;
    bool isArray() const;
    bool isObject() const;

    bool toBool(bool fallback = false) const;
    int toInt(int fallback = 0) const;
    std::int64_t toInt64(std::int64_t fallback = 0) const;
    double toDouble(double fallback = 0) const;
    QString toString(const QString& fallback = {}) const;
    /// The strings of an array, or a list of one if this is a string itself.
    QStringList toStrings() const;

    std::vector<JsonNode> elements() const;
    std::vector<std::pair<QString, JsonNode>> members() const;

private:
    JsonNode child(const nlohmann::json& value) const;

    std::shared_ptr<const nlohmann::json> value_;
};

} // namespace crivo
