#include "core/workflows/browsing/search.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

#include "core/project/cache.h"
#include "core/project/stored_answers.h"
#include "core/text/search_terms.h"
#include "db/answers.h"
#include "db/posts.h"
#include "db/search_index.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

using Phrase = db::SearchIndex::Phrase;

std::vector<Phrase> phrasesIn(std::string_view typed) {
    static const QRegularExpression quote("[\"“”„«»]");
    std::vector<Phrase> phrases;
    bool quoted = false;
    for (const QString& part : QString::fromUtf8(typed).split(quote)) {
        for (const QString& piece : quoted ? QStringList{part} : part.simplified().split(' '))
            if (const std::string terms = text::searchTerms(piece.toStdString()); !terms.empty())
                phrases.push_back({terms, !quoted && terms.size() >= 3});
        quoted = !quoted;
    }
    return phrases;
}

std::string termsOf(const auto& post) {
    return text::searchTerms(post.text) + ' ' + text::searchTerms(post.author);
}

std::vector<PostKey> lookUp(const Project& project, const std::vector<Phrase>& phrases, const Progress& progress) {
    const QString path = cacheFolder(project) + "/search.sqlite";
    const auto last = static_cast<double>(db::lastPost(project.file()));
    const auto attempt = [&] {
        db::SearchIndex index(path);
        index.update(project.file(), [&](const db::PostView& post) {
            progress(static_cast<double>(post.key) / last);
            return termsOf(post);
        });
        return phrases.empty() ? std::vector<PostKey>() : index.find(phrases);
    };
    try {
        return attempt();
    } catch (const db::Damaged&) {
        QFile::remove(path);
        return attempt();
    }
}

bool hasAll(const std::string& terms, const std::vector<Phrase>& phrases) {
    const std::string padded = ' ' + terms + ' ';
    return std::ranges::all_of(phrases, [&](const Phrase& phrase) {
        return padded.contains(' ' + phrase.terms + (phrase.prefix ? "" : " "));
    });
}

} // namespace

std::optional<std::vector<PostKey>> searchPosts(const Project& project, std::string_view typed,
                                                const Progress& progress) {
    const std::string trimmed = QString::fromUtf8(typed).trimmed().toStdString();
    if (trimmed.empty())
        return std::nullopt;
    std::vector<PostKey> posts = lookUp(project, phrasesIn(trimmed), progress);
    if (const auto named = db::findPost(project.file(), trimmed); named && !std::ranges::binary_search(posts, *named))
        posts.insert(std::ranges::lower_bound(posts, *named), *named);
    return posts;
}

std::vector<PostKey> searchFirstPosts(const Project& project, std::string_view typed) {
    constexpr std::int64_t mostRead = 2000;
    constexpr std::size_t enough = 200;
    constexpr std::size_t bytesPerPost = 10'000;
    const std::vector<Phrase> phrases = phrasesIn(typed);
    std::vector<PostKey> posts;
    for (std::int64_t key = 1; !phrases.empty() && key <= mostRead && posts.size() < enough; ++key) {
        auto post = db::readPost(project.file(), PostKey{key});
        if (!post)
            continue;
        post->text = post->text.substr(0, post->text.find(' ', bytesPerPost));
        if (hasAll(termsOf(*post), phrases))
            posts.push_back(post->key);
    }
    return posts;
}

FreeAnswerMatches searchFreeAnswers(const Project& project, std::string_view typed, MemberId annotator) {
    const Scheme& scheme = project.scheme();
    const std::vector<Phrase> phrases = phrasesIn(typed);
    FreeAnswerMatches matches;
    if (phrases.empty() || !std::ranges::contains(scheme.dimensions, Kind::Text, &Dimension::kind))
        return matches;
    db::forEachAnswer(project.file(), std::nullopt, [&](const db::AnswerRow& row) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        std::vector<PostKey>& posts = row.annotator == annotator ? matches.own : matches.others;
        if (!position || scheme.dimensions[*position].kind != Kind::Text ||
            (!posts.empty() && posts.back() == row.post))
            return;
        if (const auto answer = readAnswer(project, scheme.dimensions[*position], row.answer.labels);
            answer && hasAll(text::searchTerms(answer->text), phrases))
            posts.push_back(row.post);
    });
    return matches;
}

void prepareSearch(const Project& project, const Progress& progress) {
    lookUp(project, {}, progress);
}

} // namespace crivo
