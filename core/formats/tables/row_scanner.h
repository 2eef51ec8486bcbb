#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/format.h"

namespace crivo::formats {

/// How a delimited file is written.
struct Dialect {
    /// For a table of one column. Rows are not split, so posts may hold commas without quotes.
    static constexpr char oneColumn = '\n';

    char separator = ',';
    bool quoted = true;       ///< False if a quote is a character like any other.
    bool padded = false;      ///< Spaces follow each separator, and belong to no cell.
    bool backslashes = false; ///< In a quoted cell, a backslash escapes a quote or a backslash, as Spark and MySQL do.
};

/// Splits one row of a delimited file into cells, as in RFC 4180 but with any line end.
class RowScanner {
public:
    enum class Outcome {
        Row,
        Incomplete, ///< The row may go on in text that has not been read yet.
        OpenQuote,
        TextAfterQuote,
        BackslashQuote, ///< A quote seems to be escaped with a backslash, which this dialect does not do.
        TooManyCells,
    };

    explicit RowScanner(Dialect dialect) : dialect_(dialect) {}

    /// Scans the row at the front of `text`. `complete` says that no more text follows.
    Outcome scan(std::string_view text, bool complete);

    /// Valid until the next scan, and for as long as the text is.
    std::span<const Field> cells() const { return cells_; }
    /// After a row, its length with the line end. After a fault, where the faulty cell starts.
    std::size_t position() const { return position_; }
    /// Whether the row has an unescaped quote. A program that quotes its cells would not write one.
    bool hadLooseQuote() const;

private:
    bool endsCell(std::string_view text, std::size_t at) const;
    void scanPlain(std::string_view text);
    std::optional<Outcome> scanQuoted(std::string_view text, std::size_t open, bool complete);
    std::size_t findClosingQuote(std::string_view text, std::size_t open, bool& escapes) const;
    void removeEscapes();

    Dialect dialect_;
    std::size_t position_ = 0;
    std::vector<Field> cells_;
    std::vector<std::size_t> withEscapes_;
    std::string unescaped_;
};

} // namespace crivo::formats
