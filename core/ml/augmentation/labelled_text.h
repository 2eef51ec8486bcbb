#pragma once

#include <optional>
#include <string>

#include "core/base/choice.h"

/// Ways to stretch the first few labels. docs/head-start.md describes them.
namespace crivo::ml {

/// A text with an answer to one dimension.
struct LabelledText {
    std::string text;
    Choice choice;
    float weight = 1; ///< A person's label of one of the project's posts has 1.
    /// Stands for the project's post that it is, or was made from. Whatever holds that post out must hold this out too.
    /// No sample is made from two of the project's posts.
    std::optional<std::size_t> origin;
};

} // namespace crivo::ml
