#pragma once

#include <QByteArrayList>
#include <array>
#include <numeric>
#include <random>
#include <ranges>

#include "core/sampling/shuffle.h"

namespace crivo::test {

struct InventedPost {
    double chance = 0;            ///< That a reader calls it hate.
    std::array<int, 3> answers{}; ///< What each of three readers would say.
    int x = 0;                    ///< A column that goes with more hate.
    QByteArray text;

    bool isBorderline() const { return chance > 0 && chance < 1; }
    int gold() const { return answers[0] + answers[1] + answers[2] >= 2 ? 1 : 0; }
};

/// Posts of which about 11% are hate by the majority of three readers, who disagree on the borderline ones. Some words
/// go with hate, but no model can be sure.
class InventedCorpus {
public:
    static constexpr int size = 3000;
    static constexpr double skipped = 0.1; ///< The chance that a reader skips a borderline post.

    explicit InventedCorpus(sampling::Random& random) : posts_(size) {
        const QByteArrayList telling{"vermin", "filth", "plague", "parasites", "scum", "invaders", "rats", "swarm"};
        const auto happens = [&](double chance) { return std::bernoulli_distribution(chance)(random); };
        for (InventedPost& post : posts_) {
            post.x = happens(0.5) ? 1 : 0;
            if (happens(post.x == 1 ? 0.12 : 0.06))
                post.chance = 1;
            else if (happens(0.07))
                post.chance = std::array{0.1, 0.2, 0.4, 0.7}.at(random() % 4);
            for (int& answer : post.answers)
                answer = happens(post.chance) ? 1 : 0;
            for (int words = 0; words < 6; ++words) {
                const auto number = random() % 400;
                post.text += happens(0.008 + 0.3 * post.chance)
                                 ? telling[number % telling.size()] + ' '
                                 : QByteArray(1, 'b' + number % 20) + 'a' + static_cast<char>('b' + number / 20) + "o ";
            }
        }
    }

    const InventedPost& operator[](int post) const { return posts_.at(post); }
    static std::vector<int> everyPost() { return std::views::iota(0, size) | std::ranges::to<std::vector>(); }

    QByteArray csv(int from, int to) const {
        QByteArray table = "id,text,x\n";
        for (int post = from; post < to; ++post)
            table += 'p' + QByteArray::number(post) + ',' + posts_[post].text + ',' +
                     QByteArray::number(posts_[post].x) + '\n';
        return table;
    }

    /// The gold of `each` posts of either label among the first `among`, for importLabels().
    QByteArray balancedLabels(int among, int each) const {
        QByteArray rows;
        std::array<int, 2> taken{};
        for (int post = 0; post < among; ++post)
            if (taken.at(posts_[post].gold())++ < each)
                rows += 'p' + QByteArray::number(post) + (posts_[post].gold() == 1 ? ",yes\n" : ",no\n");
        return rows;
    }

    double prevalence(const std::vector<int>& posts) const {
        return static_cast<double>(std::ranges::count_if(posts, [&](int post) { return posts_[post].gold() == 1; })) /
               static_cast<double>(posts.size());
    }

    /// The alpha that two readers would have in the long run, on those of such posts that neither skips.
    double alpha(const std::vector<int>& posts) const {
        double weights = 0;
        double hate = 0;
        double disagreement = 0;
        for (const int number : posts) {
            const InventedPost& post = posts_[number];
            const double weight = post.isBorderline() ? (1 - skipped) * (1 - skipped) : 1;
            weights += weight;
            hate += weight * post.chance;
            disagreement += weight * post.chance * (1 - post.chance);
        }
        return 1 - disagreement / (hate * (1 - hate / weights));
    }

    /// The coefficient of x in a logistic regression of all the posts' gold.
    double logOddsRatio() const {
        std::array<std::array<double, 2>, 2> counts{};
        for (const InventedPost& post : posts_)
            counts.at(post.x).at(post.gold()) += 1;
        return std::log(counts[1][1] * counts[0][0] / (counts[1][0] * counts[0][1]));
    }

private:
    std::vector<InventedPost> posts_;
};

} // namespace crivo::test
