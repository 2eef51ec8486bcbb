#include "core/workflows/training/deep_run.h"

#include <QDateTime>
#include <algorithm>
#include <random>

#include "core/ml/filter/learning_curve.h"
#include "core/project/votes.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/head_start/extras.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/outside_posts.h"
#include "db/posts.h"

namespace crivo {
namespace {

using ml::Positions;

/// Some of the project's posts, in the form that the ensemble takes.
struct Excerpt {
    std::vector<std::string> ids;
    std::vector<std::string> texts;
    std::vector<std::string> parents;
    std::unordered_map<std::size_t, std::size_t> rowOfPost;

    /// The row of a post, which is read if need be.
    std::size_t add(const Project& project, const PostCorpus& posts, std::size_t position) {
        const auto [row, isNew] = rowOfPost.try_emplace(position, texts.size());
        if (isNew) {
            Post post = db::readPost(project.file(), posts.keys[position]).value_or(Post());
            parents.push_back(parentText(project, post));
            ids.push_back(std::move(post.id));
            texts.push_back(std::move(post.text));
        }
        return row->second;
    }

    std::size_t add(std::string text) {
        ids.emplace_back();
        parents.emplace_back();
        texts.push_back(std::move(text));
        return texts.size() - 1;
    }
};

/// All that a run reads of the project, at one moment.
struct Material {
    std::vector<TrainingData> trainingData;
    std::vector<ml::Dataset> datasets; ///< The same, in rows of `training`.
    Excerpt training;
    std::size_t undrawn = 0;
    Excerpt scored; ///< First the posts that the finished model has to read, then those with only held-out votes.
    std::size_t toRead = 0;
};

Material gather(const Project& project, const ModelSnapshot& snapshot, const ml::DeepSettings& options,
                const Progress& progress) {
    const PostCorpus& posts = *snapshot.posts;
    if (project.scheme() != snapshot.scheme)
        throw Error(Message::tr("The scheme changed as training began. Train again."));
    Material material{readTrainingData(project, posts, project.settings().learnUntil)};
    Excerpt& training = material.training;
    std::map<std::size_t, std::size_t> answered; // How many dimensions, by labelled post.
    for (const TrainingData& source : material.trainingData) {
        ml::Dataset& dataset = material.datasets.emplace_back(source.dataset);
        for (ml::Example& example : dataset.examples) {
            ++answered[example.post];
            example.post = training.add(project, posts, example.post);
        }
        if (options.aids.empty() || dataset.examples.empty())
            continue;
        for (auto& [text, choice, weight, origin] : trainingAugmentation(
                 project, posts, material.datasets.size() - 1, source.dataset, options.aids, options.seed, progress))
            dataset.augmented.push_back({training.add(std::move(text)), choice, weight,
                                         origin ? std::optional(training.add(project, posts, *origin)) : std::nullopt});
    }

    Positions unlabelled = ml::firstPositions(posts.keys.size());
    std::erase_if(unlabelled, [&](std::size_t post) { return answered.contains(post); });
    Positions drawn;
    std::ranges::sample(unlabelled, std::back_inserter(drawn), std::ptrdiff_t(options.unlabelled),
                        std::mt19937_64(options.seed));
    for (const std::size_t post : drawn)
        training.add(project, posts, post);
    material.undrawn = unlabelled.size() - drawn.size();

    const auto asked =
        std::ranges::count_if(material.datasets, [](const ml::Dataset& dataset) { return !dataset.examples.empty(); });
    for (const std::size_t post : mostPromising(snapshot, std::move(unlabelled), options.scored))
        material.scored.add(project, posts, post);
    for (const auto& [post, dimensions] : answered)
        if (std::cmp_less(dimensions, asked))
            material.scored.add(project, posts, post);
    material.toRead = material.scored.texts.size();
    for (const auto& [post, dimensions] : answered)
        material.scored.add(project, posts, post);
    return material;
}

DeepModel::Part summarize(const Dimension& dimension, const ml::Dataset& dataset, const ml::DimensionReport& report) {
    const auto standing = [](const ml::HeldOutScore& score) { return ml::Metrics{score.metrics.macroF1, score.loss}; };
    DeepModel::Part part{.dimension = dimension.id,
                         .examples = dataset.examples.size(),
                         .tested = ml::testSetOf(dataset).examples.size(),
                         .fair = report.fair,
                         .kept = report.kept};
    for (const Label& label : dimension.labels)
        part.labels.push_back(static_cast<std::int64_t>(label.id));
    for (const ml::SelfTrainingRound& round : report.rounds) {
        part.rounds.push_back({round.pseudoLabels, {}, standing(round.combined)});
        std::ranges::transform(round.members, std::back_inserter(part.rounds.back().members), standing);
    }
    std::ranges::copy(report.combination.weights(), std::back_inserter(part.weights));
    return part;
}

/// The finished model's votes, with the held-out ones in their place on the dataset's examples.
DeepVotes::Part collect(const ml::Votes& finished, const ml::DimensionReport& report, const ml::Dataset& dataset,
                        const Excerpt& scored) {
    ml::Votes votes(finished.size(), ml::Matrix(scored.ids.size(), dataset.labels));
    for (std::size_t member = 0; member < votes.size(); ++member) {
        std::ranges::copy(finished[member].values(), votes[member].values().begin());
        for (std::size_t i = 0; i < dataset.examples.size(); ++i)
            votes[member].set(scored.rowOfPost.at(dataset.examples[i].post), report.heldOut[member][i]);
    }
    DeepVotes::Part part;
    part.store(votes);
    for (const std::size_t i : ml::testSetOf(dataset).examples)
        part.tests.push_back({std::uint32_t(scored.rowOfPost.at(dataset.examples[i].post)), dataset.examples[i].choice,
                              report.rounds[report.kept].combined.predictions[i].choice});
    return part;
}

/// Cross-validates the filter with the run's advice, and with that in use.
void challenge(DeepRun& run, const ModelSnapshot& snapshot, const Material& material) {
    std::vector<std::optional<PostKey>> keys(run.votes.posts.size());
    for (const auto& [post, row] : material.scored.rowOfPost)
        keys[row] = snapshot.posts->keys[post];
    const DeepPredictions reading(run.model, run.votes, std::move(keys));

    std::vector<ml::PromotionTest> contests;
    for (DeepModel::Part& part : run.model.parts) {
        const std::size_t dimension = snapshot.scheme.positionOf(part.dimension).value();
        const ml::Dataset& dataset = material.trainingData[dimension].dataset;
        ml::FilterTrainer trainer;
        const auto heldOut = [&](const ml::SideInputs& inputs) {
            return trainer.crossValidate(snapshot.posts->corpus, dataset, dataset.examples.size(), inputs).value();
        };
        const auto auxiliary = reading.auxiliary(*snapshot.posts, snapshot.scheme.dimensions[dimension]);
        const auto holder = heldOut(snapshot.inputs(dimension));
        contests.push_back(
            part.contest = ml::testPromotion(dataset, heldOut({snapshot.embeddings.get(), auxiliary.get()}), holder));
    }
    run.model.tookOver = ml::isNoWorse(contests);
}

} // namespace

DeepRun runEnsemble(Project& project, const ml::DeepSettings& options, const ml::Engine& engine,
                    const Progress& progress) {
    ModelSnapshot snapshot = *ActiveLearningCycle().update(project);
    const Material material =
        project.read([&] { return gather(project, snapshot, options, ml::part(progress, 0, 0.02)); });
    if (std::ranges::none_of(material.datasets, ml::hasEnough))
        throw Error(
            Message::tr("There are too few labels to train on. Label at least 12 posts, with two different answers."));

    // Reading a post takes about a sixth as long as learning from one.
    const auto labelled = double(material.scored.texts.size() - material.toRead);
    const double trained = std::max(0.3, (labelled + 1000) / (labelled + 1000 + double(material.toRead) / 6));
    DeepRun run{ml::Ensemble::train({material.training.texts, material.training.parents, material.undrawn},
                                    material.datasets, options, engine, ml::part(progress, 0.02, 0.98 * trained))};
    const Excerpt& scored = material.scored;
    const auto verdicts = run.ensemble.predict(
        {std::span(scored.texts).first(material.toRead), std::span(scored.parents).first(material.toRead)},
        ml::part(progress, 0.98 * trained, 0.99));

    const ml::EnsembleReport& report = run.ensemble.report();
    run.model = {.time = QDateTime::currentMSecsSinceEpoch(), .members = report.members, .notices = report.notices};
    run.votes.posts = scored.ids;
    for (std::size_t i = 0; i < report.dimensions.size(); ++i) {
        const Dimension& dimension = snapshot.scheme.dimensions[i];
        if (report.dimensions[i].trained()) {
            run.model.parts.push_back(summarize(dimension, material.trainingData[i].dataset, report.dimensions[i]));
            run.votes.parts.push_back(
                collect(verdicts[i].votes, report.dimensions[i], material.trainingData[i].dataset, scored));
        } else if (!dimension.retired) {
            run.model.notices.push_back(Message::tr("“%1” has too few labels so far, and is left to the filter.")
                                            .arg(QString::fromStdString(dimension.name))
                                            .toStdString());
        }
    }
    if (run.model.parts.empty())
        throw Error(Message::tr("The labelled posts are nearly all copies of one text. Label more posts."));

    // Training has embedded the labelled posts, and the model in use is to have them too.
    if (engine.cache)
        snapshot.embeddings = std::make_shared<ml::Embeddings>(engine.cache->view(snapshot.posts->texts));
    challenge(run, snapshot, material);
    return run;
}

DeepVotes votesOf(const ml::Ensemble& ensemble, const ml::PostTexts& posts, const Progress& progress) {
    DeepVotes votes;
    for (const ml::EnsembleVerdicts& verdicts : ensemble.predict(posts, progress))
        if (!verdicts.votes.empty())
            votes.parts.emplace_back().store(verdicts.votes);
    return votes;
}

} // namespace crivo
