#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/records.h"

namespace crivo::formats {

/// The first rows of a table.
struct RowSample {
    std::vector<std::string> header;
    std::vector<std::vector<std::string>> rows;
    bool hasAnswers = false; ///< Some row came with answers from outside its columns.
};

/// What each column of a table is for.
struct Layout {
    using Position = std::optional<std::size_t>;

    /// The kinds of export whose column names are enough to tell where the labels are.
    enum class Export { None, Annotations, Gold, Doccano, Potato };

    struct Label {
        LabelColumn meaning;
        std::size_t position;
        Position source; ///< In a gold export, the column that says how the label was decided.
    };

    std::vector<std::string> header; ///< With any guards against formulas removed.
    Columns columns;                 ///< The names asked for, and the guesses.
    Export kind = Export::None;

    Position id, text, parent, thread, title, author, date, annotator;
    Position dimension, blind; ///< In a table with a row for each annotation.
    Position guarded;

    std::vector<Label> labels;         ///< The label columns that the options name.
    std::vector<Label> exportedLabels; ///< The label columns that this kind of export has.
    /// Labels that the options ask for by a name that no column has. It may name a dimension in the exported answers.
    std::vector<LabelColumn> renamed;
    std::vector<std::size_t> augmented;
};

/// Gives each column its role. A column that `options` name but the header does not have gets no position.
Layout layOut(const RowSample& sample, const ReadOptions& options);

} // namespace crivo::formats
