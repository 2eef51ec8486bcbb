#include "core/workflows/training/outside_posts.h"

#include <QTemporaryDir>

#include "core/project/cache.h"
#include "core/workflows/active_learning/deep_predictions.h"
#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"
#include "db/posts.h"

namespace crivo {
namespace {

void writePosts(const Project& project, std::span<const Post> posts, const std::filesystem::path& file) {
    std::unordered_map<std::string_view, std::string_view> textOfId;
    for (const Post& post : posts)
        if (!post.id.empty())
            textOfId.emplace(post.id, post.text);
    std::vector<ml::Text> texts;
    texts.reserve(posts.size());
    for (const Post& post : posts)
        texts.emplace_back(
            post.text, textOfId.contains(post.parent) ? std::string(textOfId[post.parent]) : parentText(project, post));
    ml::Archive::save(file, outsidePostsFormat, ml::fieldsOf(texts));
}

std::shared_ptr<const ml::AuxiliaryPredictions> predictionsOf(const ReplacementFilter* filter,
                                                              std::span<const Post> posts) {
    if (!filter)
        return nullptr;
    std::vector<std::string> texts(posts.size());
    std::ranges::transform(posts, texts.begin(), &Post::text);
    return std::make_shared<ml::AuxiliaryPredictions>(filter->predict(texts));
}

} // namespace

std::string parentText(const Project& project, const Post& post) {
    const auto parent = post.parent.empty() ? std::nullopt : db::findPost(project.file(), post.parent);
    return parent ? db::readPost(project.file(), *parent).value_or(Post()).text : "";
}

OutsideInputs readOutsidePosts(const Project& project, const ModelSnapshot& snapshot, std::span<const Post> posts,
                               const Progress& progress) {
    OutsideInputs found{.description = Message::tr("Predicted by the filter.")};
    found.auxiliary.resize(snapshot.models.size());
    for (const ModelSnapshot::Model& model : snapshot.models)
        found.replacement.push_back(predictionsOf(model.replacement.get(), posts));
    nlohmann::json request = trainerRequest(project);
    const auto encoder = chosenEncoder(project);
    const bool embeds = encoder && request.contains("encoder");
    const QString lack =
        encoder && !embeds ? ' ' + Message::tr("The encoder %1 is not on this machine.").arg(encoder->name) : "";
    if (posts.empty() || (!embeds && !snapshot.deep)) {
        found.description += lack;
        return found;
    }

    const QTemporaryDir scratch(cacheFolder(project) + "/predict-XXXXXX");
    const std::filesystem::path folder = QDir(scratch.path()).filesystemPath();
    if (!scratch.isValid())
        throw Error(Message::tr("Cannot write to %1. Check the folder and the free space.").arg(cacheFolder(project)));
    writePosts(project, posts, folder / "posts");
    request["folder"] = scratch.path().toStdString();
    if (snapshot.deep)
        request["weights"] = QDir(weightsFolder(project, snapshot.deep->model().id)).path().toStdString();
    const bool voted = runTrainer("read", request, progress)["voted"].toBool();

    PostCorpus numbered;
    for (const Post& post : posts) {
        numbered.keys.push_back(PostKey{std::ssize(numbered.keys)});
        numbered.texts.push_back(ml::EmbeddingCache::key(post.text));
    }
    if (embeds) {
        found.embeddings = std::make_shared<ml::Embeddings>(
            ml::EmbeddingCache(folder, encoder->adaptedFingerprint(), encoder->width).view(numbered.texts));
        found.description = Message::tr("Predicted by the filter, with embeddings.");
    }
    if (voted) {
        const DeepPredictions predictions(snapshot.deep->model(), DeepVotes::load(folder / "votes"),
                                          {numbered.keys.begin(), numbered.keys.end()});
        for (std::size_t i = 0; i < found.auxiliary.size(); ++i)
            found.auxiliary[i] = predictions.auxiliary(numbered, snapshot.scheme.dimensions[i]);
        found.description = Message::tr("Predicted by the filter and the deep model together.");
    } else if (snapshot.deep) {
        found.description +=
            ' ' + Message::tr(
                      "The deep model had no part: this machine lacks its weights or its encoder, or they "
                      "are damaged. Train again to have it.");
    }
    found.description += lack;
    return found;
}

} // namespace crivo
