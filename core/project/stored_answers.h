#pragma once

#include "core/project/project.h"

namespace crivo {

/// Answers as stored in documents: by the ids of dimensions and labels, so that they survive edits of the scheme.
using StoredAnswers = std::map<std::string, db::Labels>;

StoredAnswers storedAnswers(const Scheme& scheme, const Answers& answers);

/// Converts stored answers to the current scheme. Answers that do not fit it, or whose labels are retired, are left
/// out.
Answers restoredAnswers(const Scheme& scheme, const StoredAnswers& stored);

} // namespace crivo
