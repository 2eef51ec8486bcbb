#pragma once

#include <QDir>

#include "core/hub/hub.h"

namespace crivo::hub {

inline constexpr auto weightsFile = "model.safetensors";

/// Small files that change an encoder's embeddings if it has them.
inline const QStringList optionalFiles = {
    "modules.json",          "config_sentence_transformers.json", "sentence_bert_config.json", "tokenizer.json",
    "tokenizer_config.json", "special_tokens_map.json",           "added_tokens.json"};

/// Whether all of the text fits the pattern. All that the hub says and that becomes part of a path goes through here.
bool matches(const QString& text, const char* pattern);

/// A plan with only the repository and the revision.
std::optional<Plan> parseName(const QString& name);

/// Empty if the file cannot be read.
QByteArray contentOf(const QString& file);

/// Where the hub's clients keep the parts of one repository.
class Cache {
public:
    Cache(const Plan& plan, const Settings& settings)
        : root_(QDir(settings.cache).absolutePath()), name_("models--" + QString(plan.repository).replace('/', "--")) {}

    QString blob(const RemoteFile& file) const { return inside("blobs/" + file.checksum); }
    QString partial(const RemoteFile& file) const { return blob(file) + ".incomplete"; }
    QString snapshot(const QString& commit) const { return inside("snapshots/" + commit); }
    /// An empty file, which says that the commit has no such path.
    QString absence(const QString& commit, const QString& path) const {
        return inside(".no_exist/" + commit + '/' + path);
    }
    /// A file with the revision's commit, or with the commit that has its weights converted to safetensors.
    QString reference(const QString& revision, bool converted) const {
        return inside((converted ? "refs/safetensors/" : "refs/") + revision);
    }
    QString lock() const { return root_ + "/.locks/" + name_ + "/crivo.lock"; }
    QString inside(const QString& path) const { return root_ + '/' + name_ + '/' + path; }

    /// Where the whole file is, if it is here. Without links, it is in the snapshot alone.
    std::optional<QString> find(const QString& commit, const RemoteFile& file) const;

    /// The revision's commit, if its weights are here. Otherwise empty.
    QString commitWithWeights(const QString& revision) const;

    /// Whether the file is here, or the commit is known not to have it.
    bool knows(const QString& commit, const QString& path) const;

private:
    QString root_;
    QString name_;
};

} // namespace crivo::hub
