#include "app/trainer/job.h"

#include <map>

#include "core/ml/torch/pretrained.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/active_learning/post_embeddings.h"
#include "core/workflows/training/deep_settings.h"

namespace crivo::trainer {
namespace {

std::map<QString, Job>& jobs() {
    static std::map<QString, Job> table;
    return table;
}

} // namespace

bool listJob(const QString& name, Job job) {
    return jobs().emplace(name, job).second;
}

Job jobNamed(const QString& name) {
    if (!jobs().contains(name))
        throw Error(Message::tr("crivo-trainer has no job “%1”. Install Crivo again.").arg(name));
    return jobs().at(name);
}

std::filesystem::path pathIn(const JsonNode& request, std::string_view key) {
    return request[key].toString().toStdU16String();
}

std::vector<std::string> stringsIn(const JsonNode& request, std::string_view key) {
    std::vector<std::string> strings;
    std::ranges::transform(request[key].toStrings(), std::back_inserter(strings), &QString::toStdString);
    return strings;
}

std::unique_ptr<ml::Encoder> encoderFor(const JsonNode& request) {
    const std::vector<std::string> ids = stringsIn(request, "adapters");
    if (ids.empty())
        return encoderFor(request, {});
    return encoderFor(request, readAdapters(Project(request["project"].toString(), Project::Mode::Read), ids));
}

std::unique_ptr<ml::Encoder> encoderFor(const JsonNode& request, std::vector<ml::Adapter> adapters) {
    if (!request.contains("encoder"))
        return nullptr;
    const bool full = qEnvironmentVariable("CRIVO_PRECISION") == "full" || request["precision"].toString() == "full";
    auto encoder = ml::loadEncoder(pathIn(request, "encoder"), full ? ml::Precision::Full : ml::Precision::Fast,
                                   {std::move(adapters), request["classes"].toBool()});
    // An adapted encoder's fingerprint starts with its checkpoint's.
    if (!encoder->fingerprint().starts_with(request["fingerprint"].toString().toStdString()))
        throw Error(
            Message::tr(
                "The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.")
                .arg(request["encoder"].toString()));
    return encoder;
}

Resources::Resources(const JsonNode& request, const std::filesystem::path& privateCache)
    : encoder_(encoderFor(request)) {
    const auto cacheIn = [&](const std::filesystem::path& folder) {
        return std::make_shared<ml::EmbeddingCache>(folder, encoder_->fingerprint(), encoder_->width());
    };
    if (encoder_)
        cache_ = cacheIn(privateCache.empty() ? embeddingFolder() : privateCache);
    if (encoder_ && !privateCache.empty())
        cache_->drawOn(cacheIn(embeddingFolder()));
    setup_.deep = deepOptionsFrom(request["options"]);
    setup_.deep.wordVectors.file = pathIn(request, "vectors");
    setup_.seed = request["seed"].toString().toULongLong();
    setup_.encoder = encoder_.get();
    setup_.embeddings = cache_.get();
}

} // namespace crivo::trainer
