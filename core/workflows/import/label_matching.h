#pragma once

#include <QStringList>
#include <map>

#include "core/formats/records.h"
#include "core/scheme/scheme.h"

namespace crivo {

/// Maps a file's words to the scheme's names. A key may be `DIM:WORD`, which applies to one dimension only. An empty
/// value means no answer, and a value may join several labels with `|`.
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
    bool isKnown(const Dimension& dimension, const std::string& word) const;
    /// The labels in a cell, as the file spells them.
    std::vector<std::string> wordsIn(const Dimension& dimension, const std::string& cell) const;
    void addLabels(const Dimension& dimension, const std::string& word, Choice& choice) const;
    std::optional<Choice> choiceIn(const Dimension& dimension, const formats::RawAnswer& raw) const;

    Scheme scheme_;
    std::map<std::pair<DimensionId, std::string>, std::string> map_;
    std::map<std::tuple<std::string, std::string, bool, bool>, Match> known_;
};

/// The labels that a file uses, commonest first, for each of its dimensions.
struct FileLabels {
    std::string dimension;
    std::vector<std::string> labels;
    bool credited = false; ///< The file says who gave them.
    bool several = false;  ///< Some answer has more than one.
    bool flags = false;    ///< Each label is a column of 0 and 1. They are in the columns' order.
};
std::vector<FileLabels> labelsInFile(const QString& path, const formats::ReadOptions& options,
                                     const Progress& progress = unwatched);
std::vector<FileLabels> labelsInFiles(const QStringList& paths, const formats::ReadOptions& options,
                                      const Progress& progress = unwatched);

/// A scheme with just those labels. In a single-choice dimension, the rarest label is the target class.
Scheme schemeFor(const std::vector<FileLabels>& dimensions);

} // namespace crivo
