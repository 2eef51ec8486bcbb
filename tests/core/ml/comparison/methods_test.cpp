#include <QTest>

#include "core/ml/augmentation/geometry.h"
#include "core/ml/augmentation/resampling.h"
#include "core/ml/comparison/toy_data.h"
#include "core/ml/evaluation/post_processing.h"
#include "core/ml/features/bag_of_words.h"
#include "core/ml/models/hyperplane.h"
#include "core/ml/models/tree.h"
#include "core/ml/pipeline/pipeline.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

/// Every classic method, and every addition. The costly methods get fewer trees and units, to keep the tests quick.
std::vector<PipelineSpec> everyPipeline() {
    std::vector<PipelineSpec> specs;
    for (const ModelType& method : modelTypes())
        if (!method.inTrainer)
            specs.push_back(parsePipeline(method.name));
    for (const PipelineStep& addition : pipelineSteps())
        specs.push_back(parsePipeline("lr+" + addition.name));
    specs.push_back(parsePipeline("filter+ros"));
    const Hyperparameters small{{"trees", 12}, {"rounds", 25}, {"width", 64}, {"epochs", 60}};
    for (PipelineSpec& spec : specs)
        for (ParameterRange& parameter : spec.model.parameters)
            if (small.contains(parameter.name))
                parameter.grid = {small.at(parameter.name)};
    return specs;
}

ComparisonData toyScale(std::size_t posts, int labels, bool shuffled = false) {
    ComparisonData data = toyData(posts, labels, shuffled);
    for (int label = 0; label < labels; ++label)
        data.values.push_back(label);
    return data;
}

struct Examples {
    SparseMatrix rows;
    std::vector<int> labels;
};

Examples randomExamples(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    Matrix dense(count, 12);
    std::vector<int> labels;
    for (std::size_t row = 0; row < count; ++row) {
        for (float& value : dense[row])
            value = random() % 3 == 0 ? std::uniform_real_distribution(0.1F, 3.0F)(random) : 0;
        labels.push_back(dense[row][0] + dense[row][1] > 1.5F + float(random() % 2) ? 1 : 0);
    }
    return {SparseMatrix(dense), labels};
}

Matrix denseOf(const SparseMatrix& rows) {
    Matrix dense(rows.size(), rows.width());
    forEachDense(rows, [&](std::size_t row, std::span<const float> values) { dense.set(row, values); });
    return dense;
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodLearnsTwoLabelsOrMore() {
        for (const int labels : {2, 4}) {
            for (const MethodResult& result : compareOn(toyScale(300, labels), everyPipeline()).results) {
                QVERIFY2(result.failure.empty(), result.failure.c_str());
                const bool weak = result.name == "rf-regression" || result.name == "gnb" || result.name == "adaboost";
                const double least = weak ? 1.0 / labels + 0.15 : 0.7;
                QVERIFY2(result.name == "majority" ? result.mcc == 0 : result.macroF1() > least,
                         fmt::format("{} {} {}", result.name, labels, result.macroF1()).c_str());
            }
        }
    }

    void everyMethodIsAtChanceOnShuffledLabels() {
        // Each post is there twice, so a method would score if copies were parted, or if it saw its test fold.
        ComparisonData data = toyScale(200, 2, true);
        for (std::size_t post = 0; post < 200; ++post)
            data.posts.push_back(data.posts[post]);
        for (const MethodResult& result : compareOn(data, everyPipeline()).results)
            QVERIFY2(std::abs(result.mcc) < 0.2 && std::abs(*result.auc - 0.5) < 0.13, result.name.c_str());

        for (std::size_t post = 0; post < data.posts.size(); ++post)
            data.posts[post].group = post;
        QVERIFY(compareOn(data, {parsePipeline("lr")}).results.front().mcc > 0.4);
    }

    void everyMethodIsRestoredExactly() {
        const ComparisonData data = toyScale(90, 3);
        const CrossValidation validation(data);
        const Fold& fold = validation.folds().front();
        for (const PipelineSpec& spec : everyPipeline()) {
            const auto trained = makeClassifier(spec, validation.setup(fold));
            trained->fit(fold.training, {});
            const auto restored = makeClassifier(spec, validation.setup(fold));
            Archive::read({}, Archive::write({}, fieldsOf(*trained)), fieldsOf(*restored));
            QVERIFY2(
                restored->predict(fold.test.posts).probabilities == trained->predict(fold.test.posts).probabilities,
                spec.name.c_str());
            QCOMPARE(restored->predict(fold.test.posts).choices, trained->predict(fold.test.posts).choices);
        }
    }

    void everyMethodCopesWithNoWordsAndAnUnusedLabel() {
        ComparisonData data = toyScale(12, 2);
        data.labels.emplace_back("unused");
        data.values.push_back(2);
        for (std::size_t post = 0; ComparedPost& sample : data.posts) {
            sample.text = Text("?!");
            sample.trainingLabel = sample.truth = post++ % 4 == 0 ? 1 : 0;
        }
        for (const MethodResult& result : compareOn(data, everyPipeline()).results) {
            QVERIFY2(result.failure.empty(), (result.name + result.failure).c_str());
            QVERIFY2(result.confusion[0][2] + result.confusion[1][2] == 0, result.name.c_str());
        }
    }

    void linearModelsReachTheirOptimum() {
        const Examples examples = randomExamples(200, 1);
        for (const Loss loss : {Loss::Logistic, Loss::SquaredHinge}) {
            Hyperplane plane;
            for (const float cost : {0.05F, 1.0F}) {
                plane.fit(examples.rows, examples.labels, 1, std::vector(200, cost), loss, {.labels = 2});
                // The primal's gradient vanishes where the weights are the sum of what the examples pull.
                std::vector<float> pull(12);
                for (std::size_t i = 0; i < 200; ++i) {
                    const float sign = examples.labels[i] == 1 ? 1 : -1;
                    const float lead = sign * plane.margin(examples.rows[i]);
                    addTo(pull, examples.rows[i],
                          cost * sign *
                              (loss == Loss::Logistic ? 1 / (1 + std::exp(lead)) : 2 * std::max(0.0F, 1 - lead)));
                }
                for (std::uint32_t column = 0; column < 12; ++column)
                    QCOMPARE_LT(std::abs(plane.margin(std::array{SparseMatrix::Entry{column, 1}}) - plane.margin({}) -
                                         pull[column]),
                                cost * 200 * 0.02);
            }
        }
    }

    void aStumpFindsTheBestOfAllCuts() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Examples examples = randomExamples(60, seed);
            const Matrix dense = denseOf(examples.rows);
            double best = 0;
            for (std::size_t cell = 0; cell < dense.values().size(); ++cell) {
                std::array<std::array<double, 2>, 2> sides{};
                for (std::size_t row = 0; row < 60; ++row)
                    ++sides[dense[row][cell % 12] > dense.values()[cell]][examples.labels[row]];
                double purity = 0;
                for (const auto [no, yes] : sides)
                    purity += (no * no + yes * yes) / std::max(no + yes, 1.0);
                best = std::max(best, purity);
            }
            const Tree stump(TreeData(examples.rows, examples.labels), std::vector(60, 1.0F), {.depth = 1},
                             {.labels = 2}, seed);
            double purity = 0;
            for (std::size_t row = 0; row < 60; ++row)
                purity += stump.shares(dense[row])[examples.labels[row]];
            QCOMPARE_LT(std::abs(purity - best), 1e-3);
        }
    }

    void neighboursAreTheNearest() {
        const SparseMatrix rows = randomExamples(80, 2).rows;
        const Matrix dense = denseOf(rows);
        const Positions all = ml::firstPositions(80);
        const std::vector<Positions> found = nearest(rows, all, all, 3, {});
        for (const std::size_t row : all) {
            const auto distance = [&](std::size_t other) {
                double sum = other == row ? 1e9 : 0;
                for (std::size_t column = 0; column < 12; ++column)
                    sum += std::pow(dense[row][column] - dense[other][column], 2);
                return sum;
            };
            Positions order = all;
            std::ranges::sort(order, {}, distance);
            for (std::size_t i = 0; i < 3; ++i)
                QCOMPARE_LT(std::abs(distance(found[row][i]) - distance(order[i])), 1e-4);
        }
    }

    void resamplersEvenTheLabelsOutAndKeepTheOriginals() {
        const Examples original = randomExamples(300, 3);
        const std::vector<int> before = countLabels(original.labels, 2);
        const ml::Setup setup{.labels = 2};
        QCOMPARE(countLabels(select(original.labels, oversample(original.labels, setup)), 2),
                 std::vector(2, before[0]));
        QCOMPARE(countLabels(select(original.labels, undersample(original.labels, setup)), 2),
                 std::vector(2, before[1]));
        for (const auto synthesize : {smote, borderlineSmote, svmSmote, kMeansSmote, adasyn}) {
            Examples grown = original;
            synthesize(grown.rows, grown.labels, setup);
            QCOMPARE(countLabels(grown.labels, 2), std::vector(2, before[0]));
            QVERIFY(denseOf(grown.rows.select(ml::firstPositions(300))) == denseOf(original.rows));
            // The minority lies beyond a plane, and so does whatever is between two of it.
            const Matrix dense = denseOf(grown.rows);
            for (std::size_t row = 300; synthesize != svmSmote && row < dense.rows(); ++row)
                QCOMPARE_GT(dense[row][0] + dense[row][1], 1.5F);
        }
    }

    void pairsAreFrequentAndDominantInAMinority() {
        const std::vector<std::pair<Text, int>> posts{
            {Text("go home now"), 1}, {Text("home, you go"), 1}, {Text("now you"), 1}, {Text("go now"), 0},
            {Text("nice day"), 0},    {Text("a nice day"), 0},   {Text("you now"), 0}, {Text("go home"), 0}};
        Dataset dataset;
        for (const auto& [text, label] : posts)
            dataset.add(&text, {label});
        Pairs pairs;
        pairs.fit(dataset.texts(), dataset.classes(), 2, 0, 0.6);
        QCOMPARE(pairs.in(Text("home is where you go now, nice day")).size(), 1U);
        QCOMPARE(pairs.in(Text("go home"), 1).size(), 1U);
        QVERIFY(pairs.in(Text("go home"), 0).empty());
        pairs.fit(dataset.texts(), dataset.classes(), 2, 0, 0.7);
        QVERIFY(pairs.in(Text("go home")).empty());
        pairs.fit(dataset.texts(), dataset.classes(), 2, 0.5, 0.6);
        QVERIFY(pairs.in(Text("go home")).empty());
    }

    void calibrationAndThresholdCorrectABiasedModel() {
        Random random = ml::Setup{.seed = 5}.random();
        Matrix said(4000, 2);
        Dataset truth{Kind::Single, 2};
        for (std::size_t post = 0; post < said.rows(); ++post) {
            const float p = std::uniform_real_distribution(0.02F, 0.98F)(random);
            truth.add(nullptr, {std::bernoulli_distribution(p)(random)});
            said[post][1] = p / (p + 20 * (1 - p));
            said[post][0] = 1 - said[post][1];
        }
        const Predictions even = fromProbabilities(Matrix(2, {20.0F / 21, 1.0F / 21}));
        QCOMPARE_LT(std::abs(PostProcessing(truth, said, {{"calibrate", 1}})(even).probabilities[0][1] - 0.5), 0.04);
        QCOMPARE_LT(evaluate(truth, fromProbabilities(said)).macroF1, 0.45);
        QCOMPARE_GT(evaluate(truth, PostProcessing(truth, said, {{"threshold", 1}})(fromProbabilities(said))).macroF1,
                    0.72);
    }

    void bayesianSearchClosesInOnTheBest() {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            BayesianSearch search(
                {{"C", {1}, ParameterRange::Scale::Log, 0.001, 1000}, {"x", {0}, ParameterRange::Scale::Linear, 0, 6}},
                seed);
            double best = -100;
            for (int trial = 0; trial < 22; ++trial) {
                const Hyperparameters settings = search.propose().value();
                const double score = -std::hypot(std::log10(settings.at("C")) - 1.7, settings.at("x") - 4);
                best = std::max(best, score);
                search.observe(score);
            }
            QCOMPARE_GT(best, -0.3); // As many blind draws get this near one time in six.
        }
        ComparisonData data = toyData(90, 2);
        data.protocol.search = {SearchOptions::Kind::Bayes, 0.02};
        QCOMPARE_GT(compareOn(data, {parsePipeline("svm")}).results.front().macroF1(), 0.8);
    }

    void aModelOfOneLabelAnswersMultipleChoice() {
        const std::vector texts{Text("red"),   Text("blue"),    Text("red blue"),
                                Text("green"), Text("red too"), Text("blue too")};
        const Dataset dataset{
            Kind::Multi, 2, {{0, {0}}, {1, {1}}, {2, {0, 1}}, {3, {}}, {4, {0}}, {5, {1}}}, {}, postsOf(texts)};
        const auto model = makeClassifier(parsePipeline("tree"), ml::Setup().fittedTo(dataset));
        model->fit(dataset, {});
        QVERIFY(model->predict({select(dataset.posts.texts, Positions{0, 2, 3})}).probabilities ==
                Matrix(2, {1, 0, 1, 1, 0, 0}));
    }

    void badNamesSayWhatIsAllowed() {
        QCOMPARE(parsePipeline(" LR + Smote").name, "lr+smote");
        VERIFY_HAS(test::failureOf([] { parsePipeline("catboost"); }), "oblivious");
        VERIFY_HAS(test::failureOf([] { parsePipeline("lr+"); }), "adasyn");
        VERIFY_HAS(test::failureOf([] { parsePipeline("bert+smote"); }), "bags of words");
        VERIFY_HAS(test::failureOf([] { parsePipeline("lr+ros+smote"); }), "the same job");
    }
};

QTEST_GUILESS_MAIN(MethodsTest)
#include "methods_test.moc"
