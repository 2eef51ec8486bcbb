#include "core/workflows/head_start/head_start.h"

#include <algorithm>
#include <unordered_map>

#include "core/base/hash.h"
#include "core/ml/augmentation/adaptation.h"
#include "core/sampling/cold_start.h"
#include "core/workflows/pool/lexicons.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// How many quarters of the extras are embedded. Embeddings arrive bit by bit, and each quarter is worth a new trial.
std::size_t quartersEmbedded(const std::shared_ptr<const ml::Embeddings>& embeddings, std::size_t augmented) {
    return embeddings && augmented > 0 ? 4 * embeddings->count() / augmented : 0;
}

void judge(const ml::Corpus& corpus, AidTrials& prepared, const Progress& progress) {
    std::vector<ml::AugmentationCandidate> candidates;
    candidates.reserve(prepared.trials.size());
    for (const AidTrials::Trial& trial : prepared.trials)
        candidates.push_back(trial.candidate);
    const std::vector<ml::AugmentationResult> verdicts =
        ml::selectAugmentations(corpus, prepared.dataset, candidates, {prepared.embeddings.get()}, progress);
    for (std::size_t i = 0; i < verdicts.size(); ++i)
        prepared.trials[i].verdict = verdicts[i];
}

/// The extras of the aids that were kept, less those that people's answers have overtaken since.
std::vector<ml::AugmentedExample> keptExamples(const AidTrials& judged, const ml::Dataset& now) {
    if (std::ranges::none_of(judged.trials, [](const AidTrials::Trial& trial) { return trial.verdict.kept; }))
        return {};
    std::unordered_map<std::size_t, const Choice*> answers; // Null where one was withdrawn.
    for (const ml::Example& example : judged.dataset.examples)
        answers[example.post] = nullptr;
    for (const ml::Example& example : now.examples)
        answers[example.post] = &example.choice;
    const auto stands = [&](const ml::AugmentedExample& extra) {
        const auto answer = extra.origin ? answers.find(*extra.origin) : answers.end();
        return answer == answers.end() || (answer->second && *answer->second == extra.choice);
    };

    std::vector<ml::AugmentedExample> augmented;
    for (const AidTrials::Trial& trial : judged.trials)
        if (trial.verdict.kept)
            std::ranges::copy_if(trial.candidate.augmented, std::back_inserter(augmented), stands);
    return augmented;
}

} // namespace

std::vector<std::shared_ptr<const AidTrials>> HeadStart::extend(const Project& project, const PostCorpus& posts,
                                                                std::vector<TrainingData>& trainingData,
                                                                const std::shared_ptr<const ml::Embeddings>& own,
                                                                const Embed& embed, const Progress& progress) {
    forgetIfStale(project, posts);
    std::vector<std::shared_ptr<const AidTrials>> all;
    for (std::size_t dimension = 0; dimension < trainingData.size(); ++dimension) {
        ml::Dataset& dataset = trainingData[dimension].dataset;
        State& state = states_[dimension];
        const std::size_t labels = ml::selectionCheckpoint(dataset.examples.size());
        if (!state.supplies && ml::augmentationBudget(labels) > 0)
            state.supplies = readAugmentationSources(project, dimension, aidsOn(project), progress);

        dataset.augmentedEmbeddings = state.textKeys.empty() ? nullptr : embed(state.textKeys);
        if (!state.judged || state.judged->dataset.examples.size() != labels ||
            quartersEmbedded(dataset.augmentedEmbeddings, state.textKeys.size()) !=
                quartersEmbedded(state.judged->dataset.augmentedEmbeddings, state.textKeys.size())) {
            state.judged = nullptr;
            ml::Dataset sofar = dataset;
            sofar.examples.resize(labels);
            AidTrials prepared = prepare(project, posts, std::move(sofar), state);
            dataset.augmentedEmbeddings = prepared.dataset.augmentedEmbeddings =
                state.textKeys.empty() ? nullptr : embed(state.textKeys);
            prepared.embeddings = own;
            judge(posts.corpus, prepared, progress);
            state.judged = std::make_shared<const AidTrials>(std::move(prepared));
        }
        dataset.augmentedPosts = state.judged->dataset.augmentedPosts;
        dataset.augmented = keptExamples(*state.judged, dataset);
        all.push_back(state.judged);
    }
    return all;
}

void HeadStart::forgetIfStale(const Project& project, const PostCorpus& posts) {
    std::string stamp = posts.lineage + augmentationStamp(project);
    if (stamp == stamp_ && scheme_ == project.scheme())
        return;
    *this = {};
    stamp_ = std::move(stamp);
    scheme_ = project.scheme();
    states_.resize(scheme_.dimensions.size());
}

AidTrials HeadStart::prepare(const Project& project, const PostCorpus& posts, ml::Dataset dataset, State& state) {
    AidTrials prepared{std::move(dataset)};
    state.textKeys.clear();
    std::size_t room = ml::augmentationBudget(prepared.dataset.examples.size());
    if (room == 0 || state.supplies->empty())
        return prepared;

    // The smallest supplies take their share of the room first, and leave what they do not need to the larger ones.
    const std::vector<ml::LabelledText> own = ownSamples(project, posts, prepared.dataset);
    std::vector<std::vector<ml::LabelledText>> offers;
    std::multimap<std::size_t, std::size_t> bySize;
    for (const AugmentationSource& supply : *state.supplies) {
        offers.push_back(supply.samples(own, prepared.dataset.target, room, 0));
        bySize.emplace(offers.back().size(), offers.size() - 1);
    }
    for (std::size_t waiting = offers.size(); const auto [size, offer] : bySize) {
        offers[offer].resize(std::min(size, room / waiting--));
        room -= offers[offer].size();
    }

    const auto augmentedPosts = std::make_shared<ml::Corpus>();
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const AugmentationSource& supply = (*state.supplies)[i];
        AidTrials::Trial trial{
            supply.aid, supply.source, {.trusted = supply.aid == Aid::Borrowed || supply.aid == Aid::Machine}};
        for (const ml::LabelledText& sample : offers[i]) {
            const auto origin = sample.origin ? posts.positionOf(static_cast<PostKey>(*sample.origin)) : std::nullopt;
            trial.candidate.augmented.push_back({augmentedPosts->size(), sample.choice, sample.weight, origin});
            augmentedPosts->add(sample.text);
            state.textKeys.push_back(stableHash(sample.text));
        }
        if (!offers[i].empty())
            prepared.trials.push_back(std::move(trial));
    }
    prepared.dataset.augmentedPosts = augmentedPosts;
    return prepared;
}

const std::vector<float>& HeadStart::coldScores(const Project& project, const PostCorpus& posts,
                                                const ml::Dataset& primary) {
    forgetIfStale(project, posts);
    sampling::ColdStartHints hints;
    for (const ml::Example& example : primary.examples)
        if (ml::isTarget(example.choice, primary.target))
            hints.examples.push_back(example.post);
    if (coldExamples_ == hints.examples || !aidsOn(project).contains(Aid::ColdStart))
        return coldScores_;

    for (const Label& label : scheme_.dimensions[scheme_.primary()].labels)
        if (!label.retired)
            (label.target ? hints.target : hints.others) += label.guideline + '\n';
    for (const Lexicon& lexicon : readLexicons(project))
        std::ranges::move(lexicon.texts(), std::back_inserter(hints.terms));
    coldScores_ = sampling::coldStartScores(posts.corpus, hints);
    coldExamples_ = hints.examples;
    return coldScores_;
}

std::vector<Transfer> transfers(const PostCorpus& posts, const AidTrials& judged, const Progress& progress) {
    std::vector<Transfer> found;
    for (const AidTrials::Trial& trial : judged.trials) {
        if (trial.aid != Aid::Borrowed)
            continue;
        progress(static_cast<double>(found.size()) / static_cast<double>(judged.trials.size()));
        ml::Dataset within{
            .kind = judged.dataset.kind, .labels = judged.dataset.labels, .target = judged.dataset.target};
        ml::Dataset across = judged.dataset;
        for (const ml::AugmentedExample& extra : trial.candidate.augmented) {
            within.examples.push_back({extra.post, extra.choice});
            across.augmented.push_back({extra.post, extra.choice});
        }
        Transfer& transfer = found.emplace_back(Transfer{trial.source});
        if (ml::canMeasure(within.examples))
            transfer.inDomain = ml::heldOutF1(*judged.dataset.augmentedPosts, within, within.examples.size(),
                                              {judged.dataset.augmentedEmbeddings.get()});
        if (ml::canMeasure(across.examples))
            transfer.crossDomain = ml::heldOutF1(posts.corpus, across, 0, {judged.embeddings.get()});
    }
    return found;
}

QString AidTrials::basis() const {
    if (ml::augmentationBudget(dataset.examples.size()) == 0)
        return Message::tr("The project has so many labels that the filter learns from them alone.");
    if (trials.empty())
        return Message::tr("No aid has examples to offer. Borrow a labelled corpus, or switch on augmentation.");
    if (!ml::canMeasure(dataset.examples))
        return Message::tr("Aids are measured once there are some 20 labels, with five that differ from the rest.");
    return Message::
        tr("Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.")
            .arg(dataset.examples.size());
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

std::vector<ml::LabelledText> ownSamples(const Project& project, const PostCorpus& posts, const ml::Dataset& dataset) {
    std::vector<ml::LabelledText> own;
    for (const ml::Example& example : dataset.examples)
        if (auto post = db::readPost(project.file(), posts.keys[example.post]))
            own.push_back({std::move(post->text), example.choice, 1, static_cast<std::size_t>(post->key)});
    return own;
}

} // namespace crivo
