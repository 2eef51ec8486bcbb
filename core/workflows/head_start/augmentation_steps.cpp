#include "core/workflows/head_start/augmentation_steps.h"

#include <algorithm>
#include <mutex>

#include "core/workflows/head_start/augmentation_sources.h"
#include "core/workflows/pool/post_corpus.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// Posts that were imported after a corpus was borrowed may be in it, and would then be both trained and tested on.
void dropCopies(std::vector<ml::LabelledText>& borrowed, const ml::Corpus& posts) {
    std::vector<std::uint64_t> own(posts.size());
    for (std::size_t post = 0; post < own.size(); ++post)
        own[post] = posts.fingerprint(post);
    std::ranges::sort(own);
    ml::Corpus theirs;
    std::erase_if(borrowed, [&](const ml::LabelledText& example) {
        theirs.add(example.text);
        return std::ranges::binary_search(own, theirs.fingerprint(theirs.size() - 1));
    });
}

class AugmentationStep {
public:
    AugmentationStep(QString path, Aid aid, std::size_t dimension, Choice chosen)
        : path_(std::move(path)), aid_(aid), dimension_(dimension), chosen_(std::move(chosen)) {}

    std::vector<ml::GeneratedText> write(const ml::Dataset& dataset, const ml::Setup& setup) {
        const ml::Texts texts = dataset.texts();
        std::vector<ml::GeneratedText> variations;
        for (const AugmentationSource& source : sources(setup)) {
            // Adaptation's fixed examples are left out: they are made from posts that may be in the test fold.
            if (aid_ == Aid::Borrowed)
                addBorrowed(source, dataset, variations);
            for (std::size_t post = 0; source.augment && post < dataset.size(); ++post) {
                setup.poll();
                const bool target = isTarget(dataset.examples[post].choice, dataset.target);
                for (std::string& text : source.augment(texts[post]->raw, target, setup.seed))
                    variations.push_back({post, std::move(text)});
            }
        }
        return variations;
    }

private:
    const std::vector<AugmentationSource>& sources(const ml::Setup& setup) {
        const std::scoped_lock lock(mutex_);
        if (sources_.empty()) {
            Project project(path_, Project::Mode::Read);
            sources_ = project.read(
                [&] { return readAugmentationSources(project, dimension_, {aid_}, [&](double) { setup.poll(); }); });
            if (aid_ == Aid::Borrowed)
                for (AugmentationSource& source : sources_)
                    dropCopies(source.fixedExamples, readCorpus(project)->corpus);
        }
        if (sources_.empty())
            throw Error(whatAidNeeds(aid_));
        return sources_;
    }

    /// A variation takes its label from a post of the dataset, so each borrowed post is assigned to a post with the
    /// same label.
    void addBorrowed(const AugmentationSource& corpus, const ml::Dataset& dataset,
                     std::vector<ml::GeneratedText>& variations) const {
        std::map<Choice, ml::Positions> postsWith;
        for (std::size_t post = 0; post < dataset.size(); ++post)
            postsWith[dataset.examples[post].choice].push_back(post);
        for (const ml::LabelledText& example : corpus.fixedExamples) {
            const ml::Positions& posts =
                postsWith[chosen_.empty() ? example.choice : Choice{isTarget(example.choice, chosen_) ? 1 : 0}];
            if (!posts.empty())
                variations.push_back({posts[variations.size() % posts.size()], example.text});
        }
    }

    QString path_;
    Aid aid_;
    std::size_t dimension_;
    Choice chosen_;
    std::mutex mutex_;
    std::vector<AugmentationSource> sources_;
};

} // namespace

std::vector<ml::PipelineStep> augmentationSteps(const Project& project, std::size_t dimension, const Choice& chosen) {
    const std::string version = db::lineage(project.file(), db::lastPost(project.file())) + augmentationStamp(project);
    std::vector<ml::PipelineStep> steps;
    for (const Aid aid : {Aid::Eda, Aid::Adapt, Aid::Backtranslate, Aid::Borrowed}) {
        const auto step = std::make_shared<AugmentationStep>(project.path(), aid, dimension, chosen);
        steps.push_back({.name = entryOf(aid).name,
                         .summary = entryOf(aid).summary,
                         .write = std::bind_front(&AugmentationStep::write, step),
                         .version = version});
    }
    return steps;
}

} // namespace crivo
