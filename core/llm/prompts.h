#pragma once

#include "core/llm/chat_protocol.h"
#include "core/scheme/scheme.h"

// What a language model is asked, and how its replies are checked. A server may ignore the format that it is given, so
// nothing here trusts a reply to follow it.

namespace crivo::llm {

/// A longer post is sent only up to this many characters.
inline constexpr int longestSent = 4000;

std::string partSent(std::string_view post);

inline constexpr std::string_view usualInstructions = "You label posts for a research corpus.";

/// What a lead may change about the prompt for labelling.
struct PromptSettings {
    std::string instructions{usualInstructions}; ///< They open the prompt.
    bool withParent = false;                     ///< Whether the post that a post replies to goes with it.
    bool withExamples = false;                   ///< Whether the guidelines' examples do.

    bool operator==(const PromptSettings&) const = default;
};

struct PostInContext {
    std::string text;
    std::string parent; ///< Empty if it has none, or goes without.
};

struct LabelTask {
    Scheme scheme;
    PromptSettings settings;
    std::vector<std::pair<PostInContext, Answers>> examples;
};

/// Asks for an answer to every dimension, by the instructions, the scheme's guidelines and the examples.
Prompt labelPrompt(const LabelTask& task, const PostInContext& post);

/// Nothing unless every dimension that is asked has an answer within the scheme. Answers to dimensions that are not
/// asked are dropped.
std::optional<Answers> answersIn(const Scheme& scheme, std::string_view reply);

/// `language` is a name, such as "Portuguese".
Prompt translationPrompt(std::string_view post, std::string_view language);

/// Nothing for a reply that is empty, is the post itself, or is far too long or short to say the same.
std::optional<std::string> translationIn(std::string_view post, std::string_view reply);

} // namespace crivo::llm
