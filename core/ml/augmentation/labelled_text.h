#pragma once

#include <optional>
#include <string>

#include "core/base/choice.h"

/// Data augmentation, for projects that have few labels. docs/methods/head-start.md describes it.
namespace crivo::ml {

/// A text with an answer to one dimension.
struct LabelledText {
    std::string text;
    Choice choice;
    float weight = 1; ///< A person's label of one of the project's posts has 1.
    /// Identifies the project's post that it is, or was made from. It must be held out whenever that post is. No text
    /// is made from two of the project's posts.
    std::optional<std::size_t> origin;
};

} // namespace crivo::ml
