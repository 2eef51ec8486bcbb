#include "core/workflows/maintenance/erasure.h"

#include <mutex>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/project/cache.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/borrowed_copies.h"
#include "core/workflows/maintenance/erasure_plan.h"
#include "core/workflows/maintenance/text_places.h"
#include "db/borrowed_texts.h"

namespace crivo {
namespace {

ErasureReach withPlacesOutOfReach(const Project& project, ErasureReach reach, std::vector<OutOfReach> quotations) {
    reach.outOfReach = std::move(quotations);
    for (const TextPlace& place : textPlaces())
        if (const QStringList found = place.warning ? place.find(project) : QStringList(); !found.isEmpty())
            reach.outOfReach.push_back({std::string(place.name), place.warning(), found});
    return reach;
}

/// Returns why it failed, if it did. Each file is done on a connection of its own, so that backups can go in parallel.
QString clear(const Project& project, const TextPlace& place) {
    QString failure;
    std::mutex mutex;
    const QStringList paths = place.find(project);
    inParallel(paths.size(), [&, own = project.path()](std::size_t index) {
        try {
            place.clear(Project(own, Project::Mode::Read), paths[static_cast<qsizetype>(index)]);
        } catch (const std::exception& thrown) {
            const std::scoped_lock lock(mutex);
            failure = messageOf(thrown);
        }
    });
    return failure;
}

/// The posts are searched before the write lock is taken, so that people can go on labelling. If they have changed by
/// then, this does nothing and returns nothing.
std::optional<ErasurePlan> tryToErase(Project& project, MemberId lead, const Erasure& erasure) {
    std::optional<ErasurePlan> plan;
    std::string searched;
    const db::ErasedRows rows = project.read([&] {
        project.requireLead(lead);
        searched = db::storedTextVersion(project.file());
        plan = planErasure(project, erasure);
        return db::findErasedRows(project.file(), plan->tombstone);
    });
    project.write([&] {
        project.requireLead(lead);
        if (db::storedTextVersion(project.file()) != searched) {
            plan.reset();
            return;
        }
        project.recordErasure(lead, plan->tombstone, plan->texts.encode(), rows);
        rewriteErasedCorpora(project, lead);
    });
    return plan;
}

} // namespace

QStringList ErasureReach::otherLines() const {
    QStringList lines;
    if (otherPosts > 0)
        lines << Message::tr("Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.")
                     .arg(otherPosts);
    if (contextPosts > 0)
        lines << Message::tr("Context posts: %L1.").arg(contextPosts);
    if (borrowed > 0)
        lines << Message::tr("Borrowed texts: %L1.").arg(borrowed);
    if (!notFound.isEmpty())
        lines << Message::tr(
                     "Not found: %1. Check the spelling. If it came with an import that was undone, this clears "
                     "whatever is left of it.")
                     .arg(notFound.join(", "));
    return lines;
}

QStringList ErasureReach::outOfReachLines() const {
    constexpr qsizetype mostShown = 20;
    QStringList lines;
    for (const auto& [kind, warning, places] : outOfReach) {
        lines << warning;
        for (const QString& place : places.mid(0, mostShown))
            lines << "    " + place;
        if (places.size() > mostShown)
            lines << "    " + Message::tr("and %L1 more").arg(places.size() - mostShown);
    }
    return lines;
}

ErasureReach reachOf(const Project& project, const Erasure& erasure) {
    const ErasurePlan plan = planErasure(project, erasure);
    return withPlacesOutOfReach(project, plan.reach, findQuotations(project, plan));
}

ErasureReach erase(Project& project, MemberId lead, const Erasure& erasure) {
    std::optional<ErasurePlan> plan;
    while (!plan)
        plan = tryToErase(project, lead, erasure);
    finishErasures(project);
    return withPlacesOutOfReach(project, plan->reach, findQuotations(project, *plan));
}

void eraseBorrowedFrom(const Project& lender, Project& borrower) {
    const db::Tombstones erased(lender.file());
    db::ErasedTexts texts;
    borrower.write([&] {
        for (const db::BorrowedVersion& version : db::borrowedVersions(borrower.file()))
            for (const db::BorrowedText& each : readBorrowedVersion(borrower, version))
                if (erased.coverBorrowed(each))
                    addErasedText(texts, each.text);
        if (texts.digests.empty())
            return;
        borrower.record(borrower.owner().id, db::Erase{}, texts.encode());
        rewriteErasedCorpora(borrower, borrower.owner().id);
    });
    if (!texts.digests.empty())
        finishErasures(borrower);
}

bool hasUnfinishedErasures(const Project& project) {
    const std::string state = db::erasureState(project.file());
    return !state.empty() && !project.isReadOnly() && lastErasureOf(cacheFolder(project)) != state;
}

void finishErasures(const Project& project) {
    const std::string state = db::erasureState(project.file());
    QStringList failures;
    for (const TextPlace& place : textPlaces())
        if (place.clear)
            failures << clear(project, place);
    failures.removeAll(QString());
    if (!failures.isEmpty())
        throw Error(
            Message::tr("The posts are erased from the project, but traces of them remain until Crivo next opens it "
                        "and can finish the work. %1")
                .arg(failures.join(' ')));
    noteErasure(cacheFolder(project), state);
}

} // namespace crivo
