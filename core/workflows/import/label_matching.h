#pragma once

#include <map>

#include "core/formats/records.h"
#include "core/scheme/scheme.h"

namespace crivo {

/// Maps a file's words to the scheme's names. A key may be `DIM:WORD`, which applies to one dimension only. An empty
/// value means no answer.
using LabelMap = std::map<std::string, std::string>;

/// Translates answers, as files spell them, into a scheme's dimensions and labels.
class LabelMatcher {
public:
    LabelMatcher(Scheme scheme, const LabelMap& map);

    struct Match {
        std::size_t dimension = 0;
        std::optional<Choice> choice; ///< Empty for a cell that stands for a missing answer, such as "NA".
    };

    /// Throws an Error that names the word that the scheme lacks.
    const Match& match(const formats::RawAnswer& raw);

private:
    std::string mapped(const std::string& word, DimensionId within) const;
    std::optional<Choice> choiceIn(const Dimension& dimension, const formats::RawAnswer& raw) const;

    Scheme scheme_;
    std::map<std::pair<DimensionId, std::string>, std::string> map_;
    std::map<std::tuple<std::string, std::string, bool>, Match> known_;
};

/// The labels that a file uses, commonest first, for each of its dimensions.
struct FileLabels {
    std::string dimension;
    std::vector<std::string> labels;
    bool credited = false; ///< The file says who gave them.
    bool several = false;  ///< Some answer has more than one.
};
std::vector<FileLabels> labelsInFile(const QString& path, const formats::ReadOptions& options,
                                     const Progress& progress = unwatched);

/// A scheme with just those labels. In a single-choice dimension, the rarest label is the target class.
Scheme schemeFor(const std::vector<FileLabels>& dimensions);

} // namespace crivo
