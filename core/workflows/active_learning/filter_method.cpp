#include "core/workflows/active_learning/filter_method.h"

#include <deque>
#include <thread>

#include <nlohmann/json.hpp>

#include "core/base/parallel.h"
#include "core/workflows/active_learning/deep_documents.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr auto filterDocument = "filter";
constexpr std::size_t postsAtOnce = 16384;
constexpr std::size_t postsPerThread = 512;

ml::CalibratedModel train(const Project& project, const PostCorpus& posts, const ml::PipelineSpec& method,
                          const ml::Dataset& dataset, const Progress& progress) {
    std::deque<ml::Text> texts;
    ml::Dataset own{dataset.kind, dataset.labels, {}, dataset.target};
    for (const ml::Example& example : dataset.examples) {
        texts.emplace_back(db::readPost(project.file(), posts.keys[example.post]).value_or(Post()).text);
        own.add(&texts.back(), example.choice, example.groupId());
        own.examples.back().picked = example.picked;
    }
    ml::Setup setup = ml::Setup().fittedTo(own);
    setup.progress = [progress, caller = std::this_thread::get_id()](double) {
        if (std::this_thread::get_id() == caller)
            progress(1);
    };
    return {method, own, setup};
}

} // namespace

std::optional<ml::PipelineSpec> filterMethod(const Project& project) {
    const std::string name = readDeepDocument(project, filterDocument)["method"].toString().toStdString();
    if (name.empty() || name == "filter")
        return std::nullopt;
    try {
        ml::PipelineSpec method = ml::parsePipeline(name);
        return method.model.inTrainer ? std::nullopt : std::optional(std::move(method));
    } catch (const Error&) {
        return std::nullopt; // A team mate has a newer release. Labelling must go on.
    }
}

void chooseFilterMethod(Project& project, MemberId lead, const std::string& name) {
    storeDeepDocument(project, lead, filterDocument, {{"method", ml::parsePipeline(name).name}});
}

ReplacementFilter::ReplacementFilter(const Project& project, std::shared_ptr<const PostCorpus> posts,
                                     const ml::PipelineSpec& method, const ml::Dataset& dataset,
                                     const Progress& progress)
    : name_(method.name),
      posts_(std::move(posts)),
      dataset_{dataset.kind, dataset.labels, dataset.examples, dataset.target},
      model_(train(project, *posts_, method, dataset, progress)),
      onPosts_(posts_->keys.size(), dataset.labels) {
    for (std::size_t i = 0; i < dataset.size(); ++i)
        onPosts_.set(dataset.examples[i].post, model_.heldOut()[i], 0);

    ml::Positions positions;
    std::vector<std::string> texts;
    const auto flush = [&] {
        progress(1);
        const ml::AuxiliaryPredictions predicted = predict(texts);
        for (std::size_t i = 0; i < positions.size(); ++i)
            onPosts_.set(positions[i], predicted[i], 0);
        positions.clear();
        texts.clear();
    };
    db::forEachText(project.file(), {}, [&](PostKey key, std::string_view text) {
        if (const auto position = posts_->positionOf(key); position && !onPosts_.has(*position)) {
            positions.push_back(*position);
            texts.emplace_back(text);
        }
        if (texts.size() == postsAtOnce)
            flush();
    });
    flush();
}

bool ReplacementFilter::isTrainedOn(const PostCorpus& posts, const ml::PipelineSpec& method,
                                    const ml::Dataset& dataset) const {
    const auto keyOf = [](const ml::Dataset& of) { return std::tie(of.kind, of.labels, of.target, of.examples); };
    return &posts == posts_.get() && method.name == name_ && keyOf(dataset) == keyOf(dataset_);
}

ml::AuxiliaryPredictions ReplacementFilter::predict(std::span<const std::string> texts) const {
    ml::Matrix all(texts.size(), dataset_.labels);
    inParallel(texts.size(), postsPerThread, [&](std::size_t begin, std::size_t end) {
        const std::span part = texts.subspan(begin, end - begin);
        const std::vector<ml::Text> read(part.begin(), part.end());
        std::ranges::copy(model_.probabilities(ml::postsOf(read)).values(), all[begin].data());
    });
    ml::AuxiliaryPredictions predictions(texts.size(), dataset_.labels);
    for (std::size_t i = 0; i < texts.size(); ++i)
        predictions.set(i, all[i], 0);
    return predictions;
}

} // namespace crivo
