#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/formats/columns/layout.h"
#include "core/formats/format.h"

namespace crivo::formats {

/// Finds the answers in a table's rows: in a column for each annotator, a row for each annotation, a 0/1 column for
/// each label, or a list of labels beside a list of annotators.
class AnswerReader {
public:
    /// The layout is read anew for each row, so it may change between them.
    AnswerReader(const Layout& layout, const Input& input);

    /// Replaces `answers` with the row's. Throws BadInput.
    void read(const Row& row, std::vector<RawAnswer>& answers);
    /// Whether any answer so far had this name. Use it for a name that is not the name of a column.
    bool found(const std::string& name) const { return foundNames_.contains(name); }

private:
    void readColumns(const Row& row, std::span<const Layout::Label> columns, std::vector<RawAnswer>& answers) const;
    void readFlag(const Row& row, const Layout::Label& column, RawAnswer& answer) const;
    bool isAnswered(const Row& row, const Layout::Label& column) const;
    std::string labelsIn(const Row& row, const Field& cell) const;
    RawAnswer blankAnswer(const Row& row, const LabelColumn& meaning) const;
    void rename(const RawAnswer& exported, std::vector<RawAnswer>& answers);

    const Layout& layout_;
    const ReadOptions& options_;
    std::string memberName_;
    std::vector<RawAnswer> exported_;
    std::set<std::string> foundNames_;
};

} // namespace crivo::formats
