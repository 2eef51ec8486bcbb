#include "core/ml/pipeline/one_vs_rest.h"

#include <algorithm>
#include <deque>
#include <thread>

#include "core/base/hash.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {
namespace {

/// Under Kind::Multi it has a yes-or-no classifier for each label.
class Guest final : public Member {
public:
    Guest(const PipelineSpec& spec, const MemberSetup& setup, std::shared_ptr<const LabNetworks> networks)
        : multi_(setup.kind == Kind::Multi), labels_(setup.labels), networks_(std::move(networks)) {
        Setup own{.labels = multi_ ? 2 : labels_, .seed = setup.options.seed, .networks = networks_.get()};
        for (int label = 0; (isScale(setup.kind) || spec.method.needsScale) && label < own.labels; ++label)
            own.values.push_back(label);
        own.poll = [this] {
            if (progress_ && std::this_thread::get_id() == fitter_)
                progress_(0);
        };
        for (int i = 0; i < (multi_ ? labels_ : 1); ++i)
            classifiers_.emplace_back(spec, own);
    }

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) override {
        if (fitted_ || dataset.examples.empty())
            return;
        const std::deque<Text> texts = read(pool, positionsOf(dataset.examples));
        fitter_ = std::this_thread::get_id();
        progress_ = progress;
        for (int i = 0; i < std::ssize(classifiers_); ++i) {
            Lesson own;
            for (const Example& example : dataset.examples)
                own.add(&texts[own.size()], multi_ ? std::ranges::binary_search(example.choice, i) : example.choice[0],
                        stableHash(pool.texts[example.post]));
            classifiers_[i].fit(own);
        }
        progress_ = nullptr;
        fitted_ = true;
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        Matrix votes(posts.size(), labels_);
        if (!fitted_)
            return votes;
        const std::deque<Text> read = Guest::read(pool, posts);
        Texts texts;
        for (const Text& text : read)
            texts.push_back(&text);
        if (!multi_)
            return classifiers_.front().predict(texts).probabilities;
        for (int label = 0; label < labels_; ++label) {
            const Matrix said = classifiers_[label].predict(texts).probabilities;
            for (std::size_t post = 0; post < posts.size(); ++post)
                votes[post][label] = said[post][1];
        }
        return votes;
    }

    void transfer(Archive& archive) override {
        archive(fitted_);
        for (std::size_t i = 0; fitted_ && i < classifiers_.size(); ++i)
            archive(classifiers_[i]);
    }

private:
    static std::deque<Text> read(const Pool& pool, std::span<const std::size_t> posts) {
        std::deque<Text> texts;
        for (const std::size_t post : posts)
            texts.emplace_back(pool.texts[post]);
        return texts;
    }

    bool multi_;
    int labels_;
    std::shared_ptr<const LabNetworks> networks_;
    std::deque<Pipeline> classifiers_;
    bool fitted_ = false;
    std::thread::id fitter_; ///< The only thread that may call `progress_`.
    Progress progress_;
};

} // namespace

std::unique_ptr<Member> makeMember(std::string_view spec, const MemberSetup& setup,
                                   std::shared_ptr<const LabNetworks> networks) {
    return std::make_unique<Guest>(parsePipeline(spec), setup, std::move(networks));
}

} // namespace crivo::ml
