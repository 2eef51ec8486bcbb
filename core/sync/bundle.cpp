#include "core/sync/bundle.h"

#include <QDir>
#include <QFile>
#include <algorithm>

#include "core/base/error.h"
#include "core/sync/change_batch.h"

namespace crivo::sync {

std::vector<std::string> Bundle::projects() {
    std::vector<std::string> ids;
    read([&](QIODevice& file) { ids.push_back(projectOfBatch(file)); });
    return ids;
}

void Bundle::fetch(const std::string& /*project*/, const VersionVector& /*held*/, const Sink& sink,
                   Report& /*report*/) {
    const auto pass = [&](const Change& change) {
        carried_[change.device] = std::max(carried_[change.device], change.sequence);
        sink.change(change);
    };
    read([&](QIODevice& file) { readBatch(file, {pass, sink.post}); });
}

void Bundle::send(const std::string& project, Log& log, Report& report) {
    // Changes that the copy could not apply must stay in the bundle.
    const auto rest = [&](const Sink& sink) {
        bool wanted = false;
        const Sink others{[&](const Change& change) {
                              wanted = change.sequence > lastOf(log.versionVector(), change.device);
                              if (wanted)
                                  sink.change(change);
                          },
                          [&](const Post& post) {
                              if (wanted)
                                  sink.post(post);
                          }};
        read([&](QIODevice& file) { readBatch(file, others); });
    };
    saveBatch(path_, project, [&](const Sink& sink) {
        for (const auto& [device, last] : log.versionVector()) {
            log.read({device, 1, last}, sink);
            report.sent += std::max<std::int64_t>(0, last - lastOf(carried_, device));
        }
        if (std::ranges::any_of(
                carried_, [&](const auto& held) { return held.second > lastOf(log.versionVector(), held.first); }))
            log.sift(rest, sink);
    });
}

void Bundle::read(const std::function<void(QIODevice&)>& work) const {
    QFile file(path_);
    if (!file.exists())
        return;
    const QString name = QDir::toNativeSeparators(path_);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Could not read %1: %2.").arg(name, file.errorString()));
    try {
        work(file);
    } catch (const BadChangeBatch& failure) {
        const QString remedy =
            failure.fault() == BadChangeBatch::Fault::Newer ? QString() : Message::tr(" Ask for it to be sent again.");
        throw Error(Message::tr("Could not read the bundle %1. %2%3").arg(name, messageOf(failure), remedy));
    }
}

} // namespace crivo::sync
