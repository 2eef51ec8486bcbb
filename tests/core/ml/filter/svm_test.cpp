#include "core/ml/filter/svm.h"

#include <QTest>
#include <cmath>
#include <numeric>

#include "core/ml/data/folds.h"
#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

/// The same model the slow way: one fold at a time, with the features really scaled, by gradient descent on the primal.
class SlowSvm {
public:
    SlowSvm(const FeatureRows& rows, std::vector<SvmExample> examples, int without) : rows_(rows) {
        std::erase_if(examples, [&](const SvmExample& example) { return example.fold == without; });
        scale(examples);
        for (int step = 0; step < 1500; ++step) {
            std::vector<double> gradient = weights_;
            double biasGradient = bias_;
            for (const SvmExample& example : examples) {
                const double sign = example.positive ? 1 : -1;
                const double pull = 2 * 0.2 * sign * std::max(0.0, 1 - sign * margin(example));
                for (const auto [column, value] : rows[example.row])
                    gradient[column] -= pull * value * scales_[column];
                biasGradient -= pull * std::sqrt(0.2);
            }
            for (std::size_t column = 0; column < weights_.size(); ++column)
                weights_[column] -= 0.02 * gradient[column];
            bias_ -= 0.02 * biasGradient;
        }
    }

    double margin(const SvmExample& example) const {
        double sum = bias_ * std::sqrt(0.2);
        for (const auto [column, value] : rows_[example.row])
            sum += weights_[column] * value * scales_[column];
        return sum;
    }

private:
    void scale(const std::vector<SvmExample>& examples) {
        std::vector<double> yes(weights_.size());
        std::vector<double> no(weights_.size());
        for (const SvmExample& example : examples)
            for (const auto entry : rows_[example.row])
                ++(example.positive ? yes : no)[entry.column];
        const double allYes = std::accumulate(yes.begin(), yes.end(), 1.0);
        const double allNo = std::accumulate(no.begin(), no.end(), 1.0);
        const double prior = 2 / (allYes + allNo);
        double squares = 0;
        for (std::size_t column = 0; column < weights_.size(); ++column) {
            const double count = yes[column] + no[column];
            const double lean = std::log((yes[column] / allYes + prior) / (no[column] / allNo + prior));
            const double rarity = 1 + std::log(static_cast<double>(examples.size() + 1) / (count + 1));
            scales_.push_back(rarity * (0.6 + (lean > 0 ? lean : -lean / 2)));
            squares += scales_.back() * scales_.back() * count;
        }
        for (double& scale : scales_)
            scale /= std::sqrt(squares / (allYes + allNo));
    }

    const FeatureRows& rows_;
    std::vector<double> weights_ = std::vector<double>(rows_.columns().size());
    std::vector<double> scales_;
    double bias_ = 0;
};

/// As the filter does it: by class, with the copies of a row together.
void setFolds(std::vector<SvmExample>& examples) {
    const auto strata = examples | std::views::transform(&SvmExample::positive) | std::ranges::to<std::vector<int>>();
    const auto rows = examples | std::views::transform(&SvmExample::row) | std::ranges::to<Positions>();
    for (std::size_t i = 0; const int fold : assignFolds(strata, rows, foldCount, {}))
        examples[i++].fold = fold;
}

struct Problem {
    Problem() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 0; i < 70; ++i) {
            const bool positive = i % 3 == 0;
            const std::size_t post = posts.add(posts.about({positive != posts.chance(0.1)}));
            examples.push_back({rows.add(posts.corpus, post), positive});
        }
        setFolds(examples);
    }

    SvmFit fit() { return fitSvm(rows, examples, examples.size(), MarkedClass::Positive); }

    FeatureRows rows;
    std::vector<SvmExample> examples;
};

constexpr double closeEnough = 0.03;

} // namespace

class SvmTest : public QObject {
    Q_OBJECT
private slots:
    void eachLaneIsTheModelOfItsFoldAlone() {
        Problem problem;
        const SvmFit fit = problem.fit();
        for (int fold = 0; fold < foldCount; ++fold) {
            const SlowSvm slow(problem.rows, problem.examples, fold);
            for (std::size_t i = 0; i < problem.examples.size(); ++i)
                if (problem.examples[i].fold == fold)
                    QCOMPARE_LT(std::abs(fit.heldOut[i] - slow.margin(problem.examples[i])), closeEnough);
        }
    }

    void theWeightsAreTheModelOfAllExamples() {
        Problem problem;
        const SvmFit fit = problem.fit();
        const SlowSvm slow(problem.rows, problem.examples, -1);
        for (const SvmExample& example : problem.examples) {
            double margin = fit.bias;
            for (const auto [column, value] : problem.rows[example.row])
                margin += fit.weights[column] * value;
            QCOMPARE_LT(std::abs(margin - slow.margin(example)), closeEnough);
        }
    }

    void anyStartLeadsToTheSameFit() {
        Problem cold;
        Problem warm;
        for (SvmExample& example : warm.examples)
            example.duals = {3, -3, 0, 1, -1, 0.1F, 9, -9};
        const SvmFit fromNothing = cold.fit();
        const SvmFit fromNonsense = warm.fit();
        for (std::size_t i = 0; i < cold.examples.size(); ++i)
            QCOMPARE_LT(std::abs(fromNothing.heldOut[i] - fromNonsense.heldOut[i]), closeEnough);
    }

    void foldsAreEvenInEachClassAndKeepCopiesTogether() {
        constexpr std::size_t rows = 70;
        std::vector<SvmExample> examples(2 * rows);
        for (std::size_t i = 0; i < examples.size(); ++i)
            examples[i] = {i % rows, i % 10 == 0 && i < rows};
        setFolds(examples);
        std::array<int, foldCount> positives{};
        std::array<int, foldCount> negatives{};
        for (std::size_t i = 0; i < rows; ++i) {
            QCOMPARE(examples[i + rows].fold, examples[i].fold);
            ++(examples[i].positive ? positives : negatives)[examples[i].fold];
        }
        QCOMPARE(std::ranges::count(positives, 1), foldCount);
        QCOMPARE(std::ranges::count(negatives, 9), foldCount);
    }
};

QTEST_APPLESS_MAIN(SvmTest)
#include "svm_test.moc"
