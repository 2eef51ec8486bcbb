#pragma once

#include "core/project/project.h"

/// Rulings that illustrate the guidelines. An example only refers to its post, so it follows the ruling, is erased with
/// the post, and does not raise the guidelines' version.
namespace crivo {

class ContentMask;

/// Makes a post an example for the labels that it is ruled to have, or no longer one.
void setExample(Project& project, MemberId author, PostKey post, bool example);
bool isExample(const Project& project, PostKey post);

/// The scheme with the latest examples quoted below each label's guideline, less those that the viewer has yet to
/// answer. It is for showing, and must not be saved.
Scheme withExamples(const Project& project, Scheme scheme, MemberId viewer, const ContentMask* mask = nullptr);

} // namespace crivo
