#include "core/ml/ensemble/report.h"

// Archive finds these in the namespace of their type.
// NOLINTBEGIN(misc-use-anonymous-namespace)
namespace crivo::ml {

static void transfer(Archive& archive, LabelMetrics& label) {
    archive(label.support, label.precision, label.recall, label.f1);
}

static void transfer(Archive& archive, Prediction& prediction) {
    archive(prediction.choice, prediction.probabilities);
}

} // namespace crivo::ml

namespace crivo::ml {

static void transfer(Archive& archive, HeldOutScore& score) {
    archive(score.metrics.labels, score.metrics.macroF1, score.loss, score.predictions);
}

static void transfer(Archive& archive, SelfTrainingRound& round) {
    archive(round.pseudoLabels, round.members, round.combined);
}

static void transfer(Archive& archive, DimensionReport& dimension) {
    archive(dimension.rounds, dimension.kept, dimension.fair, dimension.combination, dimension.heldOut);
}

static void transfer(Archive& archive, EnsembleReport& report) {
    archive(report.members, report.encoder, report.notices, report.dimensions);
}
// NOLINTEND(misc-use-anonymous-namespace)

EnsembleReport EnsembleReport::load(const std::filesystem::path& folder) {
    EnsembleReport report;
    Archive::open(folder / "report")(report);
    return report;
}

void EnsembleReport::save(const std::filesystem::path& folder) const {
    EnsembleReport copy = *this;
    Archive archive;
    archive(copy);
    archive.save(folder / "report");
}

} // namespace crivo::ml
