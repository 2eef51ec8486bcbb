#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace crivo::text {

/// Replaces the name in each mention, and puts "[link]" and "[email]" for links and e-mail addresses. It knows mentions
/// that are glued to a word, escaped for Markdown, HTML or JSON, wrapped in tags, or written as a fediverse address or
/// a path such as /user/name. An @ that stands for a letter, as in "gr@te" or "amig@s", stays.
///
/// `pseudonymOf` gets a name without its sign and markup. The time is linear in the length of any text.
std::string replaceHandles(std::string_view text, const std::function<std::string(std::string_view)>& pseudonymOf);

} // namespace crivo::text
