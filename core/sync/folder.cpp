#include "core/sync/folder.h"

#include <QDateTime>
#include <QDirListing>
#include <QRandomGenerator>
#include <QSet>
#include <algorithm>
#include <optional>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/sync/change_batch.h"

namespace crivo::sync {
namespace {

using namespace Qt::StringLiterals;
using Fault = BadChangeBatch::Fault;

constexpr auto anyLayout = "crivo-team-v"_L1;
constexpr auto thisLayout = "crivo-team-v1-"_L1;
constexpr auto batchSuffix = ".changes"_L1;
constexpr auto markSuffix = ".damaged"_L1;

/// A file that is still incomplete after this many seconds is no longer expected to finish arriving.
constexpr int arrivalTime = 3600;

/// Anything may follow the span in a name, so that a "conflicted copy" is read as one more batch.
std::optional<Span> spanOf(QStringView name) {
    const QList<QStringView> parts = name.split('-');
    if (parts.size() < 4 || !name.endsWith(batchSuffix))
        return std::nullopt;
    const Span span{parts[0].toLongLong(nullptr, 16), parts[1].toUInt(), parts[2].toUInt()};
    return span.device > 0 && span.first > 0 && span.first <= span.last ? std::optional(span) : std::nullopt;
}

/// Reads the whole batch first, so that no sink gets half of a damaged one.
void verify(QIODevice& file, const std::string& project, const Span& span) {
    std::int64_t next = span.first;
    const auto count = [&](const Change& change) {
        if (change.device != span.device || change.sequence != next++)
            throw BadChangeBatch(Fault::Damaged);
    };
    readBatch(file, {count});
    if (next != span.last + 1 || projectOfBatch(file) != project)
        throw BadChangeBatch(Fault::Damaged);
}

} // namespace

Folder::Folder(const QString& path, QString memo) : root_(QDir(path).absolutePath()), memo_(std::move(memo)) {
    if (root_.dirName().startsWith(anyLayout) && root_.exists()) {
        chosen_ = root_.dirName();
        root_.cdUp();
    }
}

std::vector<std::string> Folder::projects() {
    std::vector<std::string> ids;
    for (const QString& name :
         chosen_.isEmpty() ? root_.entryList({anyLayout + u'*'}, QDir::Dirs) : QStringList{chosen_}) {
        if (!name.startsWith(thisLayout))
            throw Error(Message::tr("%1 was set up by a newer Crivo. Update Crivo to use it.")
                            .arg(QDir::toNativeSeparators(root_.path())));
        if (std::string id = name.sliced(thisLayout.size()).toStdString(); isProjectId(id))
            ids.push_back(std::move(id));
    }
    return ids;
}

void Folder::fetch(const std::string& project, const VersionVector& held, const Sink& sink, Report& report) {
    list(project);
    VersionVector reached = held;
    std::vector<std::pair<Span, Report>> passedOver;
    for (Entry& entry : entries_) {
        std::int64_t& last = reached[entry.span.device];
        if (entry.span.last <= last)
            continue;
        QFile file(batches_.filePath(entry.name));
        Report why{.waiting = entry.span.first > last + 1};
        if (why.waiting == 0 && inspect(file, entry, why)) {
            readBatch(file, sink);
            last = entry.span.last;
        } else {
            passedOver.emplace_back(entry.span, why);
        }
    }
    for (const auto& [span, why] : passedOver) {
        if (span.last > reached[span.device]) { // Otherwise another file had the same changes.
            report.waiting += why.waiting;
            report.problems += why.problems;
        }
    }
}

void Folder::send(const std::string& project, Log& log, Report& report) {
    if (project != project_)
        list(project);
    // The folder's parents are not created. Otherwise a disconnected drive would be replaced by a folder on the local
    // disk.
    if (!batches_.exists() && !((root_.exists() || QDir().mkdir(root_.path())) && QDir().mkpath(batches_.path())))
        throw Error(
            Message::tr("Could not write to %1. Check that its drive is connected, and that you may write there.")
                .arg(QDir::toNativeSeparators(root_.path())));

    const auto fill = [&](const Span& gap) {
        if (gap.size() <= 0)
            return;
        add(gap, QRandomGenerator::system()->generate64(), [&](const Sink& sink) { log.read(gap, sink); });
        report.sent += gap.size();
    };
    for (const auto& [device, last] : log.versionVector()) {
        const auto own =
            std::ranges::equal_range(entries_, device, {}, [](const Entry& entry) { return entry.span.device; });
        std::int64_t covered = 0;
        for (const Entry& entry : own) {
            if (!entry.damaged) {
                fill({device, covered + 1, std::min(last, entry.span.first - 1)});
                covered = std::max(covered, entry.span.last);
            }
        }
        fill({device, covered + 1, last});
        for (const Entry& entry : own)
            if (entry.damaged && entry.span.last <= last && batches_.remove(entry.name))
                batches_.remove(entry.name + markSuffix);
    }
    purge(log, report); // After sending, so that everyone can see the tombstones.
}

void Folder::list(const std::string& project) {
    project_ = project;
    batches_.setPath(root_.filePath(thisLayout + QString::fromStdString(project)));
    if (batches_.exists() && !batches_.isReadable())
        throw Error(Message::tr("Could not read %1. Ask its owner to let you in.")
                        .arg(QDir::toNativeSeparators(batches_.path())));
    QSet<QString> marked;
    for (const auto& file : QDirListing(batches_.path(), QDirListing::IteratorFlag::FilesOnly)) {
        const QString name = file.fileName();
        if (const auto span = spanOf(name))
            entries_.push_back({*span, name});
        else if (name.endsWith(markSuffix))
            marked.insert(name.chopped(markSuffix.size()));
    }
    for (Entry& entry : entries_)
        entry.damaged = marked.contains(entry.name);
    std::ranges::sort(entries_, {}, &Entry::span);
}

/// Opens a batch if it is valid, and otherwise reports the problem.
bool Folder::inspect(QFile& file, Entry& entry, Report& report) const {
    const auto complain = [&](const QString& why) {
        report.problems << Message::tr("Could not read %1. %2").arg(QDir::toNativeSeparators(file.fileName()), why);
    };
    if (!file.open(QIODevice::ReadOnly)) {
        if (file.exists()) // Otherwise it has just been replaced.
            complain(file.errorString() + '.');
        return false;
    }
    try {
        verify(file, project_, entry.span);
        return true;
    } catch (const BadChangeBatch& failure) {
        const auto age = file.fileTime(QFile::FileModificationTime).secsTo(QDateTime::currentDateTimeUtc());
        const QString cause = messageOf(failure);
        if (failure.fault() == Fault::Unfinished && age < arrivalTime) {
            ++report.waiting;
        } else if (failure.fault() == Fault::Newer) {
            complain(cause);
        } else {
            entry.damaged = QFile(file.fileName() + markSuffix).open(QIODevice::Append);
            complain(cause + ' ' + Message::tr("It will be replaced when anyone who has its changes syncs."));
        }
        return false;
    }
}

void Folder::add(const Span& span, std::uint64_t tag, const Source& source) {
    const QString name =
        u"%1-%2-%3-%4"_s.arg(span.device, 16, 16, u'0').arg(span.first).arg(span.last).arg(tag >> 16, 12, 16, u'0');
    saveBatch(batches_.filePath(name + batchSuffix), project_, source);
}

// Every copy looks at every batch once after each erasure, since someone who was offline may add the text again.
void Folder::purge(Log& log, Report& report) {
    const QString erasures = QString::fromStdString(log.erasures());
    if (erasures.isEmpty())
        return;
    const QString heading = erasures + ' ' + batches_.path();
    QFile memo(memo_);
    const QStringList known =
        memo.open(QIODevice::ReadOnly) ? QString::fromUtf8(memo.readAll()).split('\n') : QStringList();
    const auto cleared = known.value(0) == heading ? QSet<QString>(known.begin(), known.end()) : QSet<QString>();
    memo.close();

    QStringList clean{heading};
    for (Entry& entry : entries_) {
        if (cleared.contains(entry.name)) {
            clean << entry.name;
            continue;
        }
        QFile file(batches_.filePath(entry.name));
        const Source contents = [&](const Sink& sink) { readBatch(file, sink); };
        if (Report alreadyTold; !inspect(file, entry, alreadyTold))
            continue;
        if (!log.sift(contents, {})) {
            clean << entry.name;
            continue;
        }
        // Copies that do this at the same time write the same bytes under the same name.
        add(entry.span, stableHash((entry.name + erasures).toStdString()),
            [&](const Sink& sink) { log.sift(contents, sink); });
        if (!file.remove() && file.exists())
            report.problems
                << Message::tr(
                       "%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.")
                       .arg(QDir::toNativeSeparators(file.fileName()));
    }
    if (clean != known && memo.open(QIODevice::WriteOnly))
        memo.write(clean.join('\n').toUtf8());
}

} // namespace crivo::sync
