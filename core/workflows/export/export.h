#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/workflows/export/output_files.h"
#include "core/workflows/export/splits.h"

namespace crivo {

struct ExportOptions {
    bool exact = false; ///< Leave cells that a spreadsheet would run as they are.
    /// Replace authors, mentions and annotators' names, and leave out links, e-mail addresses and the source's other
    /// columns.
    bool pseudonyms = false;
    bool replaceImported = false; ///< Write even over a file that the project has imported.

    // For gold alone:
    bool withModelLabels = false;
    bool voteShares = false; ///< Add the number of votes, and each label's share of them.
    std::optional<SplitOptions> splits;
};

struct ExportSummary {
    std::int64_t rows = 0;
    std::int64_t ties = 0;                               ///< Gold answers left open.
    std::int64_t guarded = 0;                            ///< Cells kept from running as spreadsheet formulas.
    std::int64_t modelLabels = 0;                        ///< Gold answers that are a machine's.
    std::vector<std::pair<QString, std::int64_t>> files; ///< Each with its rows.

    QStringList lines() const;
};

class ExportJob;

/// Something that can be exported.
struct ExportKind {
    std::string_view name;
    QString (*title)();
    QString (*description)();
    void (*write)(ExportJob&);
};

/// Gold is first.
std::span<const ExportKind> exportKinds();

/// The files that an export to `path` writes: itself, or NAME-train.csv and so on for the splits that have a share.
QStringList exportPaths(const QString& path, const ExportOptions& options);

/// The files that are there now and would be gone after that export. A split also removes the file of a part that has
/// no share this time, since its posts would now be in the other files too.
QStringList filesReplacedBy(const QString& path, const ExportOptions& options);

/// Writes CSV or JSON Lines, by the path's extension. A file appears whole or not at all.
ExportSummary exportTo(Project& project, const QString& path, std::string_view kind, const ExportOptions& options = {},
                       const Progress& progress = unwatched);

} // namespace crivo
