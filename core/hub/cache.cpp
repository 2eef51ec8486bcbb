#include "core/hub/cache.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/base/json_node.h"

namespace crivo::hub {
namespace {

bool hasTokenizer(const QDir& snapshot) {
    return snapshot.exists("tokenizer.json") || snapshot.exists("vocab.txt") ||
           snapshot.exists("sentencepiece.bpe.model") ||
           (snapshot.exists("vocab.json") && snapshot.exists("merges.txt"));
}

bool hasModules(const QDir& snapshot) {
    const JsonNode modules = JsonNode::parse(contentOf(snapshot.filePath("modules.json")).toStdString());
    return std::ranges::all_of(modules.elements(), [&](const JsonNode& module) {
        const QString type = module["type"].toString();
        const QString folder = module["path"].toString() + '/';
        if (type.endsWith("Dense"))
            return snapshot.exists(folder + "config.json") && snapshot.exists(folder + weightsFile);
        return !type.endsWith("Pooling") || snapshot.exists(folder + "config.json");
    });
}

} // namespace

bool matches(const QString& text, const char* pattern) {
    return !text.contains("..") &&
           QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

std::optional<Plan> parseName(const QString& name) {
    if (!matches(name, R"(\w[\w.-]*(/\w[\w.-]*)?(@\w[\w./-]*)?)"))
        return std::nullopt;
    return Plan{.repository = name.section('@', 0, 0), .revision = name.contains('@') ? name.section('@', 1) : "main"};
}

QByteArray contentOf(const QString& file) {
    QFile in(file);
    return in.open(QIODevice::ReadOnly) ? in.readAll() : QByteArray();
}

std::optional<QString> Cache::find(const QString& commit, const RemoteFile& file) const {
    if (QFile::exists(blob(file)))
        return blob(file);
    const QFileInfo placed(snapshot(commit) + '/' + file.path);
    return placed.exists() && placed.size() == file.size ? std::optional(placed.filePath()) : std::nullopt;
}

QString Cache::commitWithWeights(const QString& revision) const {
    const auto referred = [&](bool converted) { return QString(contentOf(reference(revision, converted)).trimmed()); };
    for (const QString& commit : {referred(false), referred(true), revision})
        if (matches(commit, "[0-9a-f]{40}") && QDir(snapshot(commit)).exists(weightsFile))
            return commit;
    return {};
}

bool Cache::knows(const QString& commit, const QString& path) const {
    // No library asks for .gitattributes, so it comes only with the whole repository.
    const QDir folder(snapshot(commit));
    return folder.exists(path) || QFile::exists(absence(commit, path)) || folder.exists(".gitattributes");
}

std::optional<std::filesystem::path> locate(const QString& encoder, const Settings& settings) {
    if (QFileInfo(encoder).isDir())
        return QDir(encoder).filesystemAbsolutePath();
    const std::optional<Plan> named = parseName(encoder);
    if (!named)
        return std::nullopt;
    const Cache cache(*named, settings);
    const QString commit = cache.commitWithWeights(named->revision);
    const QDir snapshot(cache.snapshot(commit));
    // Another client may have fetched only what it needed. AutoModel never asks how the tokens are to be pooled.
    if (commit.isEmpty() || !snapshot.exists("config.json") || !hasTokenizer(snapshot) ||
        !cache.knows(commit, "modules.json") || !hasModules(snapshot))
        return std::nullopt;
    return snapshot.filesystemAbsolutePath();
}

bool isComplete(const QString& encoder, const Settings& settings) {
    const auto folder = locate(encoder, settings);
    if (!folder || QFileInfo(encoder).isDir())
        return folder.has_value();
    // The default encoder's other files are known to change nothing, so it never needs the network twice.
    const QStringList needed = encoder == defaultEncoder
                                   ? QStringList{"sentence_bert_config.json", "tokenizer.json", "tokenizer_config.json"}
                                   : optionalFiles;
    const Cache cache(*parseName(encoder), settings);
    return std::ranges::all_of(needed, [&](const QString& path) { return cache.knows(QDir(*folder).dirName(), path); });
}

} // namespace crivo::hub
