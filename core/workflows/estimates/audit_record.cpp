#include "core/workflows/estimates/audit_record.h"

#include <algorithm>
#include <set>

#include "core/project/stored_json.h"
#include "core/workflows/import/random_samples.h"
#include "core/workflows/pool/columns.h"
#include "db/change_log.h"
#include "db/posts.h"
#include "db/work_history.h"

// A copy that draws offline knows nothing of what others do meanwhile, so the pool that is rebuilt here may be smaller
// than the true one. It is never larger, and what it leaves out was settled without sight of the draw. So each of its
// posts had the recorded chance, which is all that the estimates need.

namespace crivo {
namespace {

/// One Serve, and how far down its list the person has got.
struct List {
    db::Change change;
    std::vector<std::optional<std::size_t>> posts; ///< Empty for one that is gone.
    std::size_t reached = 0;

    const db::Serve& act() const { return std::get<db::Serve>(change.act); }
};

/// A post was somebody's from one moment on, until a release or a retraction set it free.
struct Hold {
    std::size_t post = 0;
    Clock from{};
    std::optional<db::ChangeId> freeing;
};

/// Plays the log's servings, releases and answers back in order.
class Replay {
public:
    Replay(const Project& project, const PostCorpus& posts) : project_(project), posts_(posts) {
        const db::Connection& file = project.file();
        for (const db::Change& change : db::changesOfKind(file, db::Retract::kind))
            retractions_[std::get<db::Retract>(change.act).change] = change.id;
        std::multimap<Clock, std::variant<db::Change, db::WorkEvent>> events;
        for (const std::string_view kind : {db::Serve::kind, db::Release::kind})
            for (db::Change& change : db::changesOfKind(file, kind))
                events.emplace(change.clock, std::move(change));
        for (const db::WorkEvent& dealing : db::readWorkEvents(file))
            events.emplace(dealing.clock, dealing);
        for (const auto& [clock, event] : events)
            std::visit([this](const auto& happened) { play(happened); }, event);
    }

    std::vector<List> lists;
    std::vector<Hold> holds;

private:
    struct Place {
        MemberId annotator{};
        std::size_t list = 0;
        std::size_t rank = 0;
        std::size_t hold = 0;
    };

    std::optional<std::size_t> positionOf(const std::string& id) const {
        const auto key = db::findPost(project_.file(), id);
        return key ? posts_.positionOf(*key) : std::nullopt;
    }

    MemberId person(MemberId id) const { return project_.roster()[id].id; }

    void play(const db::Change& change) {
        if (const auto* release = std::get_if<db::Release>(&change.act)) {
            for (const std::string& id : release->posts)
                if (const auto post = positionOf(id))
                    free(open_[*post], person(release->annotator), change.id);
            return;
        }
        List& list = lists.emplace_back(List{change});
        for (const std::string& id : list.act().posts) {
            if (const auto post = list.posts.emplace_back(positionOf(id))) {
                open_[*post].push_back(
                    {person(list.act().annotator), lists.size() - 1, list.posts.size() - 1, holds.size()});
                holds.push_back({*post, change.clock});
            }
        }
    }

    void free(std::vector<Place>& places, MemberId annotator, db::ChangeId release) {
        for (const Place& place : places)
            if (place.annotator == annotator)
                holds[place.hold].freeing = release;
        std::erase_if(places, [&](const Place& place) { return place.annotator == annotator; });
    }

    void play(const db::WorkEvent& dealing) {
        const std::size_t post = posts_.positionOf(dealing.post).value();
        const auto retraction = dealing.import ? retractions_.find(*dealing.import) : retractions_.end();
        if (retraction != retractions_.end()) {
            holds.push_back({post, dealing.clock, retraction->second});
            return;
        }
        holds.push_back({post, dealing.clock});

        // A file of answers may credit them to another name than the one that the posts were served to.
        const std::vector<Place>& places = open_[post];
        const MemberId annotator = person(dealing.annotator);
        const bool standIn = dealing.import && std::ranges::count(places, annotator, &Place::annotator) == 0;
        for (const Place& place : places)
            if (standIn || place.annotator == annotator)
                lists[place.list].reached = std::max(lists[place.list].reached, place.rank + 1);
    }

    const Project& project_;
    const PostCorpus& posts_;
    std::map<db::ChangeId, db::ChangeId> retractions_;
    std::unordered_map<std::size_t, std::vector<Place>> open_;
};

struct Draw {
    db::Pool pool;
    Clock clock{};
    std::optional<db::ChangeKey> change; ///< Its first Serve. An imported sample has none.
    stats::Audit::Draw sample;
};

std::vector<Draw> importedDraws(const Project& project, const PostCorpus& posts) {
    std::vector<Draw> draws;
    for (const RandomSample& sample : readRandomSamples(project))
        draws.push_back(
            {.pool = sample.pool, .sample = {std::min(1.0, sample.probability()), posts.positionsOf(sample.posts)}});
    return draws;
}

/// A phase's audit is one draw, though each person's part of it is a list of its own.
std::vector<Draw> drawsOf(const std::vector<List>& lists) {
    // A post that a second person reached first counts too: their list is in a random order as well.
    std::set<std::pair<std::size_t, int>> reached;
    for (const List& list : lists)
        if (list.act().reason == Reason::Audit || list.act().reason == Reason::Overlap)
            for (const auto post : std::span(list.posts).first(list.reached))
                if (post)
                    reached.emplace(*post, list.act().phase);

    std::vector<Draw> draws;
    std::map<std::tuple<int, MemberId, std::int64_t>, std::size_t> ofPhase;
    for (const List& list : lists) {
        const db::Serve& act = list.act();
        if (act.reason != Reason::Audit || !act.pool || act.pool->size <= 0)
            continue;
        const auto known = ofPhase.try_emplace({act.phase, list.change.author, act.pool->size}, draws.size()).first;
        if (act.phase == 0 || known->second == draws.size())
            draws.push_back({*act.pool, list.change.clock, list.change.key});
        stats::Audit::Draw& sample = (act.phase == 0 ? draws.back() : draws[known->second]).sample;
        for (std::size_t rank = 0; rank < list.posts.size(); ++rank) {
            const auto post = list.posts[rank];
            const bool counts = rank < list.reached || (post && reached.contains({*post, act.phase}));
            sample.chance += counts ? 1 / static_cast<double>(act.pool->size) : 0;
            if (counts && post)
                sample.posts.push_back(*post);
        }
    }
    std::erase_if(draws, [](const Draw& draw) { return draw.sample.chance == 0 || draw.sample.chance > 1.001; });
    return draws;
}

std::vector<stats::Audit::Absence> absencesOf(const std::vector<Hold>& holds, const std::vector<Draw>& draws) {
    std::map<db::ChangeId, std::size_t> knownFrom; // The first draw from which on all knew of a freeing.
    const auto until = [&](db::ChangeId freeing) {
        const auto [known, isNew] = knownFrom.try_emplace(freeing, draws.size());
        while (isNew && known->second > 0 && std::ranges::count(draws[known->second - 1].pool.freeings, freeing) > 0)
            --known->second;
        return known->second;
    };
    std::vector<stats::Audit::Absence> absences;
    absences.reserve(holds.size());
    for (const Hold& hold : holds) {
        const auto after = std::ranges::upper_bound(draws, hold.from, {}, &Draw::clock);
        absences.push_back({hold.post, static_cast<std::size_t>(after - draws.begin()),
                            hold.freeing ? until(*hold.freeing) : draws.size()});
    }
    return absences;
}

struct Frames {
    std::vector<std::vector<bool>> covers;
    std::vector<std::uint32_t> frameOf;
};

Frames framesByImport(const Project& project, const PostCorpus& posts, const std::vector<Draw>& draws) {
    Frames frames{.frameOf = std::vector<std::uint32_t>(posts.keys.size())};
    std::map<db::ChangeId, std::uint32_t> ofImport;
    const std::vector<db::ImportRun> runs = db::readImportRuns(project.file());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const auto [frame, isNew] = ofImport.try_emplace(runs[run].import, frames.covers.size());
        if (isNew) {
            std::vector<bool>& covers = frames.covers.emplace_back();
            for (const Draw& draw : draws)
                covers.push_back(std::ranges::count(draw.pool.imports, runs[run].import) > 0);
        }
        const std::size_t end = run + 1 < runs.size() ? *posts.positionOf(runs[run + 1].first) : posts.keys.size();
        for (std::size_t post = *posts.positionOf(runs[run].first); post < end; ++post)
            frames.frameOf[post] = frame->second;
    }
    return frames;
}

/// Moves the posts that a selection leaves out to frames which its draws do not cover.
void narrow(Frames& frames, const std::vector<Draw>& draws, const std::string& selection,
            const std::vector<bool>& selected) {
    std::vector<std::optional<std::uint32_t>> outside(frames.covers.size());
    for (std::size_t post = 0; post < selected.size(); ++post) {
        if (selected[post])
            continue;
        std::optional<std::uint32_t>& frame = outside[frames.frameOf[post]];
        if (!frame) {
            frame = frames.covers.size();
            std::vector<bool> covers = frames.covers[frames.frameOf[post]];
            for (std::size_t draw = 0; draw < draws.size(); ++draw)
                covers[draw] = covers[draw] && draws[draw].pool.selection != selection;
            frames.covers.push_back(std::move(covers));
        }
        frames.frameOf[post] = *frame;
    }
}

} // namespace

FrozenModel AuditRecord::modelAt(const Project& project, std::size_t draw) const {
    return {project, models[draw] ? db::payload(project.file(), *models[draw]) : std::string()};
}

AuditRecord readAudit(const Project& project, const PostCorpus& posts) {
    requireCurrent(project, posts);
    const Replay replay(project, posts);
    std::vector<Draw> draws = importedDraws(project, posts);
    std::ranges::move(drawsOf(replay.lists), std::back_inserter(draws));

    Frames frames = framesByImport(project, posts, draws);
    std::set<std::string> applied{""};
    std::vector<stats::Audit::Draw> samples;
    std::vector<std::optional<db::ChangeKey>> models;
    std::vector<Selection> selections;
    std::vector<Clock> clocks;
    for (const Draw& draw : draws) {
        const std::string& stored = draw.pool.selection;
        selections.push_back(stored.empty() ? Selection() : fromStored<Selection>(stored));
        if (applied.insert(stored).second)
            narrow(frames, draws, stored, selectPosts(project, posts, selections.back()));
        samples.push_back(draw.sample);
        models.push_back(draw.change && db::hasPayload(project.file(), *draw.change) ? draw.change : std::nullopt);
        clocks.push_back(draw.clock);
    }
    stats::Audit audit(std::move(samples), frames.covers, std::move(frames.frameOf), absencesOf(replay.holds, draws));
    return {std::move(audit), std::move(models), std::move(selections), std::move(clocks)};
}

} // namespace crivo
