#include "core/workflows/active_learning/cycle.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/base/target_class.h"
#include "core/ml/filter/prior.h"
#include "core/ml/tagging/fast_tagger.h"
#include "core/workflows/active_learning/deep_predictions.h"
#include "core/workflows/active_learning/deep_taggers.h"
#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/active_learning/quick_turns.h"
#include "core/workflows/head_start/aid_table.h"
#include "db/change_log.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// Long enough to reach past a flood of near-copies.
constexpr std::size_t spareCandidates = 1000;

/// A suggestion is no help before three examples differ from the commonest answer, and it costs a blind label.
bool enoughToSuggest(const ml::Dataset& dataset) {
    return dataset.minority() >= 3;
}

/// Adds the encoder's own score of each post to a ranking for the cold start, which may be empty. The score counts for
/// less with each answer that is not in the target class, since the scheme may not be about abuse at all.
void addPriorScores(std::vector<float>& ranking, const ModelSnapshot& snapshot, const ml::Dataset& primary) {
    const std::vector<float> prior = ml::priorScores(*snapshot.embeddings, snapshot.posts->keys.size());
    const auto misses = std::ranges::count_if(
        primary.examples, [&](const ml::Example& example) { return !isTarget(example.choice, primary.target); });
    const float trust = 1 / (1 + float(misses) / 10);
    ranking.resize(std::max(ranking.size(), prior.size()));
    for (std::size_t post = 0; post < prior.size(); ++post)
        ranking[post] = (ranking[post] + trust * prior[post]) / 2;
}

} // namespace

struct ActiveLearningCycle::Fit {
    std::shared_ptr<ModelSnapshot> snapshot; ///< Not yet ranked.
    std::vector<TrainingData> trainingData;
    ml::Positions taken;
    db::ChangeKey seen{};
};

ActiveLearningCycle::ActiveLearningCycle() = default;
ActiveLearningCycle::ActiveLearningCycle(ActiveLearningCycle&&) noexcept = default;
ActiveLearningCycle& ActiveLearningCycle::operator=(ActiveLearningCycle&&) noexcept = default;
ActiveLearningCycle::~ActiveLearningCycle() = default;

std::shared_ptr<const ModelSnapshot> ActiveLearningCycle::advance(Project& project, const Progress& progress) {
    // A quick turn that fails halfway cannot be built on.
    std::unique_ptr<QuickTurns> turns = std::move(quickTurns_);
    auto snapshot = turns ? turns->take(project, trainers_) : nullptr;
    if (!snapshot)
        return update(project, 1, progress);
    quickTurns_ = std::move(turns);
    return snapshot;
}

std::shared_ptr<const ModelSnapshot> ActiveLearningCycle::trainOnce(Project& project) {
    return ActiveLearningCycle().fit(project, unwatched).snapshot;
}

ActiveLearningCycle::Fit ActiveLearningCycle::fit(Project& project, const Progress& progress) {
    auto snapshot = std::make_shared<ModelSnapshot>();
    std::vector<TrainingData> trainingData;
    ml::Positions taken;
    db::ChangeKey seen{};
    project.read([&] {
        if (posts_ && !posts_->holdsFor(project))
            trainers_.clear();
        const auto earlier = std::exchange(posts_, readCorpus(project, progress));
        if (posts_ != earlier)
            groups_ = {};
        snapshot->scheme = project.scheme();
        snapshot->posts = posts_;
        snapshot->embeddings = embeddings_.update(project, posts_);
        readDeepPredictions(project, *snapshot);
        trainingData = readTrainingData(project, *posts_, project.settings().learnUntil, groups_);
        snapshot->aids = headStart_.extend(project, *posts_, trainingData, snapshot->embeddings,
                                           std::bind_front(&PostEmbeddings::of, &embeddings_), progress);
        trainReplacements(project, *snapshot, trainingData, progress);
        taken = posts_->positionsOf(db::takenPosts(project.file()));
        seen = db::lastChange(project.file());
    });

    progress(1);
    for (const Dimension& dimension : snapshot->scheme.dimensions) {
        trainers_.try_emplace(dimension.id);
        taggers_.try_emplace(dimension.id);
    }
    inParallel(trainingData.size(), [&](std::size_t dimension) {
        const ml::Dataset& dataset = trainingData[dimension].dataset;
        ModelSnapshot::Model& model = snapshot->models[dimension];
        const DimensionId id = snapshot->scheme.dimensions[dimension].id;
        if (!isChoice(dataset.kind)) {
            TrainedTagger& trained = taggers_.at(id);
            trained.update(std::move(trainingData[dimension].spans));
            model.examples = trained.dataset.examples.size();
            model.tagger = trained.tagger;
            return;
        }
        model.examples = dataset.examples.size();
        ml::FilterTrainer& trainer = trainers_.at(id);
        ml::SideInputs inputs = snapshot->inputs(dimension);
        model.filter = model.ownFilter = trainer.fit(posts_->corpus, dataset, inputs);
        if (std::exchange(inputs.replacement, nullptr))
            model.ownFilter = trainer.fit(posts_->corpus, dataset, inputs);
        model.suggests = model.filter && enoughToSuggest(dataset);
    });
    return {std::move(snapshot), std::move(trainingData), std::move(taken), seen};
}

std::shared_ptr<const ModelSnapshot> ActiveLearningCycle::update(Project& project, std::size_t toServe,
                                                                 const Progress& progress) {
    quickTurns_ = nullptr;
    Fit fitted = fit(project, progress);
    const std::shared_ptr<ModelSnapshot>& snapshot = fitted.snapshot;
    const std::size_t primary = snapshot->scheme.primary();
    const ml::Dataset& dataset = fitted.trainingData[primary].dataset;
    const auto& filter = snapshot->models[primary].filter;
    std::vector<float> coldScores;
    if (filter)
        snapshot->scores =
            filter->score(posts_->corpus, snapshot->scheme.dimensions[primary].target(), snapshot->inputs(primary));
    else
        project.read([&] {
            coldScores = headStart_.coldScores(project, *posts_, dataset);
            if (snapshot->embeddings && aidsOn(project).contains(Aid::ColdStart))
                addPriorScores(coldScores, *snapshot, dataset);
        });
    const std::size_t listed = 2 * toServe + spareCandidates;
    ml::Positions contenders;
    for (const sampling::Strategy& strategy : sampling::strategies()) {
        if (!strategy.priority || (!filter && coldScores.empty()))
            continue;
        auto& shortlist = snapshot->shortlists[strategy.goal];
        shortlist = sampling::shortlist(filter ? snapshot->scores.*strategy.priority : coldScores, fitted.taken,
                                        std::max(listed, QuickTurns::contendersPerGoal));
        contenders.append_range(shortlist | std::views::transform(&sampling::Candidate::post));
        shortlist.resize(std::min(shortlist.size(), listed));
        if (!filter)
            std::erase_if(shortlist, [](const sampling::Candidate& candidate) { return candidate.priority <= 0; });
    }
    if (filter)
        quickTurns_ =
            std::make_unique<QuickTurns>(snapshot, fitted.seen, std::move(fitted.trainingData), std::move(contenders));
    return last_ = snapshot;
}

void ActiveLearningCycle::TrainedTagger::update(ml::SpanDataset latest) {
    if (latest == dataset)
        return;
    std::optional<ml::FastTagger> trained = ml::FastTagger::train(latest);
    tagger = trained ? std::make_shared<const ml::FastTagger>(std::move(*trained)) : nullptr;
    dataset = std::move(latest);
}

void ActiveLearningCycle::readDeepPredictions(const Project& project, ModelSnapshot& snapshot) const {
    const std::string taggers = deepTaggersInUse(project);
    snapshot.deepTaggers = last_ && last_->deepTaggers && last_->deepTaggers->model.id == taggers
                               ? last_->deepTaggers
                               : DeepTaggers::load(project, taggers);

    snapshot.models.resize(snapshot.scheme.dimensions.size());
    const std::string inUse = deepModelInUse(project);
    const bool known = last_ && last_->deep && last_->deep->model().id == inUse && last_->posts == snapshot.posts &&
                       last_->scheme == snapshot.scheme;
    snapshot.deep = known ? last_->deep : DeepPredictions::load(project, inUse);
    for (std::size_t i = 0; snapshot.deep && i < snapshot.models.size(); ++i)
        snapshot.models[i].auxiliary = known ? last_->models[i].auxiliary
                                             : snapshot.deep->auxiliary(*snapshot.posts, snapshot.scheme.dimensions[i]);
}

void ActiveLearningCycle::trainReplacements(const Project& project, ModelSnapshot& snapshot,
                                            std::span<const TrainingData> trainingData,
                                            const Progress& progress) const {
    const std::optional<ml::PipelineSpec> method = filterMethod(project);
    for (std::size_t i = 0; method && i < trainingData.size(); ++i) {
        const ml::Dataset& dataset = trainingData[i].dataset;
        const auto earlier = last_ && i < last_->models.size() ? last_->models[i].replacement : nullptr;
        if (earlier && earlier->isTrainedOn(*posts_, *method, dataset))
            snapshot.models[i].replacement = earlier;
        else if (enoughToSuggest(dataset))
            snapshot.models[i].replacement =
                std::make_shared<ReplacementFilter>(project, posts_, *method, dataset, progress);
    }
}

} // namespace crivo
