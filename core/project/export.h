#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

struct ExportSummary {
    std::int64_t rows = 0;
    std::int64_t ties = 0;    ///< Gold answers left open.
    std::int64_t guarded = 0; ///< Cells kept from running as spreadsheet formulas.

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

struct ExportOptions {
    bool exact = false; ///< Leave cells that a spreadsheet would run as they are.
};

/// Writes CSV or JSON Lines, by the path's extension. The file appears whole or not at all.
ExportSummary exportTo(Project& project, const QString& path, std::string_view kind, const ExportOptions& options = {},
                       const Progress& progress = unwatched);

/// How many posts have gold from each source, for each dimension.
struct GoldCount {
    std::string dimension;
    std::map<std::string_view, std::int64_t> bySource;
};
std::vector<GoldCount> countGold(const Project& project);

/// Throws if writing to `path` would replace `kept`.
void refuseToOverwrite(const QString& kept, const QString& path);

} // namespace crivo
