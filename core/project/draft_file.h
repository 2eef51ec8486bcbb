#pragma once

#include <QDir>
#include <QLockFile>
#include <QString>

namespace crivo {

/// A project file that is being created. It has a hidden name until it is complete, so an interruption never leaves a
/// partial project under the real name. Drafts left by a killed program are removed by the next draft in that folder.
class DraftFile {
public:
    /// Makes an empty file beside `target`. Throws if `target` exists, or another program is making it.
    explicit DraftFile(const QString& target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    const QString& path() const { return path_; }

    /// Gives the file its real name. It must be closed. Throws if the name has been taken meanwhile.
    void publish();

    /// Removes the drafts that killed programs have left in a folder.
    static void removeAbandoned(const QDir& folder);

    /// Removes this process's drafts, for when it is about to exit without running destructors. Thread-safe.
    static void removeAll();

private:
    QString target_;
    QString path_;
    QLockFile lock_;
};

} // namespace crivo
