#include "core/ml/ensemble/committees.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>
#include <unordered_map>

#include "core/ml/ensemble/ensemble.h"
#include "core/ml/ensemble/self_training.h"
#include "core/ml/filter/learning_curve.h"

namespace crivo::ml {
namespace {

constexpr std::size_t fewestExamples = 12;

struct Committee {
    MemberLesson dataset;
    Positions taught;  ///< Among the dataset's examples.
    Positions heldOut; ///< Likewise.
    std::vector<std::unique_ptr<Member>> members;
    Votes onCandidates;
};

Votes selectRows(const Votes& votes, const Positions& rows) {
    Votes selected;
    for (const Matrix& member : votes)
        selected.push_back(member.select(rows));
    return selected;
}

class Training {
public:
    Training(const Pool& pool, const Dataset& dataset, const Positions& unlabelled, std::size_t unlabelledTotal,
             std::span<const MemberType> types, const MemberSetup& setup)
        : pool_(pool),
          dataset_(dataset),
          unlabelled_(unlabelled),
          types_(types),
          setup_(setup),
          options_(setup.options.selfTraining),
          candidates_(unlabelled.begin(),
                      unlabelled.begin() + std::ptrdiff_t(std::min(unlabelled.size(), options_.candidates))),
          heldOut_(types.size(), Matrix(dataset.examples.size(), dataset.labels)) {
        const int count = std::max(setup.options.folds, 2);
        const std::vector<int> folds = dealFolds(pool.texts, dataset.examples, count, setup.options.seed);
        committees_.resize(count);
        for (std::size_t i = 0; i < dataset.examples.size(); ++i)
            for (int fold = 0; fold < count; ++fold)
                (folds[i] == fold ? committees_[fold].heldOut : committees_[fold].taught).push_back(i);
        std::erase_if(committees_, [](const Committee& committee) { return committee.heldOut.empty(); });
        const TestSet tested = testSetOf(dataset);
        scored_ = tested.examples;
        report_.fair = tested.fair;

        // The candidates and the same share of the examples are a fair sample of the pool, however those were picked.
        sampled_ = firstPositions(dataset.examples.size());
        std::ranges::shuffle(sampled_, std::mt19937_64(setup.options.seed));
        if (!candidates_.empty())
            sampled_.resize(sampled_.size() * candidates_.size() / unlabelledTotal);
        chooseVoters();
    }

    bool isPossible() const { return hasEnough(dataset_) && committees_.size() > 1; }

    TrainedDimension run(const Progress& progress) {
        convene();
        // How many rounds there will be is not known, so each takes half of what is left.
        double done = candidates_.empty() || options_.rounds == 0 ? 0.95 : 0.7;
        teach(firstPositions(types_.size()), part(progress, 0, done));
        record();
        std::string best;
        for (int round = 1; round <= options_.rounds && addGuesses(); ++round) {
            if (report_.kept + 1 == report_.rounds.size())
                best = transferVoters({}).bytes();
            const double next = (done + 0.95) / 2;
            teach(voters_, part(progress, std::exchange(done, next), next));
            record();
            if (options_.keepBest && round - int(report_.kept) >= std::max(options_.patience, 1))
                break;
        }
        if (report_.kept + 1 < report_.rounds.size())
            transferVoters(Archive(std::move(best)));
        return {finish(part(progress, 0.95, 1)), std::move(report_)};
    }

private:
    std::size_t positionOf(std::string_view name) const {
        return std::ranges::find(types_, name, &MemberType::name) - types_.begin();
    }

    void chooseVoters() {
        for (const std::string& name : options_.voters) {
            const std::size_t voter = positionOf(positionOf(name) < types_.size() ? name : "filter");
            if (voter < types_.size() && std::ranges::count(voters_, voter) == 0)
                voters_.push_back(voter);
        }
    }

    Dataset subtask(const Positions& examples) const {
        Dataset dataset{dataset_.kind, dataset_.labels, {}};
        for (const std::size_t i : examples)
            dataset.examples.push_back(dataset_.examples[i]);
        return dataset;
    }

    /// The extras that come from none of these examples. No member weighs what it learns from, so each extra is drawn
    /// with its weight as the chance.
    std::vector<Example> extrasBeside(const Positions& heldOut) const {
        const auto fingerprint = [&](std::size_t post) {
            Corpus one;
            one.add(pool_.texts[post]);
            return one.fingerprint(0);
        };
        std::set<std::uint64_t> hidden;
        for (std::size_t i = 0; !dataset_.augmented.empty() && i < heldOut.size(); ++i)
            hidden.insert(fingerprint(dataset_.examples[heldOut[i]].post));

        std::mt19937_64 random(setup_.options.seed + heldOut.size());
        std::vector<Example> augmented;
        for (const auto& [post, choice, weight, origin] : dataset_.augmented)
            if (std::bernoulli_distribution(std::min(weight, 1.0F))(random) && !hidden.contains(fingerprint(post)) &&
                !hidden.contains(fingerprint(origin.value_or(post))))
                augmented.push_back({post, choice});
        return augmented;
    }

    void convene() {
        MemberSetup setup = setup_;
        for (Committee& committee : committees_) {
            committee.dataset = {subtask(committee.taught).examples, {}, unlabelled_, extrasBeside(committee.heldOut)};
            committee.onCandidates.resize(types_.size());
            ++setup.options.seed;
            for (const MemberType& type : types_)
                committee.members.push_back(type.make(setup));
        }
    }

    /// Trains some members of every committee, and takes their votes.
    void teach(const Positions& members, const Progress& progress) {
        double total = 0;
        for (const std::size_t member : members)
            total += types_[member].cost * double(committees_.size());
        double done = 0;
        for (Committee& committee : committees_) {
            const Positions heldOutPosts = positionsOf(subtask(committee.heldOut).examples);
            for (const std::size_t i : members) {
                Member& member = *committee.members[i];
                const double end = done + types_[i].cost / total;
                const double trained = std::lerp(done, end, 0.8);
                member.fit(pool_, committee.dataset, part(progress, done, trained));
                progress(trained);
                const Matrix votes = member.predict(pool_, heldOutPosts);
                for (std::size_t row = 0; row < votes.rows(); ++row)
                    heldOut_[i].set(committee.heldOut[row], votes[row]);
                committee.onCandidates[i] = member.predict(pool_, candidates_);
                done = end;
            }
        }
    }

    /// Whether any committee found something to add.
    bool addGuesses() {
        bool added = false;
        for (Committee& committee : committees_) {
            VoterProbabilities postVotes{candidates_, {}};
            for (const std::size_t voter : voters_) {
                if (types_[voter].name == options_.tieBreaker)
                    postVotes.tieBreaker = int(postVotes.votes.size());
                postVotes.votes.push_back(committee.onCandidates[voter]);
            }
            const auto pseudoLabels = pseudoLabel(postVotes, dataset_.kind, committee.dataset, options_);
            committee.dataset.pseudoLabels.insert(committee.dataset.pseudoLabels.end(), pseudoLabels.begin(),
                                                  pseudoLabels.end());
            added = added || !pseudoLabels.empty();
        }
        return added;
    }

    Archive transferVoters(Archive archive) {
        for (Committee& committee : committees_)
            for (const std::size_t voter : voters_)
                committee.members[voter]->transfer(archive);
        return archive;
    }

    /// A member's votes on a fair sample of the pool.
    Matrix sampleOf(std::size_t member) const {
        Votes copies;
        for (const Committee& committee : committees_)
            copies.push_back(committee.onCandidates[member]);
        Matrix sample(candidates_.size() + sampled_.size(), dataset_.labels);
        std::ranges::copy(heldOut_[member].select(sampled_).values(),
                          std::ranges::copy(meanVote(copies).values(), sample.values().begin()).out);
        return sample;
    }

    /// Each fold is predicted by a combination that was fitted on the others.
    HeldOutScore score(const Votes& heldOut, const Votes& sample) const {
        HeldOutScore score;
        score.predictions.resize(dataset_.examples.size());
        for (const Committee& committee : committees_) {
            const Combination combination(subtask(committee.taught), selectRows(heldOut, committee.taught), sample);
            const auto predictions = combination.predict(selectRows(heldOut, committee.heldOut));
            for (std::size_t row = 0; row < predictions.size(); ++row)
                score.predictions[committee.heldOut[row]] = predictions[row];
        }
        std::vector<Choice> truth;
        std::vector<Choice> predicted;
        for (const std::size_t i : scored_) {
            truth.push_back(dataset_.examples[i].choice);
            predicted.push_back(score.predictions[i].choice);
            score.loss +=
                crossEntropy(score.predictions[i].probabilities, truth.back(), dataset_.kind) / double(scored_.size());
        }
        score.metrics = measure(dataset_.labels, truth, predicted);
        return score;
    }

    /// Scores the round that has just ended, and keeps it if it is the best so far.
    void record() {
        SelfTrainingRound& round = report_.rounds.emplace_back();
        Votes sample;
        for (std::size_t member = 0; member < types_.size(); ++member)
            round.members.push_back(score({heldOut_[member]}, {sample.emplace_back(sampleOf(member))}));
        round.combined = score(heldOut_, sample);
        for (const Committee& committee : committees_)
            round.pseudoLabels += double(committee.dataset.pseudoLabels.size()) / double(committees_.size());
        if (report_.rounds.size() == 1 || !options_.keepBest ||
            round.combined.loss < report_.rounds[report_.kept].combined.loss) {
            report_.kept = report_.rounds.size() - 1;
            report_.combination = Combination(dataset_, heldOut_, sample);
            report_.heldOut = heldOut_;
        }
    }

    Copies finish(const Progress& progress) {
        Copies copies(types_.size());
        for (std::size_t i = 0; i < types_.size(); ++i) {
            if (types_[i].refit) {
                const Progress own =
                    part(progress, double(i) / double(types_.size()), double(i + 1) / double(types_.size()));
                copies[i]
                    .emplace_back(types_[i].make(setup_))
                    ->fit(pool_, {dataset_.examples, {}, unlabelled_, extrasBeside({})}, own);
                continue;
            }
            for (Committee& committee : committees_)
                copies[i].push_back(std::move(committee.members[i]));
        }
        return copies;
    }

    const Pool& pool_;
    const Dataset& dataset_;
    const Positions& unlabelled_;
    std::span<const MemberType> types_;
    const MemberSetup& setup_;
    const SelfTrainingOptions& options_;
    Positions candidates_; ///< In the pool.
    Positions voters_;     ///< Among the types.
    Positions scored_;     ///< Among the examples.
    Positions sampled_;    ///< Likewise.
    std::vector<Committee> committees_;
    Votes heldOut_; ///< A row for each example.
    DimensionReport report_;
};

} // namespace

bool hasEnough(const Dataset& dataset) {
    return dataset.examples.size() >= fewestExamples &&
           std::ranges::adjacent_find(dataset.examples, std::not_equal_to(), &Example::choice) !=
               dataset.examples.end();
}

TrainedDimension trainCommittees(const Pool& pool, const Dataset& dataset, const Positions& unlabelled,
                                 std::size_t unlabelledTotal, std::span<const MemberType> types,
                                 const MemberSetup& setup, const Progress& progress) {
    Training training(pool, dataset, unlabelled, unlabelledTotal, types, setup);
    return training.isPossible() ? training.run(progress) : TrainedDimension();
}

std::vector<int> dealFolds(std::span<const std::string> texts, std::span<const Example> examples, int folds,
                           std::uint64_t seed) {
    Corpus corpus;
    for (const Example& example : examples)
        corpus.add(texts[example.post]);
    Positions order = firstPositions(examples.size());
    std::ranges::shuffle(order, std::mt19937_64(seed));
    std::ranges::stable_sort(order, {}, [&](std::size_t i) -> const Choice& { return examples[i].choice; });

    std::unordered_map<std::uint64_t, int> foldOfText;
    std::vector<int> dealt(examples.size());
    for (const std::size_t i : order)
        dealt[i] = foldOfText.emplace(corpus.fingerprint(i), int(foldOfText.size() % folds)).first->second;
    return dealt;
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
