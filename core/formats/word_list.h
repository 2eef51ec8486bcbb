#pragma once

#include <QStringList>
#include <string>
#include <vector>

#include "core/formats/records.h"

namespace crivo::formats {

struct WordListOptions {
    std::string encoding; ///< As in ReadOptions.
    std::string column;   ///< The column of terms. Empty to find it.
};

struct WordList {
    struct Entry {
        std::string term, category;
    };

    std::vector<Entry> entries;
    std::string column; ///< Where the terms came from. Empty if the file has no named columns.
};

/// It is not clear which of a table's columns holds the terms.
class UnclearTerms : public ReadError {
public:
    UnclearTerms(const QString& message, std::vector<std::string> names)
        : ReadError(message, Remedy::TermColumn), columns(std::move(names)) {}

    std::vector<std::string> columns;
};

/// Reads a lexicon from any format that posts are read from: a term on each line, a table, or JSON whose keys are terms
/// or categories. Throws a ReadError.
WordList readWordList(const QString& path, const WordListOptions& options);

} // namespace crivo::formats
