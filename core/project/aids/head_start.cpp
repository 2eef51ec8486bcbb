#include "core/project/aids/head_start.h"

#include <algorithm>
#include <unordered_map>

#include "core/aids/adaptation.h"
#include "core/aids/cold_start.h"
#include "core/base/hash.h"
#include "core/project/selection/lexicons.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// How many quarters of the extras are embedded. Embeddings arrive bit by bit, and each quarter is worth a new trial.
std::size_t quartersEmbedded(const std::shared_ptr<const learn::Embeddings>& embeddings, std::size_t extras) {
    return embeddings && extras > 0 ? 4 * embeddings->count() / extras : 0;
}

void judge(const learn::Corpus& corpus, AidTrials& prepared, const Progress& progress) {
    std::vector<aids::Candidate> candidates;
    candidates.reserve(prepared.trials.size());
    for (const AidTrials::Trial& trial : prepared.trials)
        candidates.push_back(trial.candidate);
    const std::vector<aids::Verdict> verdicts =
        aids::judge(corpus, prepared.task, candidates, {prepared.embeddings.get()}, progress);
    for (std::size_t i = 0; i < verdicts.size(); ++i)
        prepared.trials[i].verdict = verdicts[i];
}

/// The extras of the aids that were kept, less those that people's answers have overtaken since.
std::vector<learn::Extra> keptExtras(const AidTrials& judged, const learn::Task& now) {
    if (std::ranges::none_of(judged.trials, [](const AidTrials::Trial& trial) { return trial.verdict.kept; }))
        return {};
    std::unordered_map<std::size_t, const Choice*> answers; // Null where one was withdrawn.
    for (const learn::Example& example : judged.task.examples)
        answers[example.post] = nullptr;
    for (const learn::Example& example : now.examples)
        answers[example.post] = &example.choice;
    const auto stands = [&](const learn::Extra& extra) {
        const auto answer = extra.origin ? answers.find(*extra.origin) : answers.end();
        return answer == answers.end() || (answer->second && *answer->second == extra.choice);
    };

    std::vector<learn::Extra> extras;
    for (const AidTrials::Trial& trial : judged.trials)
        if (trial.verdict.kept)
            std::ranges::copy_if(trial.candidate.extras, std::back_inserter(extras), stands);
    return extras;
}

} // namespace

std::vector<std::shared_ptr<const AidTrials>> HeadStart::extend(const Project& project, const PostCorpus& posts,
                                                                std::vector<Lesson>& lessons,
                                                                const std::shared_ptr<const learn::Embeddings>& own,
                                                                const Embed& embed, const Progress& progress) {
    forgetIfStale(project, posts);
    std::vector<std::shared_ptr<const AidTrials>> all;
    for (std::size_t dimension = 0; dimension < lessons.size(); ++dimension) {
        learn::Task& task = lessons[dimension].task;
        State& state = states_[dimension];
        const std::size_t labels = aids::checkpoint(task.examples.size());
        if (!state.supplies && aids::roomForExtras(labels) > 0)
            state.supplies = readSupplies(project, dimension, aidsOn(project), progress);

        task.extraEmbeddings = state.textKeys.empty() ? nullptr : embed(state.textKeys);
        if (!state.judged || state.judged->task.examples.size() != labels ||
            quartersEmbedded(task.extraEmbeddings, state.textKeys.size()) !=
                quartersEmbedded(state.judged->task.extraEmbeddings, state.textKeys.size())) {
            state.judged = nullptr;
            learn::Task sofar = task;
            sofar.examples.resize(labels);
            AidTrials prepared = prepare(project, posts, std::move(sofar), state);
            task.extraEmbeddings = prepared.task.extraEmbeddings =
                state.textKeys.empty() ? nullptr : embed(state.textKeys);
            prepared.embeddings = own;
            judge(posts.corpus, prepared, progress);
            state.judged = std::make_shared<const AidTrials>(std::move(prepared));
        }
        task.extraPosts = state.judged->task.extraPosts;
        task.extras = keptExtras(*state.judged, task);
        all.push_back(state.judged);
    }
    return all;
}

void HeadStart::forgetIfStale(const Project& project, const PostCorpus& posts) {
    std::string stamp = posts.lineage + suppliesStamp(project);
    if (stamp == stamp_ && scheme_ == project.scheme())
        return;
    *this = {};
    stamp_ = std::move(stamp);
    scheme_ = project.scheme();
    states_.resize(scheme_.dimensions.size());
}

AidTrials HeadStart::prepare(const Project& project, const PostCorpus& posts, learn::Task task, State& state) {
    AidTrials prepared{std::move(task)};
    state.textKeys.clear();
    std::size_t room = aids::roomForExtras(prepared.task.examples.size());
    if (room == 0 || state.supplies->empty())
        return prepared;

    // The smallest supplies take their share of the room first, and leave what they do not need to the larger ones.
    const std::vector<aids::Sample> own = ownSamples(project, posts, prepared.task);
    std::vector<std::vector<aids::Sample>> offers;
    std::multimap<std::size_t, std::size_t> bySize;
    for (const Supply& supply : *state.supplies) {
        offers.push_back(supply.samples(own, prepared.task.sought, room, 0));
        bySize.emplace(offers.back().size(), offers.size() - 1);
    }
    for (std::size_t waiting = offers.size(); const auto [size, offer] : bySize) {
        offers[offer].resize(std::min(size, room / waiting--));
        room -= offers[offer].size();
    }

    const auto extraPosts = std::make_shared<learn::Corpus>();
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const Supply& supply = (*state.supplies)[i];
        AidTrials::Trial trial{
            supply.aid, supply.source, {.trusted = supply.aid == Aid::Borrowed || supply.aid == Aid::Machine}};
        for (const aids::Sample& sample : offers[i]) {
            const auto origin = sample.origin ? posts.positionOf(static_cast<PostKey>(*sample.origin)) : std::nullopt;
            trial.candidate.extras.push_back({extraPosts->size(), sample.choice, sample.weight, origin});
            extraPosts->add(sample.text);
            state.textKeys.push_back(stableHash(sample.text));
        }
        if (!offers[i].empty())
            prepared.trials.push_back(std::move(trial));
    }
    prepared.task.extraPosts = extraPosts;
    return prepared;
}

const std::vector<float>& HeadStart::coldScores(const Project& project, const PostCorpus& posts,
                                                const learn::Task& leading) {
    forgetIfStale(project, posts);
    aids::Hints hints;
    for (const learn::Example& example : leading.examples)
        if (aids::isSought(example.choice, leading.sought))
            hints.examples.push_back(example.post);
    if (coldExamples_ == hints.examples || !aidsOn(project).contains(Aid::ColdStart))
        return coldScores_;

    for (const Label& label : scheme_.dimensions[scheme_.leading()].labels)
        if (!label.retired)
            (label.sought ? hints.sought : hints.others) += label.guideline + '\n';
    for (const Lexicon& lexicon : readLexicons(project))
        std::ranges::move(lexicon.texts(), std::back_inserter(hints.terms));
    coldScores_ = aids::likeness(posts.corpus, hints);
    coldExamples_ = hints.examples;
    return coldScores_;
}

std::vector<Transfer> transfers(const PostCorpus& posts, const AidTrials& judged, const Progress& progress) {
    std::vector<Transfer> found;
    for (const AidTrials::Trial& trial : judged.trials) {
        if (trial.aid != Aid::Borrowed)
            continue;
        progress(static_cast<double>(found.size()) / static_cast<double>(judged.trials.size()));
        learn::Task within{.kind = judged.task.kind, .labels = judged.task.labels, .sought = judged.task.sought};
        learn::Task across = judged.task;
        for (const learn::Extra& extra : trial.candidate.extras) {
            within.examples.push_back({extra.post, extra.choice});
            across.extras.push_back({extra.post, extra.choice});
        }
        Transfer& transfer = found.emplace_back(Transfer{trial.source});
        if (aids::canTell(within.examples))
            transfer.inDomain = aids::heldOutF1(*judged.task.extraPosts, within, within.examples.size(),
                                                {judged.task.extraEmbeddings.get()});
        if (aids::canTell(across.examples))
            transfer.crossDomain = aids::heldOutF1(posts.corpus, across, 0, {judged.embeddings.get()});
    }
    return found;
}

QString AidTrials::basis() const {
    if (aids::roomForExtras(task.examples.size()) == 0)
        return Message::tr("The project has so many labels that the filter learns from them alone.");
    if (trials.empty())
        return Message::tr("No aid has examples to offer. Borrow a labelled corpus, or switch on augmentation.");
    if (!aids::canTell(task.examples))
        return Message::tr("Aids are measured once there are some 20 labels, with five that differ from the rest.");
    return Message::
        tr("Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.")
            .arg(task.examples.size());
}

QString verdictInWords(const AidTrials::Trial& trial) {
    const auto& [kept, effect] = trial.verdict;
    if (!effect)
        return kept ? Message::tr("in use, until there are labels to judge by") : Message::tr("waiting for labels");
    if (kept)
        return effect->evidence > 1 ? Message::tr("in use: better probabilities")
                                    : Message::tr("in use: no clear effect");
    return effect->evidence < -1 ? Message::tr("left out: worse probabilities")
                                 : Message::tr("left out: no clear gain");
}

std::vector<aids::Sample> ownSamples(const Project& project, const PostCorpus& posts, const learn::Task& task) {
    std::vector<aids::Sample> own;
    for (const learn::Example& example : task.examples)
        if (auto post = db::readPost(project.file(), posts.keys[example.post]))
            own.push_back({std::move(post->text), example.choice, 1, static_cast<std::size_t>(post->key)});
    return own;
}

} // namespace crivo
