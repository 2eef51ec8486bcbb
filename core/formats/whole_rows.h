#pragma once

#include <optional>

#include "core/formats/format.h"

namespace crivo::formats {

/// A row with all its cells, for those who pass a file on. The views are valid until the next row.
struct WholeRow {
    std::span<const std::string> header; ///< Later rows may have more columns, and an archive's members have others.
    std::span<const Field> fields;       ///< With any guards against formulas removed.
    const Columns& columns;              ///< Which column has which role.
    const Record* record = nullptr;      ///< Null for a row that holds no post.
    bool columnsAreFinal = false;        ///< No later row has another column, or a list where this one has text.
};

using WholeRowSink = std::function<void(const WholeRow&)>;

/// What errors say of a file that is only a piece of something else.
struct Place {
    QString name;
    std::int64_t linesBefore = 0;
};

/// Like readRecords(), but hands over every row of the table.
ReadSummary readWholeRows(const QString& path, const ReadOptions& options, const WholeRowSink& consume,
                          const Progress& progress = unwatched, const std::optional<Place>& place = {});

/// Reads standard input to its end. CSV, JSON Lines and plain lines are handed over as they arrive, and `pause` is
/// called whenever the input makes it wait. Any other format is first copied whole. `scratch` is a folder for that.
ReadSummary readStandardInput(const QString& scratch, ReadOptions options, const WholeRowSink& consume,
                              const std::function<void()>& pause);

} // namespace crivo::formats
