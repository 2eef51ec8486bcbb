#pragma once

#include <QStringList>

#include "core/project/project.h"

namespace crivo {

/// Both of two revisions of `base`. Where they set the same thing differently, `later` stands. It is a draft for
/// completed().
Scheme combined(const Scheme& base, const Scheme& earlier, const Scheme& later);

/// Revises the scheme, as the copy's owner, if work done at the same time in other copies calls for it. It combines
/// revisions that did not know of each other, brings back as retired whatever was removed while someone was using it,
/// and keeps a multiple choice that has answers with several labels or none. Every lead's copy comes to the same
/// result. An annotator's copy changes nothing.
///
/// Returns what people should know: which edits were overruled, or which answers are hidden until a lead syncs.
QStringList reconcileScheme(Project& project);

} // namespace crivo
