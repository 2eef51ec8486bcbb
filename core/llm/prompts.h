#pragma once

#include "core/llm/chat_client.h"
#include "core/scheme/scheme.h"

// What a language model is asked, and how its replies are checked. A server may ignore the format that it is given, so
// nothing here trusts a reply to follow it.

namespace crivo::llm {

/// A longer post is sent only up to this many characters.
inline constexpr int longestSent = 4000;

/// Asks for an answer to every dimension, by the scheme's guidelines.
Prompt labelPrompt(const Scheme& scheme, std::string_view post);

/// Nothing unless every dimension that is asked has an answer within the scheme. Answers to dimensions that are not
/// asked are dropped.
std::optional<Answers> answersIn(const Scheme& scheme, std::string_view reply);

/// `language` is a name, such as "Portuguese".
Prompt translationPrompt(std::string_view post, std::string_view language);

/// Nothing for a reply that is empty, is the post itself, or is far too long or short to say the same.
std::optional<std::string> translationIn(std::string_view post, std::string_view reply);

} // namespace crivo::llm
