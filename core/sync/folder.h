#pragma once

#include <QDir>

#include "core/sync/transport.h"

namespace crivo::sync {

/// A folder that something else keeps the same for everyone, in whatever order and however slowly.
///
/// The batchs lie in a subfolder that is named for the layout's version and the project. Each is named for the span in
/// it, so a listing tells what is there, and ends in a random tag, so no two writers ever share a name. None is ever
/// altered. One is removed only after a replacement has been written: if it is damaged, or holds erased text.
class Folder : public Transport {
public:
    /// `memo` is a file, which may be lost at any time, that lists the batchs found to hold nothing erased.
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
        bool damaged = false; ///< Someone has marked it so, and asks for it to be written again.
    };

    void list(const std::string& project);
    bool inspect(QFile& file, Entry& entry, Report& report) const;
    void add(const Span& span, std::uint64_t tag, const Source& source);
    void purge(Log& log, Report& report);

    QDir root_;
    QString chosen_; ///< The subfolder, if the path led straight to one.
    QString memo_;
    std::string project_;
    QDir parcels_;
    std::vector<Entry> entries_;
};

} // namespace crivo::sync
