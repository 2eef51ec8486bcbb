#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crivo::formats {

/// A JSON value. Numbers are kept as text, because ids are too long for a double. Looking up a missing member gives
/// null, so lookups can be chained: `tweet["author"]["name"].text`.
struct Json {
    enum class Kind { Null, Scalar, Array, Object };

    Kind kind = Kind::Null;
    std::string_view key;  ///< Its name, if it is an object's member.
    std::string_view text; ///< A string's content, or the spelling of a number, `true` or `false`.
    std::vector<Json> items;

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
    explicit operator bool() const { return kind != Kind::Null; }

    const Json& operator[](std::string_view name) const;
    /// A member of a member, as in `at("user.name")`.
    const Json& at(std::string_view path) const;
    /// Unlike operator[], this tells a member that is null from one that is absent.
    bool has(std::string_view name) const;
    /// The first of these members that is neither absent, null nor an empty string.
    const Json& firstOf(std::initializer_list<std::string_view> names) const;
    const Json& front() const;
    /// A scalar, or the scalars inside this value, joined as a cell of labels.
    std::string labels() const;
};

class JsonParser {
public:
    JsonParser();
    ~JsonParser();

    /// The tree is valid until the next call. Throws BadInput, which reports `line`.
    const Json& parse(std::string_view text, std::int64_t line);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace crivo::formats
