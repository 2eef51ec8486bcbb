#pragma once

#include <string>
#include <string_view>

namespace crivo::text {

/// Converts a text to search terms, joined with single spaces. Posts and queries both pass through it.
///
/// Terms have no letter case, no accents in the scripts where people leave them out, and no ASCII other than letters
/// and digits. Each emoji, and each character of a script written without spaces, is a term of its own. Unlike the
/// cleaning for models, this keeps mentions, links and numbers findable.
std::string searchTerms(std::string_view text);

} // namespace crivo::text
