#pragma once

#include <QStringList>

#include "core/ml/comparison/cross_validation.h"
#include "core/ml/evaluation/metrics.h"
#include "core/ml/evaluation/significance.h"

namespace crivo::ml {

inline constexpr double significanceLevel = 0.05;

/// How a method did. Figures are means over the folds, except those by label, which pool them.
struct MethodResult {
    std::string name;
    std::string failure;       ///< Unless it is empty, there are no figures.
    std::vector<double> folds; ///< The macro-F1 of each.
    double mcc = 0;
    std::optional<double> auc, r2, meanSquaredError;
    double seconds = 0; ///< Of processor time, for all folds.
    std::vector<LabelMetrics> labels;
    ConfusionMatrix confusion;
    std::vector<Hyperparameters> hyperparameters; ///< By fold.

    double macroF1() const { return mean(folds); }
};

MethodResult resultOf(const CrossValidation& validation, const std::string& name, const MethodRun& methodRun);

/// Whether two methods differ. The corrected p-values are Bonferroni's, for all the pairs of a report.
struct Contrast {
    std::size_t better = 0; ///< Positions among the results.
    std::size_t worse = 0;
    TestResult wilcoxon, nadeauBengio;
    double wilcoxonCorrected = 1;
    double nadeauBengioCorrected = 1;
};

/// The figures of a comparison. It holds nothing of any post.
struct ComparisonReport {
    std::string dimension;
    std::vector<std::string> labels;
    Protocol protocol;
    std::size_t tested = 0;
    double trained = 0;                ///< Posts, in the mean fold.
    std::vector<MethodResult> results; ///< Best first, and failures last.
    std::vector<std::string> notes;

    ComparisonReport() = default;
    ComparisonReport(const CrossValidation& validation, std::vector<MethodResult> unordered);

    std::span<const MethodResult> finished() const;

    /// Nothing for fewer than three methods.
    std::optional<TestResult> friedman() const;
    std::vector<Contrast> contrasts() const;

    /// Whether no other method is both better and quicker.
    bool isEfficient(const MethodResult& result) const;

    /// What the tests show, and what they cannot, in a few sentences.
    QStringList findings() const;

    /// What was compared on what, in a sentence.
    QString basis() const;

    std::string toJson() const;

    /// Throws Error if it is not what toJson() gave.
    static ComparisonReport fromJson(std::string_view json);
};

} // namespace crivo::ml
