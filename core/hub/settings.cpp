#include "core/hub/hub.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <algorithm>

#include "core/base/json_node.h"
#include "core/hub/client.h"

namespace crivo::hub {
namespace {

namespace fs = std::filesystem;

constexpr auto weights = "model.safetensors";

/// Everything that the hub says and that becomes part of a path goes through here.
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

/// Where the hub's clients keep the parts of one repository.
class Cache {
public:
    Cache(const Plan& plan, const Settings& settings)
        : root_(QDir(settings.cache).absolutePath()), name_("models--" + QString(plan.repository).replace('/', "--")) {}

    QString blob(const RemoteFile& file) const { return inside("blobs/" + file.checksum); }
    QString partial(const RemoteFile& file) const { return blob(file) + ".incomplete"; }
    QString snapshot(const QString& commit) const { return inside("snapshots/" + commit); }
    QString reference(const QString& revision) const { return inside("refs/" + revision); }
    QString lock() const { return root_ + "/.locks/" + name_ + "/crivo.lock"; }

private:
    QString inside(const QString& path) const { return root_ + '/' + name_ + '/' + path; }

    QString root_;
    QString name_;
};

Error unwritable(const QString& file) {
    return Error(Message::tr("Cannot write %1. Check the free space, or set HF_HOME to another folder.").arg(file));
}

/// Makes the folder that a file is to go in.
QString withFolder(const QString& file) {
    QFileInfo(file).dir().mkpath(".");
    return file;
}

Error refusal(const Response& response, const Plan& plan, const Settings& settings) {
    if (response.status == 401 || response.status == 403 || response.status == 404)
        return Error(Message::tr("The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a "
                                 "private or gated one.")
                         .arg(plan.repository));
    const QString reason =
        response.failure.isEmpty() ? Message::tr("it answered %1").arg(response.status) : response.failure;
    return Error(Message::tr("Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.")
                     .arg(plan.repository, settings.endpoint.host(), reason));
}

QString address(const Plan& plan, const QString& path) {
    return plan.repository + "/resolve/" + plan.commit + '/' + path;
}

/// The weights come last, so that a snapshot that has them is whole.
QStringList neededAmong(const QStringList& paths) {
    const bool hasTokenizer = paths.contains("tokenizer.json");
    QStringList needed;
    for (const QString& path : paths)
        if (matches(path, R"((config|modules|sentence_bert_config|tokenizer|tokenizer_config)\.json)") ||
            matches(path, R"(\d+_\w+/(config\.json|model\.safetensors))") ||
            (!hasTokenizer && matches(path, R"(vocab\.(txt|json)|merges\.txt|bpe\.codes|sentencepiece\.bpe\.model)")))
            needed << path;
    return needed << weights;
}

RemoteFile describe(Client& client, const Plan& plan, const QString& path, const Settings& settings) {
    const Response response = client.head(address(plan, path));
    if (!response.succeeded() && response.status / 100 != 3)
        throw refusal(response, plan, settings);
    const auto header = [&](const char* linked, const char* own) {
        return QString::fromUtf8(response.headers.value(linked, response.headers.value(own)));
    };
    RemoteFile file{path, header("x-linked-etag", "etag").remove("W/").remove('"')};
    bool sized = false;
    file.size = header("x-linked-size", "content-length").toLongLong(&sized);
    if (!sized || file.size < 0 || !matches(file.checksum, "[0-9a-f]{40}|[0-9a-f]{64}"))
        throw refusal({.failure = Message::tr("it gives no size or checksum for %1").arg(path)}, plan, settings);
    const Cache cache(plan, settings);
    file.present = QFile::exists(cache.blob(file))
                       ? file.size
                       : std::min<std::int64_t>(QFileInfo(cache.partial(file)).size(), file.size);
    return file;
}

bool isIntact(const QString& path, const RemoteFile& file) {
    const bool large = file.checksum.size() == 64;
    QCryptographicHash hash(large ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    if (!large)
        hash.addData("blob " + QByteArray::number(file.size) + '\0');
    QFile in(path);
    return in.open(QIODevice::ReadOnly) && hash.addData(&in) && hash.result().toHex() == file.checksum;
}

/// Completes a partial file. `arrived` takes its size now and then.
void fetch(const Plan& plan, const RemoteFile& file, const Settings& settings,
           const std::function<void(std::int64_t)>& arrived) {
    const Cache cache(plan, settings);
    QFile out(withFolder(cache.partial(file)));
    if (!out.open(QIODevice::Append | QIODevice::Unbuffered))
        throw unwritable(out.fileName());
    Client client(settings);
    // A connection that breaks is tried again for as long as each try brings more.
    for (std::int64_t furthest = out.size(); out.size() < file.size; furthest = out.size()) {
        bool begun = false;
        const Response response =
            client.get(address(plan, file.path), out.size(), [&](int status, const QByteArray& bytes) {
                if (status == 200 && !std::exchange(begun, true))
                    out.resize(0);
                if (const QByteArray wanted = bytes.left(file.size - out.size()); out.write(wanted) != wanted.size())
                    throw unwritable(out.fileName());
                arrived(out.size());
            });
        if (out.size() <= furthest)
            throw refusal(response, plan, settings);
    }
    out.close();
    if (!isIntact(out.fileName(), file)) {
        out.remove();
        throw Error(Message::tr("The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.")
                        .arg(file.path, plan.repository));
    }
    if (!out.rename(cache.blob(file)))
        throw unwritable(cache.blob(file));
}

void link(const QString& blob, const QString& name) {
    const fs::path target = QFileInfo(blob).filesystemFilePath();
    const fs::path place = QFileInfo(withFolder(name)).filesystemFilePath();
    std::error_code problem;
    fs::remove(place, problem);
    fs::create_symlink(target.lexically_relative(place.parent_path()), place, problem);
    // Some file systems have no links.
    if (problem && !QFile::copy(blob, name))
        throw unwritable(name);
}

} // namespace

Settings Settings::fromEnvironment(const QProcessEnvironment& environment) {
    const auto value = [&](const char* name, const QString& fallback) {
        const QString text = environment.value(name);
        if (text.isEmpty())
            return fallback;
        return text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
    };
    const auto flag = [&](const char* name) {
        return QStringList{"1", "ON", "YES", "TRUE"}.contains(environment.value(name).toUpper());
    };
    const auto seconds = [&](const char* name) {
        const double given = environment.value(name).toDouble();
        return given > 0 ? int(std::clamp(given, 1.0, 86'400.0)) : 10;
    };
    const QString home = value("HF_HOME", value("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    Settings settings;
    settings.endpoint = value("HF_ENDPOINT", "https://huggingface.co");
    settings.cache = QDir(value("HF_HUB_CACHE", value("HUGGINGFACE_HUB_CACHE", home + "/hub"))).filesystemPath();
    if (!flag("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        settings.token = value("HF_TOKEN", contentOf(value("HF_TOKEN_PATH", home + "/token"))).trimmed().toUtf8();
    settings.offline = flag("HF_HUB_OFFLINE") || flag("TRANSFORMERS_OFFLINE");
    settings.metadataTimeout = seconds("HF_HUB_ETAG_TIMEOUT");
    settings.downloadTimeout = seconds("HF_HUB_DOWNLOAD_TIMEOUT");
    return settings;
}

std::optional<fs::path> locate(const QString& encoder, const Settings& settings) {
    if (QFileInfo(encoder).isDir())
        return QDir(encoder).filesystemAbsolutePath();
    const std::optional<Plan> named = parseName(encoder);
    if (!named)
        return std::nullopt;
    const Cache cache(*named, settings);
    const QString referred = contentOf(cache.reference(named->revision)).trimmed();
    const QDir snapshot(cache.snapshot(referred.isEmpty() ? named->revision : referred));
    // Another client may have fetched only what it needed.
    const QStringList tokenizers = {"tokenizer.json", "vocab.txt", "vocab.json", "sentencepiece.bpe.model"};
    if (!snapshot.exists(weights) || !snapshot.exists("config.json") ||
        std::ranges::none_of(tokenizers, [&](const QString& name) { return snapshot.exists(name); }))
        return std::nullopt;
    return snapshot.filesystemAbsolutePath();
}

std::int64_t Plan::missingBytes() const {
    std::int64_t missing = 0;
    for (const RemoteFile& file : files)
        missing += file.size - file.present;
    return missing;
}

Plan plan(const QString& name, const Settings& settings) {
    Plan plan = parseName(name).value_or(Plan());
    if (plan.repository.isEmpty())
        throw Error(Message::tr("\"%1\" is neither a folder nor a name on the hub. Names look like %2.")
                        .arg(name, defaultEncoder));
    Client client(settings);
    QByteArray body;
    const Response response =
        client.get("api/models/" + plan.repository + "/revision/" + QUrl::toPercentEncoding(plan.revision), 0,
                   [&](int, const QByteArray& bytes) { body += bytes; });
    if (!response.succeeded())
        throw refusal(response, plan, settings);
    const JsonNode model = JsonNode::parse(body.toStdString());
    plan.commit = model["sha"].toString();
    if (!matches(plan.commit, "[0-9a-f]{40}"))
        throw refusal({.failure = Message::tr("its answer is not that of a model hub")}, plan, settings);

    QStringList paths;
    for (const JsonNode& sibling : model["siblings"].elements())
        paths << sibling["rfilename"].toString();
    if (!paths.contains(weights) || !paths.contains("config.json"))
        throw Error(
            Message::tr("%1 has no weights in the safetensors format. Choose another encoder, or a revision that "
                        "has them, as in %1@refs/pr/1.")
                .arg(plan.repository));
    for (const QString& path : neededAmong(paths))
        plan.files.push_back(describe(client, plan, path, settings));
    return plan;
}

fs::path download(const Plan& plan, const Settings& settings, const Progress& progress) {
    const Cache cache(plan, settings);
    QLockFile lock(withFolder(cache.lock()));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100)) {
        if (lock.error() != QLockFile::LockFailedError)
            throw unwritable(cache.lock());
        progress(0);
    }

    double total = 0;
    for (const RemoteFile& file : plan.files)
        total += double(file.size);
    std::int64_t done = 0;
    for (const RemoteFile& file : plan.files) {
        if (!QFile::exists(cache.blob(file)))
            fetch(plan, file, settings, [&](std::int64_t bytes) { progress(double(done + bytes) / total); });
        link(cache.blob(file), cache.snapshot(plan.commit) + '/' + file.path);
        done += file.size;
    }
    if (plan.revision != plan.commit) {
        QSaveFile reference(withFolder(cache.reference(plan.revision)));
        if (!reference.open(QIODevice::WriteOnly) || reference.write(plan.commit.toLatin1()) < 0 || !reference.commit())
            throw unwritable(reference.fileName());
    }
    progress(1);
    return QDir(cache.snapshot(plan.commit)).filesystemAbsolutePath();
}

void dropDamaged(const Plan& plan, const Settings& settings) {
    const Cache cache(plan, settings);
    for (const RemoteFile& file : plan.files) {
        if (!isIntact(cache.blob(file), file)) {
            QFile::remove(cache.blob(file));
            QFile::remove(cache.snapshot(plan.commit) + '/' + file.path);
        }
    }
}

} // namespace crivo::hub
