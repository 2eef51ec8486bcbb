#pragma once

#include <span>

#include "core/project/project.h"

namespace crivo {

/// A kind of place that can hold a post's text. Erasure either clears it or reports it.
struct TextPlace {
    std::string_view name;

    /// The files, folders or addresses of this kind that the project has now.
    QStringList (*find)(const Project& project);

    /// Removes all erased text from one such place. It is safe to repeat. Null if erasure cannot clear this kind of
    /// place.
    void (*clear)(const Project& project, const QString& path);

    /// A warning of what erasure cannot clear, and what to do about it. Null if everything is cleared.
    QString (*warning)();
};

/// Every such place, in the order in which they are cleared. A feature that puts text anywhere else must add a row.
/// Inside a project file, db::applyErasure() does the work.
std::span<const TextPlace> textPlaces();

} // namespace crivo
