#pragma once

#include <QDir>

#include "core/sync/transport.h"

namespace crivo::sync {

/// A transport through a shared folder. Another program syncs the folder, in any order and with any delay.
///
/// The batches are in a subfolder that is named for the layout's version and the project. A batch's name gives its span
/// of changes, so a listing tells what is there. The name ends in a random tag, so no two writers ever use the same
/// one. Batches are never modified. A batch is removed only if it is damaged or holds erased text, and only after a
/// replacement has been written.
class Folder : public Transport {
public:
    /// `memo` is a cache file that lists the batches known to hold no erased text. It may be lost at any time.
    Folder(const QString& path, QString memo);

    /// The shared folder itself, also for a path that leads straight to a project's subfolder.
    static QString rootOf(const QString& path) { return Folder(path, {}).root_.path(); }

    std::vector<std::string> projects() override;
    void fetch(const std::string& project, const VersionVector& held, const Sink& sink, Report& report) override;
    void send(const std::string& project, Log& log, Report& report) override;

private:
    struct Entry {
        Span span;
        QString name;
        bool damaged = false; ///< A copy has marked the batch as damaged, so that it is written again.
    };

    void list(const std::string& project);
    bool inspect(QFile& file, Entry& entry, Report& report) const;
    void add(const Span& span, std::uint64_t tag, const Source& source);
    void purge(Log& log, Report& report);

    QDir root_;
    QString chosen_; ///< The subfolder, if the path led straight to one.
    QString memo_;
    std::string project_;
    QDir batches_;
    std::vector<Entry> entries_;
};

} // namespace crivo::sync
