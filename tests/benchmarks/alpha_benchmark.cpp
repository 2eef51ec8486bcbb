// alpha_benchmark
//
// Times alpha with its 1,000 bootstrap draws over 100,000 posts, and measures by simulation how often its 95% interval
// holds the true alpha.

#include <ctime>
#include <random>

#include <fmt/format.h>

#include "core/stats/krippendorff.h"

using namespace crivo;
using namespace crivo::stats;

namespace {

/// Each person gives a post's true answer with the chance sqrt(alpha), and otherwise draws one afresh. Two answers are
/// then the same draw with the chance alpha and independent otherwise, so the true alpha is known for every distance.
struct Setting {
    const char* name;
    Kind kind;
    std::vector<double> shares; ///< Of each label. For a multiple choice, each on its own.
    int people;

    std::vector<Unit> simulate(int posts, double alpha, std::mt19937_64& random) const {
        std::discrete_distribution<int> anyLabel(shares.begin(), shares.end());
        const auto draw = [&] {
            Choice choice;
            for (int label = 0; kind == Kind::Multi && label < std::ssize(shares); ++label)
                if (std::bernoulli_distribution(shares[label])(random))
                    choice.push_back(label);
            return kind == Kind::Multi ? choice : Choice{anyLabel(random)};
        };
        std::vector<Unit> units(posts);
        for (Unit& unit : units) {
            const Choice truth = draw();
            for (int person = 0; person < people; ++person)
                unit.push_back(std::bernoulli_distribution(std::sqrt(alpha))(random) ? truth : draw());
        }
        return units;
    }

    Alpha measure(const std::vector<Unit>& units, std::uint64_t seed) const {
        std::vector<double> values(shares.size());
        std::ranges::iota(values, 0);
        return krippendorffAlpha(units, kind, values, seed);
    }
};

const std::vector<Setting> settings{{"two labels, even", Kind::Single, {0.5, 0.5}, 2},
                                    {"two labels, one at 10%", Kind::Single, {0.9, 0.1}, 2},
                                    {"five labels", Kind::Single, {0.5, 0.2, 0.15, 0.1, 0.05}, 3},
                                    {"ordinal", Kind::Ordinal, {0.3, 0.3, 0.2, 0.1, 0.1}, 3},
                                    {"interval", Kind::Interval, {0.1, 0.2, 0.4, 0.2, 0.1}, 2},
                                    {"six labels, multiple", Kind::Multi, std::vector(6, 0.2), 3}};

void timeAlpha(const Setting& setting, std::mt19937_64& random) {
    const std::vector<Unit> units = setting.simulate(100'000, 0.7, random);
    const std::clock_t start = std::clock();
    const Interval alpha = setting.measure(units, 0).value.value_or(Interval());
    fmt::println("{:<28}{:6.0f} ms of CPU   alpha {:.3f} ({:.3f} to {:.3f})", setting.name,
                 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, alpha.estimate, alpha.low,
                 alpha.high);
}

/// Among the samples in which alpha is defined.
double coverage(const Setting& setting, int posts, double truth, std::mt19937_64& random) {
    double defined = 0;
    double covered = 0;
    for (int sample = 0; sample < 200; ++sample) {
        if (const auto alpha = setting.measure(setting.simulate(posts, truth, random), sample).value) {
            ++defined;
            covered += alpha->low <= truth && truth <= alpha->high ? 1 : 0;
        }
    }
    return covered / defined;
}

} // namespace

int main() {
    std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): the same figures every time
    for (const Setting& setting : settings)
        timeAlpha(setting, random);
    timeAlpha({"thirty labels, multiple", Kind::Multi, std::vector(30, 0.1), 3}, random);

    for (const int posts : {10, 30, 100, 300}) {
        std::vector<double> shares;
        for (const Setting& setting : settings)
            for (const double truth : {0.4, 0.67, 0.85})
                shares.push_back(100 * coverage(setting, posts, truth, random));
        fmt::println("{:3} posts: covered in {:.1f}% on average, and {:.1f}% in the worst of {} settings", posts,
                     std::reduce(shares.begin(), shares.end()) / std::ssize(shares), std::ranges::min(shares),
                     shares.size());
    }
}
