#pragma once

#include "core/base/progress.h"
#include "core/ml/augmentation/labelled_text.h"
#include "core/workflows/head_start/aid_table.h"

// The training examples that each aid adds, for the fast loop, the deep loop and comparisons. The origin of an example
// is the number of a PostKey.

namespace crivo {

/// Gives the variations on one labelled post, which take its label. It needs no project, and threads may share it.
using Augmenter = std::function<std::vector<std::string>(std::string_view post, bool target, std::uint64_t seed)>;

/// One aid's examples for one dimension: those of a borrowed corpus, say, or of one language model.
struct AugmentationSource {
    Aid aid = Aid::Borrowed;
    std::string name;                            ///< The name of the corpus or the model, if it has one.
    std::vector<ml::LabelledText> fixedExamples; ///< Those that do not depend on the labels, best first.
    Augmenter augment;                           ///< May be empty.

    /// At most `room` examples for a project whose labelled posts are `own`. Fixed examples that come from one of those
    /// posts are left out.
    std::vector<ml::LabelledText> examples(std::span<const ml::LabelledText> own, const Choice& target,
                                           std::size_t room, std::uint64_t seed) const;
};

/// Of these aids, those that have what they need, in the order of Aid.
std::vector<AugmentationSource> readAugmentationSources(const Project& project, std::size_t dimension, const Aids& aids,
                                                        const Progress& progress = unwatched);

/// What a person must do before an aid has examples.
QString whatAidNeeds(Aid aid);

/// While this stays the same, and the scheme and the posts do, so do the sources.
std::string augmentationStamp(const Project& project);

/// Where the round trips of the project's posts are kept, by their text.
QString backtranslationFile(const Project& project);

} // namespace crivo
