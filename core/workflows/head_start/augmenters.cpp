#include "core/workflows/head_start/augmenters.h"

#include <algorithm>
#include <mutex>

#include "core/ml/augmentation/adaptation.h"
#include "core/workflows/head_start/supplies.h"
#include "core/workflows/pool/post_corpus.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// Posts that were imported after a corpus was borrowed may be in it, and would then be tested on what was taught.
void dropCopies(std::vector<ml::LabelledText>& borrowed, const ml::Corpus& posts) {
    std::vector<std::uint64_t> own(posts.size());
    for (std::size_t post = 0; post < own.size(); ++post)
        own[post] = posts.fingerprint(post);
    std::ranges::sort(own);
    ml::Corpus theirs;
    std::erase_if(borrowed, [&](const ml::LabelledText& sample) {
        theirs.add(sample.text);
        return std::ranges::binary_search(own, theirs.fingerprint(theirs.size() - 1));
    });
}

class Writer {
public:
    Writer(QString path, Aid aid, std::size_t dimension, Choice chosen)
        : path_(std::move(path)), aid_(aid), dimension_(dimension), chosen_(std::move(chosen)) {}

    std::vector<ml::GeneratedText> write(const ml::Lesson& dataset, const ml::Setup& setup) {
        std::vector<ml::GeneratedText> variations;
        for (const AugmentationSource& supply : supplies(setup)) {
            // Adaptation's standing samples are left out: they are made from posts that may be in the test fold.
            if (aid_ == Aid::Borrowed)
                lend(supply, dataset, variations);
            for (std::size_t post = 0; supply.augment && post < dataset.size(); ++post) {
                setup.poll();
                const bool target = ml::isTarget({dataset.labels[post]}, setup.target);
                for (std::string& text : supply.augment(dataset.texts[post]->raw, target, setup.seed))
                    variations.push_back({post, std::move(text)});
            }
        }
        return variations;
    }

private:
    const std::vector<AugmentationSource>& supplies(const ml::Setup& setup) {
        const std::scoped_lock lock(mutex_);
        if (supplies_.empty()) {
            Project project(path_, Project::Mode::Read);
            supplies_ = project.read(
                [&] { return readAugmentationSources(project, dimension_, {aid_}, [&](double) { setup.poll(); }); });
            if (aid_ == Aid::Borrowed)
                for (AugmentationSource& supply : supplies_)
                    dropCopies(supply.standing, readCorpus(project)->corpus);
        }
        if (supplies_.empty())
            throw Error(lacking(aid_));
        return supplies_;
    }

    /// A variation takes its label from a post of the dataset, so each borrowed post is put down to one that has its
    /// own.
    void lend(const AugmentationSource& corpus, const ml::Lesson& dataset,
              std::vector<ml::GeneratedText>& variations) const {
        std::map<Choice, ml::Positions> postsWith;
        for (std::size_t post = 0; post < dataset.size(); ++post)
            postsWith[{dataset.labels[post]}].push_back(post);
        for (const ml::LabelledText& sample : corpus.standing) {
            const ml::Positions& posts =
                postsWith[chosen_.empty() ? sample.choice : Choice{ml::isTarget(sample.choice, chosen_) ? 1 : 0}];
            if (!posts.empty())
                variations.push_back({posts[variations.size() % posts.size()], sample.text});
        }
    }

    QString path_;
    Aid aid_;
    std::size_t dimension_;
    Choice chosen_;
    std::mutex mutex_;
    std::vector<AugmentationSource> supplies_;
};

} // namespace

std::vector<ml::PipelineStep> augmenters(const Project& project, std::size_t dimension, const Choice& chosen) {
    const std::string version = db::lineage(project.file(), db::lastPost(project.file())) + augmentationStamp(project);
    std::vector<ml::PipelineStep> additions;
    for (const Aid aid : {Aid::Eda, Aid::Adapt, Aid::Backtranslate, Aid::Borrowed}) {
        const auto writer = std::make_shared<Writer>(project.path(), aid, dimension, chosen);
        additions.push_back({.name = entryOf(aid).name,
                             .summary = entryOf(aid).summary,
                             .write = std::bind_front(&Writer::write, writer),
                             .version = version});
    }
    return additions;
}

} // namespace crivo
