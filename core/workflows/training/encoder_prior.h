#pragma once

#include "core/base/progress.h"
#include "core/ml/data/matrix.h"
#include "core/workflows/active_learning/encoder_choice.h"

// What a project's encoder knows before the first label: its adapters, and a text classifier's own classes.

namespace crivo {

/// Fetches an encoder, as fetchEncoder() does, and makes it the project's. If the project has that checkpoint already,
/// it keeps its adapters, so any member can fetch the project's encoder in this way.
void adoptEncoder(Project& project, MemberId member, const QString& nameOrFolder, const Progress& progress = unwatched);

/// Both drop an adapter that a lead has tuned, and are for leads. The first gives the encoder all that a new project's
/// would have, and throws Error if that is nothing. The second leaves it only a classifier's own classes.
void useDefaultAdapter(Project& project, MemberId lead, const Progress& progress = unwatched);
void useNoAdapter(Project& project, MemberId lead);

/// The project's encoder. Throws Error unless it has one, and that is on this machine.
EncoderChoice requireLocalEncoder(const Project& project);

/// What the encoder knows, in a few words. Empty if it is a plain checkpoint.
QString describePrior(const EncoderChoice& encoder);

struct HeadScores {
    std::vector<std::string> heads;
    ml::Matrix probabilities; ///< A row for each text, and a column for each head.
};

/// What the encoder's heads say of some texts, with no help from the project's labels. Nothing is cached. Throws Error
/// if it has no heads.
HeadScores scoreWithHeads(const Project& project, std::span<const std::string> texts,
                          const Progress& progress = unwatched);

} // namespace crivo
