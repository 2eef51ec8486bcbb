#pragma once

#include <algorithm>
#include <cmath>
#include <map>

#include "core/sampling/phase_strategies.h"
#include "core/stats/beta.h"
#include "core/stats/certificate.h"
#include "core/stats/prevalence.h"

/// Whole campaigns on invented posts whose labels are known, with the real strategies and the real estimators.
namespace crivo::test {

struct Setting {
    double prevalence = 0.1;
    bool goodModel = true; ///< Otherwise the model is as confident, and independent of the labels.
    bool skipping = false; ///< A third of the borderline posts is never decided.
    /// That of a phase, or "queue": many small audit blocks between the model's picks, with an import halfway through.
    std::string_view strategy = "top";
};

/// Sums over runs.
struct Record {
    double runs = 0;
    double covered = 0;
    double groupCovered = 0; ///< By the interval of a fifth of the posts.
    double error = 0;
    double width = 0;
    double plainWidth = 0; ///< Of the exact interval from the audit alone.
    double broken = 0;
    double certified = 0; ///< The share of the unlabelled posts.
};

class Campaign {
public:
    static constexpr std::size_t posts = 6000;

    Campaign(const Setting& setting, std::uint64_t seed) : setting_(setting), random_(seed) {
        std::bernoulli_distribution isTarget(setting.prevalence);
        std::normal_distribution<float> noise;
        for (std::size_t post = 0; post < posts; ++post) {
            target_[post] = isTarget(random_);
            // One target post in thirty looks like any other, to every model.
            const bool shows = (setting.goodModel ? target_[post] : isTarget(random_)) && random_() % 30 != 0;
            signal_[post] = (shows ? separation : 0) + noise(random_);
            drift_[post] = noise(random_);
        }
    }

    void run(Record& record) {
        retrain(0);
        pick("top", 100);
        setting_.strategy == "queue" ? workThroughQueue() : workInPhases();

        std::vector<std::vector<bool>> covers(2, std::vector<bool>(draws_.size(), true));
        std::fill_n(covers[1].begin(), drawsBeforeImport_, false);
        std::vector<std::uint32_t> frameOf(posts);
        std::fill(frameOf.begin() + early, frameOf.end(), 1);
        const stats::Audit audit(draws_, covers, frameOf, absences_);
        record.runs += 1;
        estimate(audit, record);
        certify(audit, record);
    }

private:
    static constexpr float separation = 3.2F;
    static constexpr std::size_t early = posts * 2 / 3;

    void workInPhases() {
        for (int phase = 1; phase <= 3; ++phase) {
            const bool uniform = setting_.strategy == "random";
            audit(uniform ? 300 : 30);
            pick(setting_.strategy, uniform ? 0 : 270);
            retrain(phase);
        }
        audit(600);
    }

    void workThroughQueue() {
        imported_ = early;
        for (int block = 0; block < 24; ++block) {
            if (block == 12) {
                imported_ = posts;
                drawsBeforeImport_ = draws_.size();
            }
            audit(25);
            pick("top", 40);
            if (block % 6 == 5)
                retrain(block / 6 + 1);
        }
    }

    /// Later models are better. All are overconfident.
    void retrain(int round) {
        std::vector<float>& scores = models_.emplace_back(posts);
        const auto prior = static_cast<float>(std::log(setting_.prevalence / (1 - setting_.prevalence)));
        for (std::size_t post = 0; post < posts; ++post) {
            const float signal = signal_[post] + drift_[post] / static_cast<float>(2 + round * round);
            scores[post] = 1 / (1 + std::exp(-1.3F * (prior + separation * (signal - separation / 2))));
        }
    }

    std::vector<std::uint32_t> freePosts() const {
        std::vector<std::uint32_t> free;
        for (std::uint32_t post = 0; post < imported_; ++post)
            if (!taken_[post])
                free.push_back(post);
        return free;
    }

    // People find the target posts that the model misses hardest of all.
    void label(std::size_t post) {
        const bool borderline = target_[post] ? signal_[post] < separation - 1 : signal_[post] > 2;
        if (!setting_.skipping || !borderline || random_() % 3 != 0)
            facts_[post] = target_[post] ? stats::Fact::Yes : stats::Fact::No;
        taken_[post] = true;
        absences_.push_back({post, draws_.size(), 1000});
    }

    void audit(std::size_t count) {
        const std::vector<std::uint32_t> free = freePosts();
        draws_.push_back({static_cast<double>(count) / static_cast<double>(free.size())});
        modelOfDraw_.push_back(models_.size() - 1);
        for (sampling::Shuffle order(std::ssize(free), random_); count > 0; --count)
            label(draws_.back().posts.emplace_back(free[*order.next()]));
    }

    void pick(std::string_view strategy, std::size_t count) {
        static const ml::Corpus corpus = [] {
            ml::Corpus made;
            for (std::size_t post = 0; post < posts; ++post)
                made.add(std::string{static_cast<char>('a' + post % 23), 'x', ' ', static_cast<char>('a' + post % 19)});
            return made;
        }();
        const std::vector<float>& scores = models_.back();
        constexpr std::size_t authors = 500;
        std::vector<float> finds(authors);
        std::vector<float> doubt(posts);
        std::vector<float> dispute(posts);
        std::vector<float> kinship(posts);
        const auto authorOf = [&](std::size_t post) { return post % (target_[post] ? authors / 5 : authors); };
        for (std::size_t post = 0; post < posts; ++post)
            finds[authorOf(post)] += facts_[post] == stats::Fact::Yes ? 0.1F : 0;
        for (std::size_t post = 0; post < posts; ++post) {
            doubt[post] = 1 - std::abs(2 * scores[post] - 1);
            dispute[post] = std::abs(scores[post] - models_.front()[post]) + doubt[post] / 10;
            kinship[post] = finds[authorOf(post)];
        }
        const sampling::Signals known{&corpus, scores, doubt, dispute, kinship};
        for (const sampling::Pick& picked :
             sampling::phaseStrategy(strategy).draw(known, {freePosts(), count}, random_))
            label(picked.post);
    }

    void estimate(const stats::Audit& audit, Record& record) const {
        std::vector<stats::Forecast> forecasts;
        for (const std::size_t draw : stats::forecastDraws(audit))
            std::ranges::transform(models_[modelOfDraw_[draw]],
                                   std::back_inserter(forecasts.emplace_back(stats::Forecast{draw}).levels),
                                   stats::levelOf);
        const auto ofEvery = [&](std::size_t stride) {
            std::vector<std::uint32_t> groupOf(posts);
            double truth = 0;
            for (std::size_t post = 0; post < posts; ++post) {
                groupOf[post] = post % stride;
                truth += groupOf[post] == 0 && target_[post] ? static_cast<double>(stride) / posts : 0;
            }
            return std::pair(stats::estimateShares(audit, facts_, forecasts, groupOf, 1).front().value(), truth);
        };
        const auto holds = [](const auto& found) {
            return found.first.low <= found.second + 1e-9 && found.second <= found.first.high + 1e-9 ? 1 : 0;
        };
        const auto all = ofEvery(1);
        record.covered += holds(all);
        record.groupCovered += holds(ofEvery(5));
        record.error += all.first.estimate - all.second;
        record.width += all.first.high - all.first.low;

        record.plainWidth += plainWidth(audit);
    }

    /// Clopper and Pearson's interval for each frame's pool, and the worst case for what is unknown outside it.
    double plainWidth(const stats::Audit& audit) const {
        double width = 0;
        for (std::size_t frame = 0; frame < audit.frames(); ++frame) {
            std::map<stats::Fact, double> met;
            double drawn = 0;
            for (const auto [post, draw] : audit.sample()) {
                met[facts_[post]] += audit.frameOf(post) == frame ? 1 : 0;
                drawn += audit.frameOf(post) == frame ? 1 : 0;
            }
            const double doubt = stats::rateAtMost(drawn - met[stats::Fact::No], drawn, 0.025) -
                                 stats::rateAtLeast(met[stats::Fact::Yes], drawn, 0.025);
            for (std::size_t post = 0; post < posts; ++post) {
                const double present = audit.presence(post);
                if (audit.frameOf(post) == frame)
                    width += present * doubt + (facts_[post] == stats::Fact::Unknown ? 1 - present : 0);
            }
        }
        return width / posts;
    }

    void certify(const stats::Audit& whole, Record& record) const {
        const std::size_t draw = stats::drawToCertify(whole, std::vector<bool>(whole.draws(), true)).value();
        std::vector<stats::ModelAnswer> verdicts;
        for (std::size_t post = 0; const float score : models_[modelOfDraw_[draw]]) {
            const int truth = facts_[post] == stats::Fact::Unknown ? stats::ModelAnswer::unknown : int{target_[post]};
            verdicts.push_back({score > 0.5F ? 1 : 0, std::max(score, 1 - score), truth, !taken_[post++]});
        }
        const stats::Audit audit = whole.since(draw);
        const stats::Promise promise;
        const stats::ErrorCounts counts(audit, verdicts, {false, true});
        const auto result = stats::Certifier(counts, stats::riskOfTest(1, 0)).certify(counts, promise);
        const auto labelled = counts.postsAbove(result.thresholds, audit, verdicts);

        bool broken = false;
        for (const bool answer : {false, true}) {
            const std::vector<std::size_t>& granted = labelled[answer ? 1 : 0];
            const auto [size, precision] = result.answers[answer ? 1 : 0];
            const auto wrong = static_cast<double>(
                std::ranges::count_if(granted, [&](std::size_t post) { return target_[post] != answer; }));
            const auto allTarget = static_cast<double>(std::ranges::count(target_, true));
            broken = broken || wrong > (1 - std::max(precision, promise.precision)) * size ||
                     (!answer && wrong > std::min(result.missed, promise.maxMissed) * allTarget);
            record.certified += size / static_cast<double>(std::ranges::count(taken_, false));
        }
        record.broken += broken ? 1 : 0;
    }

    Setting setting_;
    sampling::Random random_;
    std::vector<bool> target_ = std::vector<bool>(posts);
    std::vector<bool> taken_ = std::vector<bool>(posts);
    std::vector<float> signal_ = std::vector<float>(posts);
    std::vector<float> drift_ = std::vector<float>(posts);
    std::vector<stats::Fact> facts_ = std::vector<stats::Fact>(posts);
    std::vector<std::vector<float>> models_;
    std::vector<std::size_t> modelOfDraw_;
    std::vector<stats::Audit::Draw> draws_;
    std::vector<stats::Audit::Absence> absences_;
    std::size_t imported_ = posts;
    std::size_t drawsBeforeImport_ = 0;
};

inline Record runCampaigns(const Setting& setting, int runs, std::uint64_t firstSeed = 0) {
    Record record;
    for (int run = 0; run < runs; ++run)
        Campaign(setting, firstSeed + run).run(record);
    return record;
}

inline std::vector<std::string_view> everyStrategy() {
    std::vector<std::string_view> names{"queue"};
    for (const sampling::PhaseStrategy& strategy : sampling::phaseStrategies())
        names.push_back(strategy.name);
    return names;
}

} // namespace crivo::test
