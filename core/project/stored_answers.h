#pragma once

#include "core/project/project.h"

namespace crivo {

/// Answers as the aids' collections keep them: by the ids of dimensions and labels, so that they follow the scheme's
/// edits.
using StoredAnswers = std::map<std::string, db::Labels>;

StoredAnswers storedAnswers(const Scheme& scheme, const Answers& answers);

/// In terms of today's scheme. Answers that it has no place for, or whose labels are retired, are left out.
Answers restoredAnswers(const Scheme& scheme, const StoredAnswers& stored);

} // namespace crivo
