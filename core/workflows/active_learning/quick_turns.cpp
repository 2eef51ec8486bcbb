#include "core/workflows/active_learning/quick_turns.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/project/votes.h"
#include "db/change_log.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr std::size_t labelsPerQuickAnswer = 10;
constexpr std::size_t mostChanges = 200;
constexpr std::size_t mostServed = 200; // At once. A larger draw could take most of the contenders.

/// Whether the post's gold can be told from its own votes, whatever the gold rule, and is the same for training.
bool isPlain(const Project& project, const PostVotes& postVotes) {
    return std::ranges::all_of(postVotes.votes, [&](const std::vector<Vote>& votes) {
        return std::ranges::all_of(votes, [&](const Vote& vote) {
            return vote.counts && project.roster()[vote.annotator].inTraining && vote.choice == votes.front().choice;
        });
    });
}

std::optional<std::size_t> positionOfId(const Project& project, const PostCorpus& posts, std::string_view id) {
    return db::findPost(project.file(), id).and_then([&](PostKey key) { return posts.positionOf(key); });
}

} // namespace

QuickTurns::QuickTurns(std::shared_ptr<const ModelSnapshot> fullFit, db::ChangeKey seen,
                       std::vector<TrainingData> trainingData, ml::Positions contenders)
    : fullFit_(std::move(fullFit)),
      models_(fullFit_->models),
      seen_(seen),
      learned_(std::move(trainingData)),
      contenders_(std::move(contenders)),
      answersLeft_(std::min(mostAnswers, models_[fullFit_->scheme.primary()].examples / labelsPerQuickAnswer)) {
    std::ranges::sort(contenders_);
    contenders_.erase(std::ranges::unique(contenders_).begin(), contenders_.end());
}

std::shared_ptr<const ModelSnapshot> QuickTurns::take(Project& project,
                                                      std::map<DimensionId, ml::FilterTrainer>& trainers) {
    const std::optional<NewExamples> added = project.read([&] { return readChanges(project); });
    if (!added)
        return nullptr;
    const ModelSnapshot& fit = *fullFit_;
    inParallel(models_.size(), [&](std::size_t dimension) {
        if (const std::vector<ml::Example>& examples = (*added)[dimension]; !examples.empty()) {
            ml::FilterTrainer& trainer = trainers.at(fit.scheme.dimensions[dimension].id);
            models_[dimension].filter = trainer.extend(fit.posts->corpus, examples);
            models_[dimension].examples += examples.size();
        }
    });
    if (std::ranges::any_of(models_, [](const ModelSnapshot::Model& model) { return model.suggests && !model.filter; }))
        return nullptr; // A label was used for the first time.

    ModelSnapshot snapshot{.scheme = fit.scheme,
                           .posts = fit.posts,
                           .embeddings = fit.embeddings,
                           .deep = fit.deep,
                           .aids = fit.aids,
                           .models = models_,
                           .deepTaggers = fit.deepTaggers,
                           .fullFit = fullFit_};
    rank(snapshot);
    return std::make_shared<const ModelSnapshot>(std::move(snapshot));
}

std::optional<QuickTurns::NewExamples> QuickTurns::readChanges(const Project& project) {
    const std::vector<db::Change> changes = db::changesSince(project.file(), seen_, mostChanges);
    if (changes.size() == mostChanges || project.settings().learnUntil)
        return std::nullopt;
    const PostCorpus& posts = *fullFit_->posts;
    NewExamples added(models_.size());
    for (const db::Change& change : changes) {
        if (const auto* answer = std::get_if<db::Annotate>(&change.act)) {
            const auto post = positionOfId(project, posts, answer->post);
            if (answersLeft_ == 0 || answer->step != db::Step::Do || !post || !readGold(project, *post, added))
                return std::nullopt;
            --answersLeft_;
        } else if (const auto* draw = std::get_if<db::Serve>(&change.act); draw && draw->posts.size() <= mostServed) {
            for (const std::string& id : draw->posts)
                if (const auto post = positionOfId(project, posts, id))
                    std::erase(contenders_, *post);
        } else if (!std::holds_alternative<db::Exposure>(change.act) && !std::holds_alternative<db::Note>(change.act)) {
            return std::nullopt;
        }
        seen_ = change.key;
    }
    return added;
}

bool QuickTurns::readGold(const Project& project, std::size_t post, NewExamples& added) {
    const PostVotes postVotes = readVotes(project, fullFit_->posts->keys[post]);
    if (!isPlain(project, postVotes))
        return false;
    const Gold gold = goldOf(fullFit_->scheme, postVotes);
    for (std::size_t dimension = 0; dimension < gold.size(); ++dimension) {
        const std::optional<Choice> choice = trainingLabel(fullFit_->scheme.dimensions[dimension], gold[dimension]);
        std::vector<ml::Example>& examples = learned_[dimension].dataset.examples;
        if (const auto known = std::ranges::find(examples, post, &ml::Example::post); known != examples.end()) {
            if (choice != known->choice)
                return false;
        } else if (choice) {
            if (!models_[dimension].suggests || models_[dimension].replacement)
                return false;
            added[dimension].push_back(examples.emplace_back(post, *choice));
            std::erase(contenders_, post);
        }
    }
    return true;
}

void QuickTurns::rank(ModelSnapshot& snapshot) const {
    const std::size_t primary = snapshot.scheme.primary();
    const ml::PoolScores scores = snapshot.models[primary].filter.value().scoreSome(
        snapshot.posts->corpus, contenders_, snapshot.scheme.dimensions[primary].target(), snapshot.inputs(primary));
    for (const auto& [goal, before] : fullFit_->shortlists) {
        auto& shortlist = snapshot.shortlists[goal];
        shortlist = sampling::shortlist(scores.*sampling::strategy(goal).priority, {}, before.size());
        for (sampling::Candidate& candidate : shortlist)
            candidate.post = contenders_[candidate.post];
    }
}

} // namespace crivo
