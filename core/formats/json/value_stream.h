#pragma once

#include <cstdint>
#include <string>

#include "core/formats/json/tree.h"
#include "core/formats/text_stream.h"

namespace crivo::formats {

/// Takes a JSON file apart into values that are parsed one at a time, so that its size does not matter: the lines of
/// JSON Lines, the elements of an array, or the members of an object keyed by id.
class JsonValueStream {
public:
    explicit JsonValueStream(const Input& input);

    /// Valid until the next call, and null after the last. Throws BadInput.
    const Json* next();

    /// Where the latest value starts.
    std::int64_t line() const { return line_; }
    bool keyed() const { return keyed_; }
    /// In a keyed file, the latest value's key.
    const std::string& key() const { return key_; }

private:
    /// Skips white space and gives the character after it, which is zero at the end.
    char peek();
    void expect(char wanted);
    bool enterNextValue();
    const Json& parseValue();

    TextStream text_;
    JsonParser parser_;
    bool keyed_;
    char closer_ = 0; ///< The bracket that ends the array or object being read. Zero outside any.
    std::int64_t line_ = 1;
    std::string key_;
};

} // namespace crivo::formats
