#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/workflows/export/output_files.h"
#include "core/workflows/export/splits.h"

namespace crivo {

struct ExportOptions {
    bool exact = false; ///< Do not escape cells that a spreadsheet would run as formulas.
    /// Replace authors, mentions and annotators' names, and leave out links, e-mail addresses and the source's other
    /// columns.
    bool pseudonyms = false;
    bool replaceImported = false; ///< Write even over a file that the project has imported.

    // The remaining options apply only to the export of gold.
    bool withModelLabels = false;
    bool voteShares = false; ///< Add the number of votes, and each label's share of them.
    std::optional<SplitOptions> splits;
};

struct ExportSummary {
    std::int64_t rows = 0;
    std::int64_t ties = 0;                               ///< Gold answers that are tied, and so left empty.
    std::int64_t guarded = 0;                            ///< Cells escaped so that spreadsheets do not run them.
    std::int64_t modelLabels = 0;                        ///< Gold answers that are machine labels.
    std::vector<std::pair<QString, std::int64_t>> files; ///< Each file, with its number of rows.
    std::optional<bool> fairTest;                        ///< As in Splits, if there is a test file.
    QStringList notes;                                   ///< As in Splits.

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

/// All kinds of export. Gold is first.
std::span<const ExportKind> exportKinds();

/// The files that an export to `path` writes: `path` itself, or NAME-train.csv and so on for each split whose share is
/// not zero.
QStringList exportPaths(const QString& path, const ExportOptions& options);

/// The existing files that an export to `path` would replace or remove. The old file of a split whose share is now zero
/// is removed, since its posts would be in the other files too.
QStringList filesReplacedBy(const QString& path, const ExportOptions& options);

/// Writes CSV or JSON Lines, by the path's extension. A file appears whole or not at all.
ExportSummary exportTo(Project& project, const QString& path, std::string_view kind, const ExportOptions& options = {},
                       const Progress& progress = unwatched);

} // namespace crivo
