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

    /// Tables that say by their column names alone where their labels are.
    enum class Export { None, Annotations, Gold, Doccano, Potato };

    struct Label {
        LabelColumn meaning;
        std::size_t position;
        Position source; ///< In gold, the column that says how the label was reached.
    };

    std::vector<std::string> header; ///< With any guards against formulas removed.
    Columns columns;                 ///< The names asked for, and the guesses.
    Export kind = Export::None;

    Position id, text, parent, thread, title, author, date, annotator;
    Position dimension, blind; ///< In a table with a row for each annotation.
    Position guarded;

    std::vector<Label> labels;         ///< Those asked for by the name of a column.
    std::vector<Label> exportedLabels; ///< Those that the kind of table implies.
    /// Those asked for by a name that no column has. It may be a dimension's, among the exported answers.
    std::vector<LabelColumn> renamed;
    std::vector<std::size_t> augmented;
};

/// Gives each column its part. What `options` name but the header lacks is left without a position.
Layout layOut(const RowSample& sample, const ReadOptions& options);

} // namespace crivo::formats
