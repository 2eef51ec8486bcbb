#include "core/project/learner.h"

#include <algorithm>

#include "core/project/lessons.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// Long enough to reach past a flood of near-copies.
constexpr std::size_t spareCandidates = 1000;

/// A suggestion is no help before three examples differ from the commonest answer, and it costs a blind label.
bool enoughToSuggest(const learn::Task& task) {
    std::map<Choice, std::size_t> counts;
    std::size_t commonest = 0;
    for (const learn::Example& example : task.examples)
        commonest = std::max(commonest, ++counts[example.choice]);
    return task.examples.size() - commonest >= 3;
}

} // namespace

std::shared_ptr<const Outlook> Learner::update(Project& project, std::size_t toServe, const Progress& progress) {
    auto outlook = std::make_shared<Outlook>();
    std::vector<Lesson> lessons;
    std::vector<std::size_t> taken;
    project.read([&] {
        readPosts(project, progress);
        outlook->scheme = project.scheme();
        outlook->posts = posts_;
        outlook->embeddings = embeddings_.update(project, posts_);
        lessons = readLessons(project, *posts_, project.settings().learnUntil);
        taken = posts_->positionsOf(db::takenPosts(project.file()));
    });

    for (const Dimension& dimension : outlook->scheme.dimensions) {
        progress(1);
        const learn::Task& task = lessons[outlook->models.size()].task;
        const auto filter = trainers_[dimension.id].fit(posts_->corpus, task);
        outlook->models.push_back({task.examples.size(), filter, filter && enoughToSuggest(task)});
    }

    const std::size_t leading = outlook->scheme.leading();
    if (const auto& filter = outlook->models[leading].filter) {
        outlook->scores = filter->score(posts_->corpus, outlook->scheme.dimensions[leading].sought());
        for (const sampling::Strategy& strategy : sampling::strategies())
            if (strategy.priority)
                outlook->shortlists[strategy.goal] =
                    sampling::shortlist(outlook->scores.*strategy.priority, taken, 2 * toServe + spareCandidates);
    }
    return outlook;
}

// Earlier outlooks still use the old corpus, so it grows as a copy.
void Learner::readPosts(const Project& project, const Progress& progress) {
    const db::Connection& file = project.file();
    const PostKey last = db::lastPost(file);
    PostKey known = posts_->keys.empty() ? PostKey{} : posts_->keys.back();
    if (db::lineage(file, known) != posts_->lineage) {
        posts_ = std::make_shared<PostCorpus>();
        trainers_.clear();
        known = PostKey{};
    }
    if (known == last)
        return;

    auto grown = std::make_shared<PostCorpus>(*posts_);
    db::forEachPost(file, known, [&](const db::PostView& post) {
        grown->corpus.add(post.text);
        grown->keys.push_back(post.key);
        grown->texts.push_back(ensemble::EmbeddingCache::key(post.text));
        if (grown->keys.size() % 4096 == 0)
            progress(static_cast<double>(post.key) / static_cast<double>(last));
    });
    grown->lineage = db::lineage(file, last);
    posts_ = std::move(grown);
}

} // namespace crivo
