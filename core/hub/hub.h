#pragma once

#include <QProcessEnvironment>
#include <QStringList>
#include <QUrl>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "core/base/progress.h"

/// Finds pretrained encoders, and fetches them from the Hugging Face hub into the cache that its other clients use.
///
/// An encoder is a folder, or a name such as "owner/model" or "owner/model@revision". Functions that use the network
/// block, need a QCoreApplication, may run on any thread, and throw Error.
namespace crivo::hub {

inline constexpr auto defaultEncoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

struct Settings {
    QUrl endpoint;
    std::filesystem::path cache;
    QByteArray token; ///< Sent to the endpoint alone.
    bool offline = false;
    int metadataTimeout = 10; ///< In seconds without a byte.
    int downloadTimeout = 10;

    /// Reads HF_ENDPOINT, HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME, HF_TOKEN, HF_TOKEN_PATH, HF_HUB_OFFLINE,
    /// HF_HUB_DISABLE_IMPLICIT_TOKEN, HF_HUB_ETAG_TIMEOUT and HF_HUB_DOWNLOAD_TIMEOUT.
    static Settings fromEnvironment(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
};

/// The folder of an encoder whose weights, tokenizer and pooling are on this machine. Never uses the network.
std::optional<std::filesystem::path> locate(const QString& encoder, const Settings& settings);

/// Whether, beyond that, the hub can have no setting for it that the folder lacks. Never uses the network.
bool isComplete(const QString& encoder, const Settings& settings);

struct RemoteFile {
    QString path;
    QString checksum; ///< SHA-256 for a large file, and Git's SHA-1 for a small one.
    std::int64_t size = 0;
    std::int64_t present = 0; ///< How much of it the cache has already.
};

/// The files that Crivo needs of one commit of an encoder. Weights in other formats are not among them.
struct Plan {
    QString repository;
    QString revision;
    QString commit;
    bool converted = false; ///< Whether the commit is the hub's safetensors copy of a revision with pickled weights.
    std::vector<RemoteFile> files;
    QStringList absent; ///< Files that Crivo would read, and that the commit does not have.

    /// The size of the download.
    std::int64_t missingBytes() const;
};

/// Asks the hub what a download would take. It fetches no file and writes nothing. If the cache has the encoder's
/// weights, the plan is for their commit.
Plan plan(const QString& name, const Settings& settings, const Progress& progress = unwatched);

/// Ways to refuse an encoder before its weights are fetched. Each takes a folder, and throws to stop the download.
struct Checks {
    using Check = std::function<void(const std::filesystem::path& folder)>;
    Check settings; ///< The folder has all files but the weights.
    Check network;  ///< It also has weights of the right names, shapes and types, which are all zero.
};

/// Fetches what is missing and gives the encoder's folder. A file appears there only once its checksum has been
/// verified. After a failure or a cancellation, the next call goes on from the same byte.
std::filesystem::path download(const Plan& plan, const Settings& settings, const Progress& progress = unwatched,
                               const Checks& checks = {});

/// Removes the cached files whose content no longer has its checksum, so that `download` fetches them again.
void dropDamaged(const Plan& plan, const Settings& settings);

} // namespace crivo::hub
