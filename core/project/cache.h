#pragma once

#include "core/project/project.h"

namespace crivo {

/// A private folder in the user's cache, for data that can be computed again from this project file. The folder stays
/// the same when the file is renamed. Each copy of the project has its own, since post keys differ between copies.
QString cacheFolder(const Project& project);

/// The cache folders of all the project's copies on this computer, also of those that no longer exist.
QStringList cacheFoldersOfAllCopies(const Project& project);

/// The db::erasureState() at which a cache folder was last cleared of erased text. Empty if none was recorded. The
/// record survives the folder's deletion. If it is lost, the only cost is that the erasure is finished again.
std::string lastErasureOf(const QString& folder);
void noteErasure(const QString& folder, const std::string& state);

/// The cache folders that Crivo 0.1.0 left, except those of the given project files. Their projects are unknown, since
/// each folder is named by the hash of a path.
QStringList oldCacheFolders(const QStringList& exceptOf);

/// The name of the project's own entries in the user's folders. It is the same for all its copies.
QString projectFolderName(const Project& project);

} // namespace crivo
