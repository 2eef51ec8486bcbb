#pragma once

#include "core/project/project.h"

namespace crivo {

/// A folder, in the user's cache and private to them, for what can be computed again from this project file. It follows
/// the file through renames. Another copy of the project has another, since each numbers its posts in its own way.
QString cacheFolder(const Project& project);

/// The cache folders of all the project's copies on this computer, also of those that no longer exist.
QStringList cacheFoldersOfAllCopies(const Project& project);

/// The db::erasureState() as of which a cache folder holds no erased text. Empty if that was never noted. The note
/// outlasts the folder, and if it is lost, an erasure is only finished again.
std::string lastErasureOf(const QString& folder);
void noteErasure(const QString& folder, const std::string& state);

/// The cache folders that Crivo 0.1.0 left, less those of some project files. Nothing tells whose they are, since each
/// is named by the hash of a path.
QStringList oldCacheFolders(const QStringList& exceptOf);

/// The name of the project's own entries in the user's folders. It is the same for all its copies.
QString projectFolderName(const Project& project);

} // namespace crivo
