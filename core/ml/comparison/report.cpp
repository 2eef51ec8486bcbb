#include "core/ml/comparison/report.h"

#include <algorithm>

namespace crivo::ml {
namespace {

std::optional<double> meanOf(const std::vector<double>& values) {
    return values.empty() ? std::nullopt : std::optional(mean(values));
}

/// What makes the folds a poor basis for the figures.
std::vector<std::string> caveatsAbout(const CrossValidation& validation, std::size_t tested) {
    const ComparisonData& data = validation.data();
    std::vector<int> foldsWith(data.labels.size());
    std::size_t largest = 0;
    for (const Fold& fold : validation.folds()) {
        largest = std::max(largest, fold.test.size());
        for (int label = 0; const int count : countLabels(fold.test.classes(), fold.test.labels))
            foldsWith[label++] += count > 0 ? 1 : 0;
    }
    QStringList rare;
    for (std::size_t label = 0; label < foldsWith.size(); ++label)
        if (foldsWith[label] > 0 && foldsWith[label] < std::ssize(validation.folds()))
            rare << QString::fromStdString(data.labels[label]);

    std::vector<std::string> caveats;
    if (!rare.empty())
        caveats.push_back(Message::tr("Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.")
                              .arg(rare.join(", "))
                              .toStdString());
    if (2 * largest * data.protocol.folds > 3 * tested)
        caveats.push_back(
            Message::tr("Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.")
                .arg(largest)
                .arg(tested)
                .toStdString());
    return caveats;
}

} // namespace

MethodResult resultOf(const CrossValidation& validation, const std::string& name, const MethodRun& methodRun) {
    MethodResult result{name, methodRun.failure.toStdString()};
    if (methodRun.folds.empty())
        return result;
    const std::vector<double>& values = validation.data().values;
    const auto labels = static_cast<int>(validation.data().labels.size());
    std::vector<Choice> allTruth;
    std::vector<Choice> allChoices;
    std::vector<double> mccs;
    std::vector<double> aucs;
    std::vector<double> r2s;
    std::vector<double> errors;
    for (const auto& [predictions, hyperparameters, seconds] : methodRun.folds) {
        const Dataset& test = validation.folds()[result.folds.size()].test;
        const std::vector<int> truth = test.classes();
        result.folds.push_back(evaluate(test, predictions).macroF1);
        result.hyperparameters.push_back(hyperparameters);
        result.seconds += seconds;
        mccs.push_back(mcc(confusionOf(labels, test.answers(), predictions.choices)));
        if (const auto area = auc(truth, predictions.probabilities))
            aucs.push_back(*area);
        if (!values.empty()) {
            const auto [error, r2] = scaleFit(truth, predictions.probabilities, values);
            errors.push_back(error);
            if (r2)
                r2s.push_back(*r2);
        }
        std::ranges::move(test.answers(), std::back_inserter(allTruth));
        allChoices.insert(allChoices.end(), predictions.choices.begin(), predictions.choices.end());
    }
    result.mcc = mean(mccs);
    result.auc = meanOf(aucs);
    result.r2 = meanOf(r2s);
    result.meanSquaredError = meanOf(errors);
    result.labels = measure(labels, allTruth, allChoices).labels;
    result.confusion = confusionOf(labels, allTruth, allChoices);
    return result;
}

ComparisonReport::ComparisonReport(const CrossValidation& validation, std::vector<MethodResult> unordered)
    : labels(validation.data().labels), protocol(validation.data().protocol), results(std::move(unordered)) {
    tested = std::ranges::count_if(validation.data().posts,
                                   [](const ComparedPost& compared) { return compared.truth >= 0; });
    for (const Fold& fold : validation.folds())
        trained += double(fold.training.size()) / double(validation.folds().size());
    std::ranges::stable_sort(results, std::greater(),
                             [](const MethodResult& result) { return result.folds.empty() ? -1 : result.macroF1(); });
    notes = caveatsAbout(validation, tested);
}

std::span<const MethodResult> ComparisonReport::finished() const {
    return {results.begin(),
            std::ranges::find_if(results, [](const MethodResult& result) { return result.folds.empty(); })};
}

std::optional<TestResult> ComparisonReport::friedman() const {
    std::vector<std::vector<double>> scores;
    for (const MethodResult& result : finished())
        scores.push_back(result.folds);
    return scores.size() < 3 ? std::nullopt : std::optional(ml::friedman(scores));
}

std::vector<Contrast> ComparisonReport::contrasts() const {
    const std::size_t count = finished().size();
    const double pairs = double(count) * (double(count) - 1) / 2;
    std::vector<Contrast> all;
    for (std::size_t better = 0; better < count; ++better) {
        for (std::size_t worse = better + 1; worse < count; ++worse) {
            const TestResult ranks = wilcoxon(results[better].folds, results[worse].folds);
            const TestResult t =
                nadeauBengio(results[better].folds, results[worse].folds, double(tested) / protocol.folds / trained);
            all.push_back({better, worse, ranks, t, std::min(1.0, ranks.p * pairs), std::min(1.0, t.p * pairs)});
        }
    }
    return all;
}

bool ComparisonReport::isEfficient(const MethodResult& result) const {
    return !result.folds.empty() && std::ranges::none_of(finished(), [&](const MethodResult& other) {
        return other.macroF1() >= result.macroF1() && other.seconds < result.seconds;
    });
}

// Friedman's and Wilcoxon's tests take the folds for independent, and find differences on random labels. So no
// conclusion rests on them.
QStringList ComparisonReport::findings() const {
    const std::vector<Contrast> pairs = contrasts();
    if (pairs.empty())
        return {};

    QStringList beaten;
    for (const Contrast& contrast : pairs)
        if (contrast.better == 0 && contrast.nadeauBengioCorrected < significanceLevel)
            beaten << QString::fromStdString(results[contrast.worse].name);
    const QString best = QString::fromStdString(results.front().name);
    if (beaten.empty())
        return {Message::tr("By the Nadeau-Bengio test, %1 is not significantly better than any other.").arg(best)};
    return {Message::tr("By the Nadeau-Bengio test, %1 is significantly better than %2.").arg(best, beaten.join(", "))};
}

QString ComparisonReport::basis() const {
    return Message::tr("Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.")
        .arg(tested)
        .arg(protocol.repeats)
        .arg(protocol.folds)
        .arg(qRound(trained))
        .arg(protocol.seed)
        .arg(QString::fromStdString(dimension));
}

} // namespace crivo::ml
