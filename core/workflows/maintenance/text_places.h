#pragma once

#include <span>

#include "core/project/project.h"

namespace crivo {

/// A kind of place that can hold a post's text. Erasure either clears it or names it.
struct TextPlace {
    std::string_view name;

    /// The files, folders or addresses of this kind that the project has now.
    QStringList (*find)(const Project& project);

    /// Takes all that the project's tombstones cover out of one of them. It is safe to repeat. Null if erasure cannot.
    void (*clear)(const Project& project, const QString& path);

    /// What stays out of reach, and what to do about it. Null if nothing does.
    QString (*warning)();
};

/// Every such place, in the order in which they are cleared. A feature that puts text anywhere else must add a row.
/// Inside a project file, db::applyErasure() does the work.
std::span<const TextPlace> textPlaces();

} // namespace crivo
