#include "core/project/learner.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/project/deep/deep_reading.h"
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

std::shared_ptr<const Outlook> Learner::update(Project& project, std::size_t toServe, const Progress& progress) {
    auto outlook = std::make_shared<Outlook>();
    std::vector<TrainingData> trainingData;
    std::vector<std::size_t> taken;
    std::size_t leading = 0;
    project.read([&] {
        if (posts_ && !posts_->holdsFor(project))
            trainers_.clear();
        posts_ = readCorpus(project, progress);
        outlook->scheme = project.scheme();
        outlook->posts = posts_;
        outlook->embeddings = embeddings_.update(project, posts_);
        readDeepPredictions(project, *outlook);
        trainingData = readTrainingData(project, *posts_, project.settings().learnUntil);
        outlook->aids = headStart_.extend(project, *posts_, trainingData, outlook->embeddings,
                                          std::bind_front(&PostEmbeddings::of, &embeddings_), progress);
        taken = posts_->positionsOf(db::takenPosts(project.file()));
        leading = outlook->scheme.leading();
    });

    progress(1);
    for (const Dimension& dimension : outlook->scheme.dimensions)
        trainers_.try_emplace(dimension.id);
    inParallel(trainingData.size(), [&](std::size_t dimension) {
        const ml::Dataset& dataset = trainingData[dimension].dataset;
        Outlook::Model& model = outlook->models[dimension];
        model.examples = dataset.examples.size();
        model.filter = trainers_.at(outlook->scheme.dimensions[dimension].id)
                           .fit(posts_->corpus, dataset, outlook->inputs(dimension));
        model.suggests = model.filter && enoughToSuggest(dataset);
    });

    const auto& filter = outlook->models[leading].filter;
    std::span<const float> coldScores;
    if (filter)
        outlook->scores =
            filter->score(posts_->corpus, outlook->scheme.dimensions[leading].sought(), outlook->inputs(leading));
    else
        project.read([&] { coldScores = headStart_.coldScores(project, *posts_, trainingData[leading].dataset); });
    for (const sampling::Strategy& strategy : sampling::strategies()) {
        if (!strategy.priority || (!filter && coldScores.empty()))
            continue;
        auto& shortlist = outlook->shortlists[strategy.goal];
        shortlist = sampling::shortlist(filter ? outlook->scores.*strategy.priority : coldScores, taken,
                                        2 * toServe + spareCandidates);
        if (!filter)
            std::erase_if(shortlist, [](const sampling::Candidate& candidate) { return candidate.priority <= 0; });
    }
    return last_ = outlook;
}

void Learner::readDeepPredictions(const Project& project, Outlook& outlook) const {
    outlook.models.resize(outlook.scheme.dimensions.size());
    const std::string inUse = deepModelInUse(project);
    const bool known = last_ && last_->deep && last_->deep->model().id == inUse && last_->posts == outlook.posts &&
                       last_->scheme == outlook.scheme;
    outlook.deep = known ? last_->deep : DeepReading::load(project, inUse);
    for (std::size_t i = 0; outlook.deep && i < outlook.models.size(); ++i)
        outlook.models[i].auxiliary =
            known ? last_->models[i].auxiliary : outlook.deep->auxiliary(*outlook.posts, outlook.scheme.dimensions[i]);
}

} // namespace crivo
