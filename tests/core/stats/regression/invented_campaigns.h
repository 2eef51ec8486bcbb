#pragma once

#include <numeric>
#include <random>

#include "core/stats/regression/regression.h"

/// Campaigns on invented posts, with no project and no text, so that thousands can be run.
namespace crivo::test {

struct Setting {
    const char* name = "";
    double prevalence = 0.1; ///< Roughly.
    int posts = 6000;
    int hunted = 300;   ///< Labelled before the audit, by descending score.
    int audited = 500;  ///< In all the draws.
    double skill = 2;   ///< How many standard deviations the model's score tells the labels apart by.
    bool pools = false; ///< A first draw with no model, then one from a narrowed pool, then one from all.
    double skips = 0;   ///< The chance that a post with the label is skipped. Others are a fifth as likely to be.
    double noise = 0;  ///< The chance that each of two readers errs. A tie stays open, and a third reader is the truth.
    double unread = 0; ///< If above zero, the hunt is under suggestions, and this share of them is accepted unread.
    int authors = 0;   ///< If above zero, authors differ in their rates, and the groups are groups of authors.
    bool skewed = false; ///< The numeric column has a long tail.
    stats::Link link = stats::Link::Logit;
};

/// The posts have one of three groups and a number, which both raise the rate. The model overrates the second group.
class InventedCampaign {
public:
    stats::RegressionData data{{{"group", {}, {"a", "b", "c"}}, {"number"}}};

    InventedCampaign(const Setting& setting, std::uint64_t seed) : setting_(setting), random_(seed) {
        invent();
        if (setting.pools)
            draw(setting.audited / 5, true);
        hunt();
        forecasts_.push_back(
            {draws_.size(), scores_ | std::views::transform(stats::levelOf) | std::ranges::to<std::vector>()});
        if (setting.pools)
            draw(setting.audited * 2 / 5, false);
        draw(setting.pools ? setting.audited * 2 / 5 : setting.audited, true);
    }

    /// Labels a uniform draw from the posts that are still free: all of them, or just those that score high.
    void draw(std::int64_t count, bool fromAll = true) {
        std::vector<std::size_t> pool;
        for (std::size_t post = 0; post < truth_.size(); ++post)
            if (!taken_[post] && (fromAll || frameOf_[post] == 1))
                pool.push_back(post);
        stats::Audit::Draw drawn{std::min(1.0, static_cast<double>(count) / static_cast<double>(pool.size()))};
        std::ranges::sample(pool, std::back_inserter(drawn.posts), count, random_);
        draws_.push_back(drawn);
        covers_[0].push_back(fromAll);
        covers_[1].push_back(true);
        for (const std::size_t post : drawn.posts) {
            answer(post);
            if (!forecasts_.empty() && facts_[post] != stats::Fact::Unknown)
                evidence_.blind.push_back({scores_[post], truth_[post]});
        }
    }

    stats::RegressionFit fit() const {
        const stats::Audit audit(draws_, covers_, frameOf_, absences_);
        return stats::fitRegression(data, {audit, facts_, forecasts_, evidence_}, setting_.link);
    }

    /// The regression with every post labelled.
    stats::RegressionFit census() const {
        const stats::Audit none({}, {{}}, std::vector<std::uint32_t>(truth_.size()), {});
        std::vector<stats::Fact> facts;
        facts.reserve(truth_.size());
        for (const bool yes : truth_)
            facts.push_back(yes ? stats::Fact::Yes : stats::Fact::No);
        return stats::fitRegression({data.predictors, data.posts}, {none, facts, {}, {}}, setting_.link);
    }

    /// What the intervals should cover: the census or, with authors, the groups' equal rates among all authors.
    std::vector<double> targets() const {
        if (setting_.authors > 0)
            return {std::numeric_limits<double>::quiet_NaN(), 0, 0, 0};
        return census().terms | std::views::transform([](const stats::Term& term) { return term.value.estimate; }) |
               std::ranges::to<std::vector>();
    }

private:
    bool chance(double probability) { return std::bernoulli_distribution(probability)(random_); }

    void invent() {
        std::normal_distribution<> normal;
        std::discrete_distribution<> groups{5, 3, 2};
        std::vector<std::pair<int, double>> authors(setting_.authors);
        for (auto& author : authors)
            author = {groups(random_), normal(random_)};
        const double base = std::log(setting_.prevalence / (1 - setting_.prevalence));
        for (std::uint32_t post = 0; std::cmp_less(post, setting_.posts); ++post) {
            const double number = setting_.skewed ? std::exp(normal(random_)) / 2 : normal(random_);
            int group = groups(random_);
            double logOdds = base + 0.4 * (group - 1) + 0.3 * number;
            if (!authors.empty()) {
                const double place = std::uniform_real_distribution<>()(random_); // Some authors write much more.
                const auto author = static_cast<std::uint32_t>(std::pow(place, 1.5) * setting_.authors);
                group = authors[author].first;
                logOdds = base + authors[author].second;
                data.clusterOf.push_back(author + 1);
            }
            truth_.push_back(chance(1 / (1 + std::exp(-logOdds))));
            const double signal = setting_.skill * ((truth_.back() ? 0.5 : -0.5) * setting_.skill + normal(random_));
            const double score = base + signal + (group == 1 ? 1 : -0.3) + 0.1 * normal(random_);
            scores_.push_back(static_cast<float>(1 / (1 + std::exp(-score))));
            frameOf_.push_back(score > base - 1 ? 1 : 0);
            data.predictors[0].values.push_back(group);
            data.predictors[1].values.push_back(number);
            data.posts.push_back(post);
        }
        facts_.resize(truth_.size());
        taken_.resize(truth_.size());
    }

    void hunt() {
        std::vector<std::uint32_t> order = data.posts;
        std::erase_if(order, [&](std::size_t post) { return taken_[post]; });
        std::ranges::partial_sort(order, order.begin() + setting_.hunted, std::greater(),
                                  [&](std::size_t post) { return scores_[post]; });
        for (const std::size_t post : std::span(order).first(setting_.hunted)) {
            answer(post);
            if (setting_.unread > 0) {
                const bool suggested = scores_[post] > 0.35;
                facts_[post] = stats::Fact::Unknown;
                evidence_.assisted[post] = {scores_[post], suggested,
                                            chance(setting_.unread) ? suggested : truth_[post]};
            }
        }
    }

    void answer(std::size_t post) {
        taken_[post] = true;
        absences_.push_back({post, draws_.size(), 1000});
        if (chance(setting_.skips * (truth_[post] ? 1 : 0.2)))
            return;
        const bool first = truth_[post] != chance(setting_.noise);
        if (first == (truth_[post] != chance(setting_.noise)))
            facts_[post] = (truth_[post] = first) ? stats::Fact::Yes : stats::Fact::No;
        else
            evidence_.guesses[post] = setting_.prevalence;
    }

    Setting setting_;
    std::mt19937_64 random_;
    std::vector<bool> truth_;
    std::vector<bool> taken_;
    std::vector<float> scores_;
    std::vector<std::uint32_t> frameOf_;
    std::vector<std::vector<bool>> covers_{2};
    std::vector<stats::Audit::Draw> draws_;
    std::vector<stats::Audit::Absence> absences_;
    std::vector<stats::Fact> facts_;
    std::vector<stats::Forecast> forecasts_;
    stats::Evidence evidence_;
};

inline constexpr std::array inventedSettings{
    Setting{.name = "a good model"},
    Setting{.name = "a useless model", .skill = 0},
    Setting{.name = "no hunt", .hunted = 0},
    Setting{.name = "2% prevalence", .prevalence = 0.02},
    Setting{.name = "2%, a weak model", .prevalence = 0.02, .skill = 1},
    Setting{.name = "2%, linear", .prevalence = 0.02, .skill = 1, .link = stats::Link::Identity},
    Setting{.name = "50% prevalence", .prevalence = 0.5},
    Setting{.name = "an audit of 100", .audited = 100},
    Setting{.name = "an audit of most posts", .audited = 4000},
    Setting{.name = "three pools", .pools = true},
    Setting{.name = "three pools, linear", .pools = true, .link = stats::Link::Identity},
    Setting{.name = "a long-tailed column", .skewed = true},
    Setting{.name = "skips", .skips = 0.1},
    Setting{.name = "noisy readers, open ties", .noise = 0.02},
    Setting{.name = "half accepted unread", .hunted = 600, .unread = 0.5},
    Setting{.name = "300 authors", .authors = 300},
    Setting{.name = "40 authors", .authors = 40},
};

/// The worst of the terms, over the runs that gave an estimate.
struct Coverage {
    int runs = 0;
    double covered = 1;
    double bias = 0;  ///< As a share of the mean width.
    double width = 0; ///< Of the first group's term.
};

inline Coverage coverageOf(const Setting& setting, int runs) {
    struct Tally {
        double covered = 0;
        double error = 0;
        double width = 0;
    };
    std::array<Tally, 4> tallies;
    Coverage worst;
    for (int seed = 0; seed < runs; ++seed) {
        const InventedCampaign campaign(setting, seed);
        std::vector<stats::Term> terms;
        try {
            terms = campaign.fit().terms;
        } catch (const Error&) {
            continue;
        }
        ++worst.runs;
        const std::vector<double> targets = campaign.targets();
        for (auto [tally, term, target] : std::views::zip(tallies, terms, targets)) {
            tally.covered += target < term.value.low || target > term.value.high ? 0 : 1;
            tally.error += std::isnan(target) ? 0 : term.value.estimate - target;
            tally.width += term.value.high - term.value.low;
        }
    }
    for (const Tally& tally : tallies) {
        worst.covered = std::min(worst.covered, tally.covered / worst.runs);
        worst.bias = std::max(worst.bias, std::abs(tally.error) / tally.width);
    }
    worst.width = tallies[1].width / worst.runs;
    return worst;
}

/// The share of runs in which the audit that was forecast for a term did bring it within 70% of its margin.
inline double forecastsComeTrue(const Setting& setting, int runs) {
    const auto marginOf = [](const stats::Term& term) { return std::max(term.below.total(), term.above.total()); };
    int kept = 0;
    for (int seed = 0; seed < runs; ++seed) {
        InventedCampaign campaign(setting, seed);
        const stats::RegressionFit first = campaign.fit();
        const double margin = 0.7 * marginOf(first.terms[1]);
        campaign.draw(stats::auditNeeded(first.terms[1], first.sample, margin).value());
        kept += marginOf(campaign.fit().terms[1]) <= margin ? 1 : 0;
    }
    return static_cast<double>(kept) / runs;
}

} // namespace crivo::test
