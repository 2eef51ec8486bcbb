// A stored filter, with every number little-endian:
//
//     "CRVF", version, kind, number of labels
//     for each label:   examples, hurdle, stake
//     for each output:  step, bias, then without advice and with it: two weights, slope and intercept;
//                       number of weights
//         for each weight that is not zero:  slots skipped, steps (one signed byte)
//     the stableHash of all that came before (eight bytes)
//
// Counts take seven bits a byte, and fractions are IEEE floats of four bytes.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/ml/filter/filter.h"
#include "core/ml/filter/filter_model.h"

namespace crivo::ml {
namespace {

constexpr std::string_view signature = "CRVF";
constexpr std::size_t version = 1;
constexpr std::size_t checksumBytes = 8;
constexpr float largestFraction = 1e9F;

void require(bool sound) {
    if (!sound)
        throw Error(Message::tr("A stored model is damaged. Restore the project from a backup."));
}

class Writer {
public:
    void fixed(std::uint64_t value, std::size_t length) {
        for (std::size_t i = 0; i < length; ++i)
            bytes_ += static_cast<char>(value >> (8 * i));
    }

    void count(std::size_t value) {
        for (; value >= 0x80; value >>= 7U)
            fixed(value | 0x80U, 1);
        fixed(value, 1);
    }

    void fraction(float value) { fixed(std::bit_cast<std::uint32_t>(value), 4); }

    std::string seal() && {
        fixed(stableHash(bytes_), checksumBytes);
        return std::move(bytes_);
    }

private:
    std::string bytes_{signature};
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : bytes_(bytes) {}

    std::size_t left() const { return bytes_.size(); }

    std::uint64_t fixed(std::size_t length) {
        require(length <= left());
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < length; ++i)
            value |= std::uint64_t{static_cast<unsigned char>(bytes_[i])} << (8 * i);
        bytes_.remove_prefix(length);
        return value;
    }

    std::size_t count(std::size_t most = std::numeric_limits<int>::max()) {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint64_t byte = fixed(1);
            require(shift < 35);
            value |= (byte & 0x7FU) << shift;
            require(value <= most);
            if (byte < 0x80)
                return value;
        }
    }

    float fraction() {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(fixed(4)));
        require(std::abs(value) <= largestFraction);
        return value;
    }

private:
    std::string_view bytes_;
};

template <class Output, class Visit>
void forEachFraction(Output& output, Visit visit) {
    visit(output.weights.step);
    visit(output.weights.bias);
    for (const bool auxiliaryMargin : {false, true}) {
        auto& mix = output.blend.mixes[Blend::indexOf(false, auxiliaryMargin)];
        for (auto* value : {&mix.words, &mix.auxiliary, &mix.calibration.slope, &mix.calibration.intercept})
            visit(*value);
    }
}

void writeOutput(Writer& out, const FilterModel::Output& output) {
    const WordWeights& weights = output.weights;
    forEachFraction(output, [&](float value) { out.fraction(value); });
    out.count(weights.entries.size());
    std::size_t next = 0;
    for (const WordWeights::Entry entry : weights.entries) {
        out.count(entry.slot - next);
        out.fixed(static_cast<std::uint8_t>(entry.steps), 1);
        next = entry.slot + 1;
    }
}

FilterModel::Output readOutput(Reader& in) {
    FilterModel::Output output;
    WordWeights& weights = output.weights;
    forEachFraction(output, [&](float& value) { value = in.fraction(); });
    std::size_t slot = 0;
    for (std::size_t left = in.count(); left > 0; --left) {
        slot += in.count();
        require(slot < slotCount);
        weights.entries.push_back({static_cast<std::int32_t>(slot++), static_cast<std::int8_t>(in.fixed(1))});
    }
    return output;
}

/// The bytes between the signature and the checksum.
std::string_view unseal(std::string_view bytes) {
    require(bytes.size() >= signature.size() + checksumBytes && bytes.starts_with(signature));
    const std::string_view sealed = bytes.substr(0, bytes.size() - checksumBytes);
    require(Reader(bytes.substr(sealed.size())).fixed(checksumBytes) == stableHash(sealed));
    return sealed.substr(signature.size());
}

} // namespace

std::string Filter::serialize() const {
    const auto& [coding, outputs, decision] = *model_;
    Writer out;
    out.count(version);
    out.count(static_cast<std::size_t>(coding.kind()));
    out.count(coding.labels());
    for (std::size_t label = 0; label < coding.labels(); ++label) {
        out.count(coding.support()[label]);
        out.fraction(decision.labels[label].hurdle);
        out.fraction(decision.labels[label].stake);
    }
    for (const FilterModel::Output& output : outputs)
        writeOutput(out, output);
    return std::move(out).seal();
}

Filter Filter::deserialize(std::string_view bytes) {
    Reader in(unseal(bytes));
    if (in.count() != version)
        throw Error(Message::tr("A stored model comes from a newer version of Crivo. Update Crivo to use it."));

    const auto kind = static_cast<Kind>(in.count(static_cast<std::size_t>(Kind::Interval)));
    std::vector<int> support(in.count(in.left()));
    DecisionRule decision;
    for (int& examples : support) {
        examples = static_cast<int>(in.count());
        decision.labels.push_back({in.fraction(), in.fraction()});
        require(decision.labels.back().stake > 0);
    }
    FilterModel model{OutputCoding(kind, std::move(support)), {}, std::move(decision)};
    require(model.coding.seen().size() >= (kind == Kind::Multi ? 1U : 2U));
    while (model.outputs.size() < model.coding.outputs())
        model.outputs.push_back(readOutput(in));
    require(in.left() == 0);
    return Filter(std::make_shared<const FilterModel>(std::move(model)));
}

} // namespace crivo::ml
