// Times the merging of a team's work: sync_benchmark [SERVER]
//
// Fifty annotators label 2,000 posts each, out of 50,000. Each label is three changes, as in the window: the post is
// served, a suggestion is seen, and the answer is given. Each works in ten sittings, and sends after every 20 labels.
// SERVER is the URL of a database that may be made and filled, as a role that may do so. It prints as
// window_benchmark does.

#include <QElapsedTimer>

#include <fmt/format.h>

#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/sync/change_batch.h"
#include "core/workflows/sharing/hosting.h"
#include "core/workflows/sharing/outbox.h"
#include "db/change_log.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

constexpr int annotators = 50;
constexpr int labelsEach = 2000;
constexpr int posts = 50'000;
constexpr int sitting = 200;
constexpr int changesPerSync = 3 * 20;

void timed(std::string_view what, const std::function<void()>& work) {
    QElapsedTimer wall;
    wall.start();
    work();
    fmt::println("{}\t{}\tms", what, wall.elapsed());
}

void work(Project& project, int annotator) {
    const MemberId member = enrol(project, "annotator " + std::to_string(annotator));
    const Dimension hate = project.scheme().dimensions[0]; // The scheme is read afresh after each sitting.
    for (int first = 0; first < labelsEach; first += sitting) {
        project.absorb([&](db::Connection& file, db::ChangeLog&) {
            db::ChangeLog log(file);
            for (int label = first; label < first + sitting; ++label) {
                const std::string post = 'p' + std::to_string((annotator * labelsEach + label) * 7919 % posts);
                log.append(member, db::Serve{member, Reason::Learn, {post}});
                log.append(member, db::Exposure{member, {post}});
                log.append(member, db::Annotate{
                                       post,
                                       member,
                                       {State::Open},
                                       {State::Labelled, {{storedId(hate), db::Answer{labelsOf(hate, {label % 2})}}}}});
            }
        });
    }
}

/// Writes the files that the team's own syncs would have left.
void fillFolder(const Project& team, const QDir& parcels) {
    Outbox outbox(team, unwatched);
    for (const auto& [device, last] : outbox.versionVector()) {
        for (std::int64_t first = 1; first <= last; first += changesPerSync) {
            const sync::Span span{device, first, std::min(last, first + changesPerSync - 1)};
            QFile file(parcels.filePath(
                QString::fromStdString(fmt::format("{:016x}-{}-{}-0.changes", device, first, span.last))));
            if (!file.open(QIODevice::WriteOnly) ||
                !sync::writeBatch(file, projectId(team), [&](const sync::Sink& sink) { outbox.read(span, sink); }))
                qFatal("Could not write a parcel");
        }
    }
}

void merge(std::string_view transport, Project& lead, const TeamAddress& address) {
    timed(fmt::format("merge 100,000 labels of 50 people from a {}", transport), [&] { syncProject(lead, address); });
    std::int64_t labels = 0;
    for (const MemberCounts& tally : status(lead).members)
        labels += tally.labelled;
    if (labels != std::int64_t{annotators} * labelsEach)
        qFatal("The merge lost labels");
    timed(fmt::format("sync with that {} again", transport),
          [&] { syncProject(*std::make_unique<Project>(lead.path()), address); });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const TeamAddress folder(freshPath("team"));
    const auto team = toyProject({.count = posts});
    syncProject(*team, folder);
    SyncReport report;
    const auto lead = joinTeam(folder, freshPath("lead.crivo"), {"lia", true}, report);
    const auto serverLead = joinTeam(folder, freshPath("lead.crivo"), {"lia", true}, report);
    team->write([&] {
        for (int annotator = 0; annotator < annotators; ++annotator)
            work(*team, annotator);
    });

    const QDir parcels(QDir(folder.shown()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).front().filePath());
    fillFolder(*team, parcels);
    merge("folder", *lead, folder);

    if (argc > 1) {
        const TeamAddress server(QCoreApplication::arguments()[1]);
        timed("send them to a server", [&] { hostProject(*team, server, {}); });
        merge("server", *serverLead, server);
    }
}
