#include "core/ml/ensemble/committees.h"

#include <QScopeGuard>
#include <algorithm>
#include <cmath>
#include <deque>
#include <set>
#include <thread>

#include "core/base/progress_part.h"
#include "core/ml/data/folds.h"
#include "core/ml/ensemble/self_training.h"
#include "core/ml/features/corpus.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {
namespace {

struct Committee {
    Split split; ///< Of the examples.
    Dataset dataset;
    std::vector<std::unique_ptr<Classifier>> members;
    Votes onCandidates;
};

Votes selectRows(const Votes& votes, const Positions& rows) {
    Votes selected;
    for (const Matrix& member : votes)
        selected.push_back(member.select(rows));
    return selected;
}

/// Passes on the progress of the member that is being fitted, from the training's own thread and never backwards.
class MemberProgress {
public:
    void fit(Classifier& member, const Dataset& dataset, Progress progress) {
        const auto finished = qScopeGuard([this] { current_ = nullptr; });
        current_ = std::move(progress);
        reached_ = 0;
        member.fit(dataset, {});
    }

    void report(double share) {
        if (std::this_thread::get_id() == thread_ && current_)
            current_(reached_ = std::max(reached_, share));
    }

private:
    std::thread::id thread_ = std::this_thread::get_id();
    Progress current_;
    double reached_ = 0;
};

class Training {
public:
    Training(Dataset dataset, std::span<const PipelineSpec> specs, const Setup& setup, EnsembleReport& report)
        : dataset_(std::move(dataset)),
          specs_(specs),
          setup_(setup),
          options_(setup.deep.selfTraining),
          tested_(testSetOf(dataset_).examples),
          sampled_(firstPositions(dataset_.size())),
          heldOut_(specs.size(), Matrix(dataset_.size(), dataset_.labels)),
          report_(report) {
        setup_.progress = std::bind_front(&MemberProgress::report, memberProgress_);
        const std::vector<int> folds = assignFolds(dataset_, setup.deep.folds, setup.seed);
        for (int fold = 0; fold < setup.deep.folds; ++fold)
            if (Split split = splitAt(folds, fold); !split.test.empty())
                committees_.push_back({std::move(split)});

        // The candidates and the same share of the examples are a random sample of the pool, however those were picked.
        Positions& unlabelled = dataset_.unlabelled;
        std::ranges::shuffle(unlabelled, setup.random());
        candidates_ = unlabelled;
        candidates_.resize(std::min(unlabelled.size(), options_.candidates));
        std::ranges::shuffle(sampled_, setup.random());
        if (!candidates_.empty())
            sampled_.resize(sampled_.size() * candidates_.size() / (unlabelled.size() + dataset_.unsampled));
        chooseVoters();
    }

    MemberCopies run(const Progress& progress) {
        if (committees_.size() < 2)
            return {};
        makeMembers();
        // How many rounds there will be is not known, so each takes half of what is left.
        double done = candidates_.empty() || options_.rounds == 0 ? 0.95 : 0.7;
        train(firstPositions(specs_.size()), part(progress, 0, done));
        record();
        const Archive::Transfer voters = std::bind_front(&Training::transferVoters, this);
        std::string best;
        for (int round = 1; round <= options_.rounds && addPseudoLabels(); ++round) {
            if (report_.kept + 1 == report_.rounds.size())
                best = Archive::write({}, voters);
            const double next = (done + 0.95) / 2;
            train(voters_, part(progress, std::exchange(done, next), next));
            record();
            if (options_.keepBest && round - int(report_.kept) >= std::max(options_.patience, 1))
                break;
        }
        if (report_.kept + 1 < report_.rounds.size())
            Archive::read({}, best, voters);
        return finish(part(progress, 0.95, 1));
    }

private:
    std::size_t positionOf(std::string_view name) const {
        return std::ranges::find(specs_, name, &PipelineSpec::name) - specs_.begin();
    }

    void chooseVoters() {
        for (const std::string& name : options_.voters) {
            const std::size_t voter = positionOf(positionOf(name) < specs_.size() ? name : "filter");
            if (voter < specs_.size() && std::ranges::count(voters_, voter) == 0)
                voters_.push_back(voter);
        }
    }

    /// The training side of a split, without the augmented examples that come from its test side. No member weighs its
    /// examples, so each augmented one is drawn with its weight as the chance.
    Dataset trainingSet(const Split& split) const {
        const auto fingerprint = [&](std::size_t post) {
            Corpus one;
            one.add(dataset_.posts.texts[post]->raw);
            return one.fingerprint(0);
        };
        std::set<std::uint64_t> hidden;
        for (std::size_t i = 0; !dataset_.augmented.empty() && i < split.test.size(); ++i)
            hidden.insert(fingerprint(dataset_.examples[split.test[i]].post));

        Dataset training = dataset_.select(split.training);
        Random random(setup_.seed + split.test.size());
        std::erase_if(training.augmented, [&](const AugmentedExample& example) {
            return !std::bernoulli_distribution(std::min(example.weight, 1.0F))(random) ||
                   hidden.contains(fingerprint(example.post)) ||
                   hidden.contains(fingerprint(example.origin.value_or(example.post)));
        });
        return training;
    }

    void makeMembers() {
        Setup setup = setup_;
        for (Committee& committee : committees_) {
            committee.dataset = trainingSet(committee.split);
            committee.onCandidates.resize(specs_.size());
            ++setup.seed;
            for (const PipelineSpec& spec : specs_)
                committee.members.push_back(makeClassifier(spec, setup));
        }
    }

    /// Trains some members of every committee, and takes their votes.
    void train(const Positions& members, const Progress& progress) {
        double total = 0;
        for (const std::size_t member : members)
            total += specs_[member].cost() * double(committees_.size());
        double done = 0;
        for (Committee& committee : committees_) {
            for (const std::size_t i : members) {
                Classifier& member = *committee.members[i];
                const double end = done + specs_[i].cost() / total;
                const double trained = std::lerp(done, end, 0.8);
                memberProgress_->fit(member, committee.dataset, part(progress, done, trained));
                progress(trained);
                const Matrix votes = member.predict({select(dataset_.texts(), committee.split.test)}).probabilities;
                for (std::size_t row = 0; row < votes.rows(); ++row)
                    heldOut_[i].set(committee.split.test[row], votes[row]);
                committee.onCandidates[i] = member.predict({select(dataset_.posts.texts, candidates_)}).probabilities;
                done = end;
            }
        }
    }

    /// Returns whether any committee found something to add.
    bool addPseudoLabels() {
        bool added = false;
        for (Committee& committee : committees_) {
            VoterProbabilities voters{candidates_, {}};
            for (const std::size_t voter : voters_) {
                if (specs_[voter].name == options_.tieBreaker)
                    voters.tieBreaker = int(voters.votes.size());
                voters.votes.push_back(committee.onCandidates[voter]);
            }
            const std::vector<Example> found = pseudoLabel(voters, committee.dataset, options_);
            std::ranges::copy(found, std::back_inserter(committee.dataset.pseudoLabels));
            added = added || !found.empty();
        }
        return added;
    }

    void transferVoters(Archive& archive) {
        for (Committee& committee : committees_)
            for (const std::size_t voter : voters_)
                archive(*committee.members[voter]);
    }

    /// A member's votes on a random sample of the pool.
    Matrix sampleOf(std::size_t member) const {
        Votes copies;
        for (const Committee& committee : committees_)
            copies.push_back(committee.onCandidates[member]);
        Matrix sample(candidates_.size() + sampled_.size(), dataset_.labels);
        std::ranges::copy(heldOut_[member].select(sampled_).values(),
                          std::ranges::copy(meanVote(copies).values(), sample.values().begin()).out);
        return sample;
    }

    /// Predicts each fold by a combination that was fitted on the others.
    Predictions combineHeldOut(const Votes& heldOut, const Votes& sample) const {
        Predictions predictions = Predictions::blank(dataset_.size(), dataset_.labels);
        for (const Committee& committee : committees_) {
            const auto& [training, test] = committee.split;
            const Combination combination(committee.dataset, selectRows(heldOut, training), sample);
            predictions.set(test, combination.predict(selectRows(heldOut, test)));
        }
        return predictions;
    }

    /// Scores the round that has just ended, and keeps it if it is the best so far.
    void record() {
        SelfTrainingRound& round = report_.rounds.emplace_back();
        Votes sample;
        for (std::size_t member = 0; member < specs_.size(); ++member) {
            sample.push_back(sampleOf(member));
            round.members.push_back(evaluate(dataset_, combineHeldOut({heldOut_[member]}, {sample.back()}), tested_));
        }
        Predictions combined = combineHeldOut(heldOut_, sample);
        round.combined = evaluate(dataset_, combined, tested_);
        for (const Committee& committee : committees_)
            round.pseudoLabels += double(committee.dataset.pseudoLabels.size()) / double(committees_.size());
        if (report_.rounds.size() == 1 || !options_.keepBest ||
            round.combined.loss < report_.rounds[report_.kept].combined.loss) {
            report_.kept = report_.rounds.size() - 1;
            report_.combination = Combination(dataset_, heldOut_, sample);
            report_.heldOutVotes = heldOut_;
            report_.heldOut = std::move(combined);
        }
    }

    MemberCopies finish(const Progress& progress) {
        MemberCopies copies(specs_.size());
        const Dataset all = trainingSet({firstPositions(dataset_.size())});
        const auto count = double(specs_.size());
        for (std::size_t i = 0; i < specs_.size(); ++i) {
            if (specs_[i].model.refit)
                memberProgress_->fit(*copies[i].emplace_back(makeClassifier(specs_[i], setup_)), all,
                                     part(progress, double(i) / count, double(i + 1) / count));
            else
                for (Committee& committee : committees_)
                    copies[i].push_back(std::move(committee.members[i]));
        }
        return copies;
    }

    Dataset dataset_;
    std::span<const PipelineSpec> specs_;
    Setup setup_;
    const SelfTrainingOptions& options_;
    std::shared_ptr<MemberProgress> memberProgress_ = std::make_shared<MemberProgress>(); ///< Members outlive this.
    Positions candidates_; ///< The posts that may get a pseudo-label.
    Positions voters_;     ///< Among the members.
    Positions tested_;     ///< Among the examples.
    Positions sampled_;    ///< Likewise.
    std::deque<Committee> committees_;
    Votes heldOut_; ///< A row for each example.
    EnsembleReport& report_;
};

} // namespace

MemberCopies trainCommittees(const Dataset& dataset, std::span<const PipelineSpec> members, const Setup& setup,
                             EnsembleReport& report) {
    return Training(dataset, members, setup, report).run(setup.progress);
}

Matrix meanVote(std::span<const Matrix> votes) {
    Matrix mean(votes.front().rows(), votes.front().columns());
    for (std::size_t row = 0; row < mean.rows(); ++row) {
        const auto voting = std::ranges::count_if(votes, [&](const Matrix& copy) { return !isZero(copy[row]); });
        for (const Matrix& copy : votes)
            for (std::size_t label = 0; voting > 0 && label < mean.columns(); ++label)
                mean[row][label] += copy[row][label] / float(voting);
    }
    return mean;
}

} // namespace crivo::ml
