#include <QDir>

#include "app/trainer/job.h"
#include "app/trainer/networks.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/deep_run.h"
#include "core/workflows/training/deep_settings.h"

namespace crivo::trainer {
namespace {

std::filesystem::path pathIn(const QJsonObject& request, const char* name) {
    return QDir(request[name].toString()).filesystemPath();
}

/// The user's cache or, given a folder, one that draws on it and adds nothing to it. Null without an encoder.
std::shared_ptr<ml::EmbeddingCache> cacheOf(const ml::Encoder* encoder, const std::filesystem::path& aside) {
    if (!encoder)
        return nullptr;
    auto shared = std::make_shared<ml::EmbeddingCache>(embeddingFolder(), encoder->fingerprint(), encoder->width());
    if (aside.empty())
        return shared;
    auto own = std::make_shared<ml::EmbeddingCache>(aside, encoder->fingerprint(), encoder->width());
    own->drawOn(std::move(shared));
    return own;
}

void save(DeepVotes votes, const std::filesystem::path& folder) {
    ml::Archive archive;
    archive(votes);
    archive.save(folder / "votes");
}

/// For Training.
QJsonObject train(const QJsonObject& request, const Progress& progress) {
    Project project(request["project"].toString(), Project::Mode::Read);
    ml::DeepSettings options = deepOptionsFrom(request["options"].toObject());
    options.seed = request["seed"].toString().toULongLong();
    options.wordVectors.file = request["vectors"].toString().toStdU16String();
    const auto networks = networksFor(request);
    // In the shared cache, an erasure could not find the embeddings of texts that were made from a post.
    const auto cache = cacheOf(networks->encoder(), options.aids.empty() ? "" : pathIn(request, "weights"));

    DeepRun run = runEnsemble(project, options, {networks.get(), cache.get(), guests()}, progress);
    run.model.id = request["id"].toString().toStdString();
    run.model.encoder = request["name"].toString().toStdString();
    run.ensemble.save(pathIn(request, "weights"));
    save(std::move(run.votes), pathIn(request, "weights"));
    return {{"model", QString::fromStdString(run.model.toJson())}};
}

std::optional<ml::Ensemble> tryToLoad(const QJsonObject& request, const ml::Engine& engine) {
    try {
        return request.contains("weights") ? std::optional(ml::Ensemble::load(pathIn(request, "weights"), engine))
                                           : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // The cache may be emptied at any time.
    }
}

/// For readOutsidePosts(). The embeddings go into a cache of their own, in the request's folder.
QJsonObject read(const QJsonObject& request, const Progress& progress) {
    const std::filesystem::path folder = pathIn(request, "folder");
    std::vector<std::string> texts;
    std::vector<std::string> parents;
    ml::Archive::open(folder / "posts")(texts, parents);

    const auto networks = networksFor(request);
    const auto cache = cacheOf(networks->encoder(), folder);
    const auto model = tryToLoad(request, {networks.get(), cache.get(), guests()});
    const double embedded = model ? 0.3 : 1;
    if (cache)
        cache->fill(*networks->encoder(), texts, ml::part(progress, 0, embedded));
    if (model)
        save(votesOf(*model, {texts, parents}, ml::part(progress, embedded, 1)), folder);
    return {{"voted", model.has_value()}};
}

const bool listed = listJob("train", train) && listJob("read", read);

} // namespace
} // namespace crivo::trainer
