#include "core/workflows/training/outside_posts.h"

#include <QTemporaryDir>

#include "core/project/cache.h"
#include "core/workflows/active_learning/deep_predictions.h"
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
    std::vector<std::string> texts;
    std::vector<std::string> parents;
    for (const Post& post : posts) {
        texts.push_back(post.text);
        parents.push_back(textOfId.contains(post.parent) ? std::string(textOfId[post.parent])
                                                         : parentText(project, post));
    }
    ml::Archive archive;
    archive(texts, parents);
    archive.save(file);
}

} // namespace

std::string parentText(const Project& project, const Post& post) {
    const auto parent = post.parent.empty() ? std::nullopt : db::findPost(project.file(), post.parent);
    return parent ? db::readPost(project.file(), *parent).value_or(Post()).text : "";
}

OutsideInputs readOutsidePosts(const Project& project, const ModelSnapshot& snapshot, std::span<const Post> posts,
                               const Progress& progress) {
    OutsideInputs found{.account = Message::tr("Predicted by the filter.")};
    found.auxiliary.resize(snapshot.models.size());
    QJsonObject request = trainerRequest(project);
    const auto encoder = chosenEncoder(project);
    const bool embeds = encoder && request.contains("encoder");
    const QString lack =
        encoder && !embeds ? ' ' + Message::tr("The encoder %1 is not on this machine.").arg(encoder->name) : "";
    if (posts.empty() || (!embeds && !snapshot.deep)) {
        found.account += lack;
        return found;
    }

    const QTemporaryDir scratch(cacheFolder(project) + "/predict-XXXXXX");
    const std::filesystem::path folder = QDir(scratch.path()).filesystemPath();
    if (!scratch.isValid())
        throw Error(Message::tr("Cannot write to %1. Check the folder and the free space.").arg(cacheFolder(project)));
    writePosts(project, posts, folder / "posts");
    request["folder"] = scratch.path();
    if (snapshot.deep)
        request["weights"] = QDir(weightsFolder(project, snapshot.deep->model().id)).path();
    const bool voted = runTrainer("read", request, progress)["voted"].toBool();

    PostCorpus numbered;
    for (const Post& post : posts) {
        numbered.keys.push_back(PostKey{std::ssize(numbered.keys)});
        numbered.texts.push_back(ml::EmbeddingCache::key(post.text));
    }
    if (embeds) {
        found.embeddings = std::make_shared<ml::Embeddings>(
            ml::EmbeddingCache(folder, encoder->fingerprint, encoder->width).view(numbered.texts));
        found.account = Message::tr("Predicted by the filter, with embeddings.");
    }
    if (voted) {
        DeepVotes votes;
        ml::Archive::open(folder / "votes")(votes);
        const DeepPredictions reading(snapshot.deep->model(), std::move(votes),
                                      {numbered.keys.begin(), numbered.keys.end()});
        for (std::size_t i = 0; i < found.auxiliary.size(); ++i)
            found.auxiliary[i] = reading.auxiliary(numbered, snapshot.scheme.dimensions[i]);
        found.account = Message::tr("Predicted by the filter and the deep model together.");
    } else if (snapshot.deep) {
        found.account += ' ' + Message::tr(
                                   "The deep model had no part: this machine lacks its weights or its encoder, or they "
                                   "are damaged. Train again to have it.");
    }
    found.account += lack;
    return found;
}

} // namespace crivo
