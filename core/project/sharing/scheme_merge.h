#pragma once

#include "core/project/project.h"

namespace crivo {

/// Both of two revisions of `base`. Where they set the same thing differently, `later` stands. It is a draft for
/// completed().
Scheme combined(const Scheme& base, const Scheme& earlier, const Scheme& later);

/// Revises the scheme, as the copy's owner, if work done at the same time in other copies calls for it: it combines
/// revisions that did not know of each other, and brings back as retired whatever was removed while someone was using
/// it. Every lead's copy comes to the same result.
///
/// Throws if the revisions contradict each other. The latest then stands, and what is in use is still brought back.
void reconcileScheme(Project& project);

} // namespace crivo
