#include "core/ensemble/report.h"

// Archive finds these in the namespace of their type.
// NOLINTBEGIN(misc-use-anonymous-namespace)
namespace crivo::learn {

static void transfer(ensemble::Archive& archive, LabelQuality& label) {
    archive(label.support, label.precision, label.recall, label.f1);
}

static void transfer(ensemble::Archive& archive, Prediction& prediction) {
    archive(prediction.choice, prediction.probabilities);
}

} // namespace crivo::learn

namespace crivo::ensemble {

static void transfer(Archive& archive, Score& score) {
    archive(score.quality.labels, score.quality.macroF1, score.loss, score.predictions);
}

static void transfer(Archive& archive, Round& round) {
    archive(round.guesses, round.members, round.combined);
}

static void transfer(Archive& archive, DimensionReport& dimension) {
    archive(dimension.rounds, dimension.kept, dimension.fair, dimension.combination, dimension.heldOut);
}

static void transfer(Archive& archive, Report& report) {
    archive(report.members, report.encoder, report.notices, report.dimensions);
}
// NOLINTEND(misc-use-anonymous-namespace)

Report Report::load(const std::filesystem::path& folder) {
    Report report;
    Archive::open(folder / "report")(report);
    return report;
}

void Report::save(const std::filesystem::path& folder) const {
    Report copy = *this;
    Archive archive;
    archive(copy);
    archive.save(folder / "report");
}

} // namespace crivo::ensemble
