#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/ml/evaluation/promotion.h"
#include "core/ml/features/encoder.h"
#include "core/workflows/training/tuning_set.h"

// Tuning trains an adapter for the project's encoder on its borrowed corpora. It builds on the built-in adapter if the
// project uses that, and never on an earlier tuning.

namespace crivo {

struct TuningOutcome {
    std::size_t posts = 0; ///< How many were trained on.
    /// The filter with the tuned encoder against the filter with the one in use, on held-out labels of the project's
    /// own. They are means over the dimensions that have enough labels.
    ml::Metrics after, before;
    bool kept = false;

    QString summary() const;
};

/// Throws Error if the project lacks an encoder on this machine, or the labels to judge a tuning by.
void requireReadyToTune(Project& project);

/// Has the trainer tune the encoder, and starts to use the result only if it helps. For leads.
TuningOutcome tuneEncoder(Project& project, MemberId lead, const TuningOptions& options,
                          const Progress& progress = unwatched);

/// Only writes the adapter to a file, untested, which is how the built-in one is made. Returns how many posts it was
/// trained on.
std::size_t tuneToFile(const Project& project, const TuningOptions& options, const QString& path,
                       const Progress& progress = unwatched);

struct EncoderWithHeads {
    const ml::Encoder& encoder;
    ml::Heads heads;
};

/// The trainer's side of the test: cross-validates the filter with each encoder, in each dimension that has enough
/// labels. New embeddings go to a cache in `scratch`.
std::vector<ml::PromotionTest> compareEncoders(Project& project, const EncoderWithHeads& challenger,
                                               const EncoderWithHeads& champion, const std::filesystem::path& scratch,
                                               const Progress& progress);

} // namespace crivo
