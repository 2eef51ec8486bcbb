#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json/shape.h"

namespace crivo::formats {

struct PlatformPost {
    std::string_view id, text, parent, thread, title, author, date;
};

/// Sends a post, together with the labels and the other plain members of its JSON object, except those that `post` was
/// made from.
void sendPost(RowAssembler& row, const PlatformPost& post, const Json& object,
              const std::vector<std::string_view>& used);

/// Where a platform puts the parts of a post. A path is members' names joined by dots. Of several paths for one part,
/// the first that has a value counts.
struct Platform {
    using Paths = std::vector<std::string_view>;
    enum class Text { Plain, Escaped, Html };

    const char* name; ///< To be translated in the context of Message.
    Paths marks;      ///< An object that has all of these is a post.
    Paths within;     ///< Where a page, an envelope or a thread has its posts, or more of itself.
    Paths signs;      ///< Any of these shows the platform in a value that has no post, such as a notice in a stream.
    Paths id, text, parent, thread, author, date;
    Paths original; ///< In a repost, the post that it repeats.
    Text textForm = Text::Plain;
    bool threadsAreVideos = false;                     ///< A parent that is the thread, or 0, is then no post.
    std::string (*makeId)(const Json& post) = nullptr; ///< For an id that is made of several members.

    /// False if a column is asked for by its name in the file, such as `user.name`. The JSON is then read as it is.
    bool recognises(const Json& value, const Columns& asked) const;
    void read(const Json& value, RowAssembler& row) const;
};

template <const Platform& Entry>
Shape shapeFor() {
    return {Entry.name, [](const Json& value, const Columns& asked) { return Entry.recognises(value, asked); },
            [](const Json& value, RowAssembler& row) { Entry.read(value, row); }};
}

} // namespace crivo::formats
