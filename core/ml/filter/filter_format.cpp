// The fields of a stored filter. Projects keep these for good, so a change needs a new version and a reader for this
// one.
//
//     kind, number of labels
//     for each label:   examples, threshold, weight
//     for each output:  step, bias, then without auxiliary predictions and with them: two weights, slope and intercept;
//                       number of weights
//         for each weight that is not zero:  slots skipped, steps (one signed byte)

#include <cmath>
#include <limits>

#include "core/ml/filter/filter.h"
#include "core/ml/filter/filter_model.h"

namespace crivo::ml {
namespace {

constexpr Format filterFormat{"CRVF", 1};

/// Refuses a number that could overflow a margin.
void transferBounded(Archive& archive, std::initializer_list<float*> values) {
    for (float* value : values) {
        archive(*value);
        Archive::require(!archive.reading() || std::abs(*value) <= 1e9F);
    }
}

void transferOutput(Archive& archive, FilterModel::Output& output) {
    WordWeights& weights = output.weights;
    transferBounded(archive, {&weights.step, &weights.bias});
    for (const bool auxiliary : {false, true}) {
        Blend::Mix& mix = output.blend.mixes[Blend::indexOf(false, auxiliary)];
        transferBounded(archive, {&mix.words, &mix.auxiliary, &mix.calibration.slope, &mix.calibration.intercept});
    }
    weights.entries.resize(archive.count(weights.entries.size(), 2));
    std::size_t next = 0;
    for (WordWeights::Entry& entry : weights.entries) {
        const std::size_t slot = next + archive.varint(entry.slot - next, slotCount);
        auto steps = static_cast<std::int8_t>(entry.steps);
        archive(steps);
        Archive::require(slot < slotCount);
        entry = {static_cast<std::int32_t>(slot), steps};
        next = slot + 1;
    }
}

void transferModel(Archive& archive, FilterModel& model) {
    const auto kind = Kind(archive.varint(std::size_t(model.coding.kind()), std::size_t(Kind::Interval)));
    std::vector<int> support(model.coding.support().begin(), model.coding.support().end());
    support.resize(archive.count(support.size()));
    model.decision.labels.resize(support.size());
    for (std::size_t label = 0; label < support.size(); ++label) {
        support[label] = int(archive.varint(support[label], std::numeric_limits<int>::max()));
        auto& [threshold, weight] = model.decision.labels[label];
        transferBounded(archive, {&threshold, &weight});
        Archive::require(weight > 0);
    }
    model.coding = OutputCoding(kind, std::move(support));
    Archive::require(model.coding.seen().size() >= (kind == Kind::Multi ? 1U : 2U));
    model.outputs.resize(model.coding.outputs());
    for (FilterModel::Output& output : model.outputs)
        transferOutput(archive, output);
}

} // namespace

std::string Filter::serialize() const {
    FilterModel copy = *model_;
    return Archive::write(filterFormat, [&](Archive& archive) { transferModel(archive, copy); });
}

Filter Filter::deserialize(std::string_view bytes) {
    FilterModel model{OutputCoding(Kind::Single, {})};
    Archive::read(filterFormat, bytes, [&](Archive& archive) { transferModel(archive, model); });
    return Filter(std::make_shared<const FilterModel>(std::move(model)));
}

} // namespace crivo::ml
