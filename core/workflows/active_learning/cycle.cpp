#include "core/workflows/active_learning/cycle.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/workflows/active_learning/deep_predictions.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// Long enough to reach past a flood of near-copies.
constexpr std::size_t spareCandidates = 1000;

/// A suggestion is no help before three examples differ from the commonest answer, and it costs a blind label.
bool enoughToSuggest(const ml::Dataset& dataset) {
    std::map<Choice, std::size_t> counts;
    std::size_t commonest = 0;
    for (const ml::Example& example : dataset.examples)
        commonest = std::max(commonest, ++counts[example.choice]);
    return dataset.examples.size() - commonest >= 3;
}

} // namespace

std::shared_ptr<const ModelSnapshot> ActiveLearningCycle::update(Project& project, std::size_t toServe,
                                                                 const Progress& progress) {
    auto snapshot = std::make_shared<ModelSnapshot>();
    std::vector<TrainingData> trainingData;
    std::vector<std::size_t> taken;
    std::size_t primary = 0;
    project.read([&] {
        if (posts_ && !posts_->holdsFor(project))
            trainers_.clear();
        posts_ = readCorpus(project, progress);
        snapshot->scheme = project.scheme();
        snapshot->posts = posts_;
        snapshot->embeddings = embeddings_.update(project, posts_);
        readDeepPredictions(project, *snapshot);
        trainingData = readTrainingData(project, *posts_, project.settings().learnUntil);
        snapshot->aids = headStart_.extend(project, *posts_, trainingData, snapshot->embeddings,
                                           std::bind_front(&PostEmbeddings::of, &embeddings_), progress);
        taken = posts_->positionsOf(db::takenPosts(project.file()));
        primary = snapshot->scheme.primary();
    });

    progress(1);
    for (const Dimension& dimension : snapshot->scheme.dimensions)
        trainers_.try_emplace(dimension.id);
    inParallel(trainingData.size(), [&](std::size_t dimension) {
        const ml::Dataset& dataset = trainingData[dimension].dataset;
        ModelSnapshot::Model& model = snapshot->models[dimension];
        model.examples = dataset.examples.size();
        model.filter = trainers_.at(snapshot->scheme.dimensions[dimension].id)
                           .fit(posts_->corpus, dataset, snapshot->inputs(dimension));
        model.suggests = model.filter && enoughToSuggest(dataset);
    });

    const auto& filter = snapshot->models[primary].filter;
    std::span<const float> coldScores;
    if (filter)
        snapshot->scores =
            filter->score(posts_->corpus, snapshot->scheme.dimensions[primary].target(), snapshot->inputs(primary));
    else
        project.read([&] { coldScores = headStart_.coldScores(project, *posts_, trainingData[primary].dataset); });
    for (const sampling::Strategy& strategy : sampling::strategies()) {
        if (!strategy.priority || (!filter && coldScores.empty()))
            continue;
        auto& shortlist = snapshot->shortlists[strategy.goal];
        shortlist = sampling::shortlist(filter ? snapshot->scores.*strategy.priority : coldScores, taken,
                                        2 * toServe + spareCandidates);
        if (!filter)
            std::erase_if(shortlist, [](const sampling::Candidate& candidate) { return candidate.priority <= 0; });
    }
    return last_ = snapshot;
}

void ActiveLearningCycle::readDeepPredictions(const Project& project, ModelSnapshot& snapshot) const {
    snapshot.models.resize(snapshot.scheme.dimensions.size());
    const std::string inUse = deepModelInUse(project);
    const bool known = last_ && last_->deep && last_->deep->model().id == inUse && last_->posts == snapshot.posts &&
                       last_->scheme == snapshot.scheme;
    snapshot.deep = known ? last_->deep : DeepPredictions::load(project, inUse);
    for (std::size_t i = 0; snapshot.deep && i < snapshot.models.size(); ++i)
        snapshot.models[i].auxiliary = known ? last_->models[i].auxiliary
                                             : snapshot.deep->auxiliary(*snapshot.posts, snapshot.scheme.dimensions[i]);
}

} // namespace crivo
