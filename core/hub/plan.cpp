#include <algorithm>

#include "core/base/json_node.h"
#include "core/hub/cache.h"
#include "core/hub/client.h"

namespace crivo::hub {
namespace {

/// The weights come last, so that a snapshot that has them is whole.
QStringList neededAmong(const QStringList& paths) {
    const bool whole = paths.contains("tokenizer.json");
    QStringList needed;
    for (const QString& path : paths)
        if (path == "config.json" || optionalFiles.contains(path) ||
            matches(path, R"(\d+_\w+/config\.json|\d+_Dense/model\.safetensors)") ||
            (!whole && matches(path, R"(vocab\.(txt|json)|merges\.txt|bpe\.codes|sentencepiece\.bpe\.model)")))
            needed << path;
    return needed << weightsFile;
}

class Planner {
public:
    Planner(Plan named, const Settings& settings, const Progress& progress)
        : plan_(std::move(named)), cache_(plan_, settings), client_(settings, [&progress] { progress(0); }) {}

    Plan plan() && {
        // What is on this machine is completed, and not replaced by a later commit, unless the hub has dropped it.
        const QString cached = cache_.commitWithWeights(plan_.revision);
        if (cached.isEmpty() || !list(cached).succeeded())
            findWeights();
        else
            plan_.converted = contentOf(cache_.reference(plan_.revision, true)).trimmed() == cached;

        for (const QString& path : neededAmong(paths_))
            plan_.files.push_back(describe(path));
        plan_.absent = optionalFiles;
        plan_.absent.removeIf([&](const QString& path) { return paths_.contains(path); });
        return std::move(plan_);
    }

private:
    std::pair<Response, JsonNode> ask(const QString& path) {
        QByteArray body;
        const Response response =
            client_.get("api/models/" + plan_.repository + '/' + path, 0, [&](int, const QByteArray& bytes) {
                body += bytes;
                return true;
            });
        if (!response.succeeded() && response.status != 404)
            throw client_.refusal(response, plan_);
        return {response, JsonNode::parse(body.toStdString())};
    }

    /// Takes the commit and the paths of a revision, if the hub has it.
    Response list(const QString& revision) {
        const auto [response, model] = ask("revision/" + QUrl::toPercentEncoding(revision));
        if (!response.succeeded())
            return response;
        plan_.commit = model["sha"].toString();
        if (!matches(plan_.commit, "[0-9a-f]{40}"))
            throw client_.refusal({.failure = Message::tr("its answer is not that of a model hub")}, plan_);
        paths_.clear();
        for (const JsonNode& sibling : model["siblings"].elements())
            paths_ << sibling["rfilename"].toString();
        private_ = model["private"].toBool();
        return response;
    }

    void findWeights() {
        if (const Response response = list(plan_.revision); !response.succeeded())
            throw client_.refusal(response, plan_);
        if (!paths_.contains("config.json"))
            throw Error(Message::tr("%1 has no config.json, so it is no encoder that Crivo can run. Choose another.")
                            .arg(plan_.repository));
        if (!paths_.contains(weightsFile) && paths_.contains("pytorch_model.bin") && plan_.revision == "main") {
            const QString conversion = findConversion();
            plan_.converted = !conversion.isEmpty() && list(conversion).succeeded();
        }
        if (!paths_.contains(weightsFile))
            throw Error(Message::tr("%1 has no weights in a single safetensors file, and the hub has no converted "
                                    "copy. Choose another encoder, or save this one with transformers and choose its "
                                    "folder.")
                            .arg(plan_.repository));
    }

    /// The pull request in which the hub's bot has converted the commit's pickled weights. Anyone can open one with
    /// that title, so its author counts too, as it does for transformers.
    QString findConversion() {
        constexpr int mostPages = 20;
        for (int page = 0; page < mostPages; ++page) {
            const JsonNode found = ask("discussions?type=pull_request&status=open&p=" + QString::number(page)).second;
            const std::vector<JsonNode> discussions = found["discussions"].elements();
            for (const JsonNode& each : discussions) {
                if (each["title"].toString() != "Adding `safetensors` variant of this model" ||
                    each["status"].toString() != "open" || !each["isPullRequest"].toBool() ||
                    (!private_ && each["author"]["name"].toString() != "SFconvertbot"))
                    continue;
                QString revision = "refs/pr/" + QString::number(each["num"].toInt());
                if (ask("commits/" + QUrl::toPercentEncoding(revision)).second[1]["id"].toString() == plan_.commit)
                    return revision;
            }
            if (discussions.empty() || found["start"].toInt() + std::ssize(discussions) >= found["count"].toInt())
                break;
        }
        return {};
    }

    RemoteFile describe(const QString& path) {
        const Response response = client_.head(addressOf(plan_, path));
        if (!response.succeeded() && response.status / 100 != 3)
            throw client_.refusal(response, plan_);
        const auto header = [&](const char* linked, const char* own) {
            return QString::fromUtf8(response.headers.value(linked, response.headers.value(own)));
        };
        RemoteFile file{path, header("x-linked-etag", "etag").remove("W/").remove('"')};
        bool sized = false;
        file.size = header("x-linked-size", "content-length").toLongLong(&sized);
        if (!sized || file.size < 0 || !matches(file.checksum, "[0-9a-f]{40}|[0-9a-f]{64}"))
            throw client_.refusal({.failure = Message::tr("it gives no size or checksum for %1").arg(path)}, plan_);
        file.present = cache_.find(plan_.commit, file)
                           ? file.size
                           : std::min<std::int64_t>(QFileInfo(cache_.partial(file)).size(), file.size);
        return file;
    }

    Plan plan_;
    Cache cache_;
    Client client_;
    QStringList paths_;
    bool private_ = false;
};

} // namespace

std::int64_t Plan::missingBytes() const {
    std::int64_t missing = 0;
    for (const RemoteFile& file : files)
        missing += file.size - file.present;
    return missing;
}

Plan plan(const QString& name, const Settings& settings, const Progress& progress) {
    const std::optional<Plan> named = parseName(name);
    if (!named)
        throw Error(Message::tr("\"%1\" is neither a folder nor a name on the hub. Names look like %2.")
                        .arg(name, defaultEncoder));
    return Planner(*named, settings, progress).plan();
}

} // namespace crivo::hub
