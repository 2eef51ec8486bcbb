#include <QTest>

#include "core/ml/data/folds.h"
#include "core/ml/ensemble/self_training.h"
#include "core/ml/ensemble/toy_posts.h"
#include "core/ml/features/duplicates.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

/// Votes between two labels, from each voter's probability of label 1 for each post. The first voter breaks ties.
VoterProbabilities votersOf(const std::vector<std::vector<float>>& posts) {
    VoterProbabilities voters{firstPositions(posts.size()), Votes(3, Matrix(posts.size(), 2)), 0};
    for (std::size_t post = 0; post < posts.size(); ++post)
        for (std::size_t voter = 0; voter < 3; ++voter)
            voters.votes[voter].set(post, std::array{1 - posts[post][voter], posts[post][voter]});
    return voters;
}

/// People gave label 1 to one post in five.
Dataset imbalancedDataset() {
    Dataset dataset;
    for (std::size_t post = 1000; post < 1100; ++post)
        dataset.examples.push_back({post, {post % 5 == 0}});
    return dataset;
}

std::ptrdiff_t countOf(const std::vector<ml::Example>& pseudoLabels, int label) {
    return std::ranges::count(pseudoLabels, Choice{label}, &ml::Example::choice);
}

/// A rare label with the votes of two members: one that knows the true odds but overstates them, and one that guesses.
struct Simulation {
    ml::Dataset dataset{Kind::Single, 2, {}};
    Votes votes = Votes(2, Matrix(4000, 2));

    Simulation() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        std::normal_distribution<float> logOdds(-3, 1.5);
        const auto vote = [](float z) { return std::array{1 / (1 + std::exp(z)), 1 / (1 + std::exp(-z))}; };
        for (std::size_t post = 0; post < 4000; ++post) {
            const float z = logOdds(random);
            dataset.examples.push_back({post, {std::bernoulli_distribution(vote(z)[1])(random)}});
            votes[0].set(post, vote(2 * z + 5));
            votes[1].set(post, vote(logOdds(random)));
        }
    }
};

DeepSettings quickRounds() {
    DeepSettings options;
    options.selfTraining = {.rounds = 2, .patience = 2};
    return options;
}

} // namespace

class EnsembleTest : public QObject {
    Q_OBJECT

private slots:
    void byDefaultEachAnswerGoesToItsHighestRanks() {
        std::vector<std::vector<float>> posts;
        posts.reserve(400);
        for (int post = 0; post < 400; ++post)
            posts.emplace_back(3, float(post) / 1000); // No voter thinks the rare label likely.
        Dataset dataset = imbalancedDataset();
        dataset.pseudoLabels = pseudoLabel(votersOf(posts), dataset, {});
        QCOMPARE(countOf(dataset.pseudoLabels, 1), 5);
        QCOMPARE(countOf(dataset.pseudoLabels, 0), 20);
        for (const Example& example : dataset.pseudoLabels)
            QVERIFY(example.choice == Choice{1} ? example.post >= 395 : example.post < 20);
        QCOMPARE(pseudoLabel(votersOf(posts), dataset, {}).front().post, 394);

        posts.resize(50); // Hardly one of these is expected to have it.
        QCOMPARE(countOf(pseudoLabel(votersOf(posts), imbalancedDataset(), {}), 1), 0);
    }

    void aPseudoLabelTakesTwoConfidentVoters() {
        const VoterProbabilities voters =
            votersOf({{0.995F, 0.995F, 0.001F}, {0.995F, 0.98F, 0.98F}, {0.5F, 0.001F, 0.001F}});
        Dataset dataset = imbalancedDataset();
        dataset.pseudoLabels = pseudoLabel(voters, dataset, {.confidence = 0.99});
        QCOMPARE(positionsOf(dataset.pseudoLabels), Positions({2, 0}));
        QCOMPARE(dataset.pseudoLabels[1].choice, Choice{1});
        QVERIFY(pseudoLabel(voters, dataset, {.confidence = 0.99}).empty());
    }

    void theTieBreakerDecidesBetweenConfidentVoters() {
        VoterProbabilities voters = votersOf({{0.6F, 0.999F, 0.001F}});
        QCOMPARE(countOf(pseudoLabel(voters, imbalancedDataset(), {.quorum = 1, .confidence = 0.99}), 1), 1);
        voters.tieBreaker = -1;
        QVERIFY(
            pseudoLabel(voters, imbalancedDataset(), {.quorum = 1, .confidence = 0.99, .protectRare = false}).empty());
    }

    void theRareLabelKeepsItsShareOfPseudoLabels() {
        std::vector<std::vector<float>> posts(200, {0, 0, 0});
        posts[7] = posts[8] = {0.995F, 0.995F, 0.5F};
        const auto pseudoLabels = pseudoLabel(votersOf(posts), imbalancedDataset(), {.confidence = 0.99});
        QCOMPARE(countOf(pseudoLabels, 1), 2);
        QCOMPARE(countOf(pseudoLabels, 0), 8);
        QCOMPARE(
            countOf(pseudoLabel(votersOf(posts), imbalancedDataset(), {.confidence = 0.99, .protectRare = false}), 0),
            25);
    }

    void theCombinationIgnoresNoiseAndCalibrates() {
        const Simulation simulation;
        const Combination combination(simulation.dataset, simulation.votes, simulation.votes);
        QVERIFY(std::abs(combination.weights()[0] - 0.5) < 0.1);
        QVERIFY(combination.weights()[1] >= 0 && combination.weights()[1] < 0.1);
        double expected = 0;
        bool wonWithLessThanHalf = false;
        const Predictions predictions = combination.predict(simulation.votes);
        for (std::size_t post = 0; post < predictions.size(); ++post) {
            const auto [choice, probabilities] = predictions[post];
            expected += probabilities[1];
            wonWithLessThanHalf = wonWithLessThanHalf || (choice == Choice{1} && probabilities[1] < 0.35F);
        }
        QVERIFY(std::abs(expected / double(countOf(simulation.dataset.examples, 1)) - 1) < 0.02);
        QVERIFY(wonWithLessThanHalf);
    }

    void positivesFoundBySearchDoNotInflateProbabilities() {
        Simulation simulation;
        // Beyond the first 2,000 posts, only the positives stay, as picked examples.
        auto& examples = simulation.dataset.examples;
        const auto truth = double(countOf(examples, 1));
        std::erase_if(examples,
                      [](const auto& example) { return example.post >= 2000 && example.choice == Choice{0}; });
        for (ml::Example& example : examples)
            example.picked = example.post >= 2000;
        const Votes heldOut = {simulation.votes[0].select(positionsOf(examples))};
        double expected = 0;
        const Predictions predictions =
            Combination(simulation.dataset, heldOut, {simulation.votes[0]}).predict({simulation.votes[0]});
        for (std::size_t post = 0; post < predictions.size(); ++post)
            expected += predictions.probabilities[post][1];
        QVERIFY(std::abs(expected / truth - 1) < 0.15);
    }

    void copiesOfATextShareAFold() {
        toy::Posts posts(60, Kind::Single, 1);
        std::copy_n(posts.texts.begin(), 30, posts.texts.begin() + 30);
        Corpus corpus;
        for (const std::string& text : posts.texts)
            corpus.add(text);
        Dataset dataset = posts.dataset(60);
        for (std::size_t post = 0; const std::size_t group : groupDuplicates(corpus, DuplicateKind::Exact))
            dataset.examples[post++].group = group;
        const std::vector<int> folds = assignFolds(dataset, 3, 0);
        QVERIFY(std::equal(folds.begin(), folds.begin() + 30, folds.begin() + 30));
        QCOMPARE(std::ranges::count(folds, 2), 20);
    }

    void learnsEveryKindWithoutAnEncoderAndSaysSo() {
        for (const Kind kind : {Kind::Single, Kind::Multi, Kind::Ordinal, Kind::Interval}) {
            const auto model = toy::Posts(400, kind, 1).train(120, {});
            QCOMPARE(model->report().members, std::vector<std::string>({"filter", "propagation"}));
            QCOMPARE(model->report().notices.size(), 1);
            QCOMPARE_GT(toy::Posts(100, kind, 2).score(*model), 0.9);
        }
    }

    void propagationLearnsOnItsOwn() {
        for (const PropagationOptions& propagation :
             {PropagationOptions{}, {.spreading = false}, {.space = GraphSpace::HiddenLayer}}) {
            const DeepSettings options{
                .members = {"propagation"}, .wordVectors = {.epochs = 60}, .propagation = propagation};
            QCOMPARE_GT(toy::Posts(100, Kind::Single, 2).score(*toy::Posts(400, Kind::Single, 1).train(45, options)),
                        0.9);
        }
    }

    void heldOutScoresOfRandomLabelsStayAtChance() {
        toy::Posts posts(500, Kind::Single, 1);
        posts.truth = toy::Posts(500, Kind::Single, 2).truth;
        const auto model = posts.train(240, quickRounds());
        QCOMPARE(model->report().rounds.size(), 3);
        for (const SelfTrainingRound& round : model->report().rounds)
            QCOMPARE_LT(round.combined.macroF1, 0.45);
    }

    void keepsTheRoundWithTheLowestLoss() {
        toy::Posts posts(400, Kind::Single, 1);
        std::fill_n(posts.truth.begin(), 15, Choice{1});
        DeepSettings options = quickRounds();
        const auto model = posts.train(90, options);
        const EnsembleReport& report = model->report();
        QVERIFY(report.rounds.back().pseudoLabels > 0);
        QCOMPARE(report.heldOutVotes[1].rows(), 90);
        for (const SelfTrainingRound& round : report.rounds)
            QCOMPARE_GE(round.combined.loss, report.rounds[report.kept].combined.loss);
        options.selfTraining.rounds = int(report.kept);
        QCOMPARE(model->votes(posts.posts()), posts.train(90, options)->votes(posts.posts()));
    }

    void leavesATaskWithOneAnswerUntrained() {
        const toy::Posts posts(100, Kind::Single, 1);
        ml::Dataset dull = posts.dataset(50);
        for (ml::Example& example : dull.examples)
            example.choice = {0};
        const Ensembles models = trainEnsembles(std::vector{dull, posts.dataset(0), posts.dataset(50)}, {});
        QVERIFY(models[0].votes(posts.posts()).empty() && models[1].votes(posts.posts()).empty());
        QCOMPARE(models[2].predict(posts.posts()).size(), 100);
        QVERIFY(!trainEnsembles(std::vector{Dataset{Kind::Single, toy::topics}}, {}).front().trained());
    }

    void aSavedModelPredictsTheSameUnlessDamaged() {
        const toy::Posts posts(200, Kind::Multi, 1);
        const Ensembles saved = trainEnsembles(std::vector{posts.dataset(80)},
                                               {.deep = {.propagation = {.space = GraphSpace::HiddenLayer}}});
        const toy::Folder folder;
        saveEnsembles(folder.path() / "members", saved);
        const Ensembles loaded = loadEnsembles(folder.path() / "members", {});
        QCOMPARE(loaded[0].votes(posts.posts()), saved[0].votes(posts.posts()));
        QCOMPARE(loaded[0].predict(posts.posts()).probabilities, saved[0].predict(posts.posts()).probabilities);
        std::filesystem::resize_file(folder.path() / "members", 1000);
        QVERIFY_THROWS_EXCEPTION(Error, loadEnsembles(folder.path() / "members", {}));
    }

    void progressOnlyGrowsAndCanCancel() {
        const toy::Posts posts(200, Kind::Single, 1);
        const std::vector datasets = {posts.dataset(60), posts.dataset(30)};
        double last = 0;
        bool grew = true;
        const Progress watch = [&](double share) { grew = grew && share >= std::exchange(last, share) - 1e-9; };
        trainEnsembles(datasets, {.progress = watch, .deep = quickRounds()});
        QVERIFY(grew && last == 1);
        QVERIFY_THROWS_EXCEPTION(Cancelled, trainEnsembles(datasets, {.progress = [](double) { throw Cancelled(); }}));
    }

    void refusesOptionsThatMakeNoSense() {
        const toy::Posts posts(30, Kind::Single, 1);
        for (const DeepSettings& options :
             {DeepSettings{.members = {"oracle"}}, {.members = {"gan-bert"}}, {.folds = 1}, {.cnn = {.widths = {}}}})
            QVERIFY_THROWS_EXCEPTION(Error, posts.train(30, options));
    }
};

QTEST_GUILESS_MAIN(EnsembleTest)
#include "ensemble_test.moc"
