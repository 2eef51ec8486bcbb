#include "core/workflows/head_start/language_model.h"

#include <QSettings>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/hash.h"
#include "core/base/remedy.h"
#include "core/project/cache.h"
#include "core/project/votes.h"
#include "core/text/fold.h"
#include "core/workflows/head_start/augmentation_sources.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "db/posts.h"

namespace crivo {
namespace {

using Work = LlmJobRequest::Work;

QSettings userSettings() {
    return QSettings("crivo", "language-model");
}

std::string lineageOf(const Project& project, const std::vector<PostKey>& posts) {
    return posts.empty() ? "" : db::lineage(project.file(), std::ranges::max(posts));
}

/// The same draw every time, so that a run which was stopped meets the same posts again.
std::vector<PostKey> choosePosts(const Project& project, const LlmJobRequest& request, const std::string& model) {
    std::set<PostKey> labelled;
    for (const PostVotes& postVotes : readVotes(project))
        labelled.insert(postVotes.post);
    std::set<PostKey> done;
    if (request.work == Work::Label)
        for (const MachineAnnotator& annotator : machineAnnotators(project))
            if (annotator.name == model)
                done.insert(annotator.asked.begin(), annotator.asked.end());
    const llm::TextCache roundTrips(backtranslationFile(project));

    const bool wantsLabelled = request.work == Work::Backtranslate || request.posts == LlmJobRequest::Posts::Labelled;
    std::vector<std::pair<std::uint64_t, PostKey>> hashed;
    db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
        if (labelled.contains(post.key) == wantsLabelled && !done.contains(post.key) &&
            (request.work == Work::Label || !roundTrips.find(post.text)))
            hashed.emplace_back(stableHash(post.id), post.key);
    });
    std::ranges::sort(hashed);
    std::vector<PostKey> posts(std::min(hashed.size(), request.count));
    for (std::size_t i = 0; i < posts.size(); ++i)
        posts[i] = hashed[i].second;
    return posts;
}

std::string translatedName(const LlmJobRequest& request) {
    return fmt::format("{} ({})", request.corpus, request.language);
}

class LlmJobRun {
public:
    LlmJobRun(Project& project, MemberId author, const LlmJob& job, const Progress& progress)
        : project_(project),
          author_(author),
          job_(job),
          model_(job.endpoint.model.toStdString()),
          client_(job.endpoint, cacheFolder(project) + "/replies", [this, &progress] { progress(share_); }) {}

    void label() {
        const Scheme scheme = project_.scheme();
        std::map<std::string, Answers> answers;
        forEachPost([&](const Post& post) {
            const std::int64_t before = retryable();
            // A post that it refuses is kept with no answer, so that the next run goes on to others.
            if (const auto given = client_.label(scheme, post.text); retryable() == before)
                answers[post.id] = given.value_or(Answers(scheme.dimensions.size()));
        });
        recordMachineAnswers(project_, author_, model_, scheme, answers);
    }

    void backtranslate() {
        const LlmJobRequest& request = job_.request;
        llm::TextCache roundTrips(backtranslationFile(project_));
        forEachPost([&](const Post& post) {
            const std::int64_t before = retryable();
            const auto there = client_.translate(post.text, request.via);
            const auto back = there ? client_.translate(*there, request.language) : std::nullopt;
            // A round trip that adds nothing is kept as empty, so that the next run goes on to other posts.
            if (retryable() == before)
                roundTrips.put(post.text, !back || text::nameKey(*back) == text::nameKey(post.text) ? "" : *back);
        });
        project_.record(author_, db::StoreDocument{std::string(aidCollection), std::string(backtranslationDocument),
                                                   fmt::format("{} ({})", model_, request.via)});
    }

    void translate() {
        const LlmJobRequest& request = job_.request;
        const Scheme scheme = project_.scheme();
        BorrowedCorpus corpus = requireBorrowed(project_, request.corpus);
        const std::vector<BorrowedPost> posts = borrowedPosts(project_, request.corpus);
        std::vector<BorrowedPost> translated;
        for (std::size_t i = 0; i < job_.borrowed.size(); ++i) {
            share_ = static_cast<double>(i) / static_cast<double>(job_.borrowed.size());
            if (i >= posts.size() || posts[i].text != job_.borrowed[i])
                throw changed();
            if (auto text = client_.translate(posts[i].text, request.language))
                translated.push_back({std::move(*text), posts[i].answers, posts[i].source});
        }
        corpus.name = translatedName(request);
        corpus.origin = Message::tr("%1, translated by %2").arg(corpus.origin, model_).toStdString();
        if (!translated.empty())
            storeBorrowed(project_, author_, corpus, scheme, translated);
    }

    const llm::ReplyCounts& counts() const { return client_.counts(); }

private:
    static Error changed() { return Error(Message::tr("Posts have been removed since this was planned. Try again.")); }

    /// How many prompts have failed in a way that may pass.
    std::int64_t retryable() const { return counts()[llm::Outcome::TimedOut] + counts()[llm::Outcome::Rejected]; }

    void forEachPost(const std::function<void(const Post&)>& visit) {
        const PostKey last = std::ranges::max(job_.posts);
        for (std::size_t i = 0; i < job_.posts.size(); ++i) {
            share_ = static_cast<double>(i) / static_cast<double>(job_.posts.size());
            // After an erasure, a key could stand for a post that nobody agreed to send.
            const auto post = project_.read([&] {
                return db::lineage(project_.file(), last) == job_.lineage ? db::readPost(project_.file(), job_.posts[i])
                                                                          : std::nullopt;
            });
            if (!post)
                throw changed();
            visit(*post);
        }
    }

    Project& project_;
    MemberId author_;
    const LlmJob& job_;
    std::string model_;
    double share_ = 0;
    llm::LlmClient client_;
};

} // namespace

std::optional<llm::Endpoint> chosenEndpoint() {
    const QSettings settings = userSettings();
    if (!settings.contains("address"))
        return std::nullopt;
    return llm::Endpoint{QUrl(settings.value("address").toString()), settings.value("model").toString(),
                         std::chrono::seconds(std::max(1, settings.value("timeout").toInt()))};
}

void chooseEndpoint(const QString& address, const QString& model, std::chrono::seconds timeout) {
    const QUrl checked = llm::checkedAddress(address);
    if (model.trimmed().isEmpty())
        throw Error(Message::tr("Give the model's name, as its server knows it."));
    QSettings settings = userSettings();
    settings.setValue("address", checked.toString());
    settings.setValue("model", model.simplified());
    settings.setValue("timeout", static_cast<int>(timeout.count()));
    settings.sync();
    if (settings.status() != QSettings::NoError)
        throw Error(
            Message::tr("Could not write %1. Check that its disk has room and is writable.").arg(settings.fileName()));
}

void forgetEndpoint() {
    userSettings().clear();
}

QString LlmJob::notice() const {
    const QString count = QLocale().toString(qulonglong{posts.size()} + borrowed.size());
    QString what;
    if (request.work == Work::Translate)
        what = Message::tr("the text of %1 posts of the borrowed corpus “%2”").arg(count, request.corpus);
    else if (request.work == Work::Backtranslate)
        what = Message::tr("the text of %1 of this project's labelled posts").arg(count);
    else if (request.posts == LlmJobRequest::Posts::Labelled)
        what = Message::tr("the guidelines and the text of %1 of this project's labelled posts").arg(count);
    else
        what = Message::tr("the guidelines and the text of %1 of this project's unlabelled posts").arg(count);
    QString words =
        Message::tr("This sends %1 to the model “%2” at %3. No ids, authors, notes or people's labels go with them.")
            .arg(what, endpoint.model, endpoint.address.toString(QUrl::FullyEncoded));
    if (endpoint.exposed())
        words += ' ' + Message::tr("That is another machine, and the connection is not encrypted.");
    if (const QString proxy = endpoint.proxy(); !proxy.isEmpty())
        words += ' ' + (endpoint.exposed() ? Message::tr("They go through the proxy %1, which can read them.")
                                           : Message::tr("They go through the proxy %1."))
                           .arg(proxy);
    return words;
}

LlmJob planLlmJob(const Project& project, const LlmJobRequest& request) {
    const auto endpoint = chosenEndpoint();
    if (!endpoint)
        throw FixableError(Message::tr("No language model is set up. Give its address and its name first."),
                           Remedy::LanguageModel);
    if (request.work != Work::Label && text::nameKey(request.language).empty())
        throw Error(Message::tr("Name the language of the project's posts, such as Portuguese."));
    if (request.work == Work::Backtranslate &&
        (text::nameKey(request.via).empty() || text::nameKey(request.via) == text::nameKey(request.language)))
        throw Error(Message::tr("Name another language to translate through, such as French."));

    LlmJob job{request, *endpoint};
    if (request.work == Work::Translate) {
        for (BorrowedPost& post : borrowedPosts(project, requireBorrowed(project, request.corpus).name))
            if (job.borrowed.size() < request.count)
                job.borrowed.push_back(std::move(post.text));
    } else {
        job.posts = choosePosts(project, request, endpoint->model.toStdString());
        job.lineage = lineageOf(project, job.posts);
    }
    if (job.posts.empty() && job.borrowed.empty())
        throw Error(
            Message::tr("There is nothing to send: the project has no such posts, or they have all been done."));
    return job;
}

std::vector<std::string> textsOf(const Project& project, const LlmJob& job) {
    std::vector<std::string> texts = job.borrowed;
    for (const PostKey key : job.posts)
        if (auto post = db::readPost(project.file(), key))
            texts.push_back(std::move(post->text));
    return texts;
}

llm::ReplyCounts runLlmJob(Project& project, MemberId author, const LlmJob& job, const Progress& progress) {
    project.requireLead(author);
    LlmJobRun run(project, author, job, progress);
    if (job.request.work == Work::Label)
        run.label();
    else if (job.request.work == Work::Backtranslate)
        run.backtranslate();
    else
        run.translate();
    return run.counts();
}

} // namespace crivo
