#include "core/project/aids/borrowed.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/formats/label_cell.h"
#include "core/project/aids/stored_answers.h"
#include "core/project/stored_json.h"
#include "core/project/team.h"
#include "core/project/votes.h"
#include "core/text/tokens.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BorrowedCorpus, origin, weight, posts)

namespace {

using StoredPosts = std::vector<std::pair<std::string, StoredAnswers>>;

/// The posts are on a shelf of their own, so that a new weight does not copy them.
constexpr std::string_view postShelf = "borrowed-posts";
constexpr double heaviest = 10;
constexpr std::size_t longestText = 20'000;

/// The same for texts that are the same once cleaned.
std::uint64_t cleanedHash(std::string_view post) {
    std::uint64_t hash = 0;
    for (const text::Token& token : text::tokenize(post.substr(0, longestText)))
        hash = stableHash(token.form, hash);
    return hash;
}

void describe(Project& project, MemberId author, const BorrowedCorpus& corpus) {
    project.requireLead(author);
    if (std::isnan(corpus.weight) || corpus.weight <= 0 || corpus.weight > heaviest)
        throw Error(Message::tr("A weight must be above 0 and at most %1.").arg(heaviest));
    project.record(author, db::Shelve{std::string(borrowedShelf), corpus.name, toStored(corpus)});
}

/// Reads a file, or another project's gold as if it were one.
void readLender(const QString& path, const formats::ReadOptions& reading,
                const std::function<void(const formats::Record&)>& consume, const Progress& progress) {
    if (!isProjectFile(path)) {
        formats::readRecords(path, reading, consume, progress);
        return;
    }
    Project lender(path, Project::Mode::Read);
    lender.read([&] {
        const std::vector<Ballot> ballots = readBallots(lender);
        for (const Ballot& ballot : ballots) {
            progress(static_cast<double>(&ballot - ballots.data()) / static_cast<double>(ballots.size()));
            const std::string text = db::readPost(lender.file(), ballot.post)->text;
            formats::Record record{.text = text};
            const Answers gold = decidedIn(goldOf(lender.scheme(), ballot));
            for (std::size_t position = 0; position < gold.size(); ++position)
                if (const Dimension& dimension = lender.scheme().dimensions[position]; gold[position])
                    record.answers.push_back(
                        {dimension.name, "", formats::joinLabels(dimension.names(*gold[position]))});
            consume(record);
        }
    });
}

/// Gathers the votes on each distinct text. It keeps the texts with the lowest hashes, which are a fair sample.
class Gatherer {
public:
    Gatherer(const Project& project, const LabelMap& map, BorrowSummary& summary)
        : scheme_(project.scheme()), map_(map), matcher_(scheme_, map), summary_(summary) {}

    void add(const formats::Record& record) {
        std::vector<const LabelMatcher::Match*> matches;
        for (const formats::RawAnswer& raw : record.answers)
            if (hasPlaceFor(raw.dimension) && matcher_.match(raw).choice)
                matches.push_back(&matcher_.match(raw));
        if (matches.empty() || !record.hasText) {
            ++summary_.skipped[Message::tr("no text, or no label that the scheme has a place for")];
            return;
        }
        const Text fresh{std::string(record.text.substr(0, longestText)),
                         {.votes = std::vector<std::vector<Vote>>(scheme_.dimensions.size())}};
        Text& known = texts_.try_emplace(cleanedHash(record.text), fresh).first->second;
        for (const LabelMatcher::Match* match : matches)
            known.ballot.votes[match->dimension].push_back({.choice = *match->choice});
        if (texts_.size() > mostBorrowed) {
            texts_.erase(std::prev(texts_.end()));
            ++summary_.skipped[Message::tr("beyond a sample of %L1").arg(mostBorrowed)];
        }
    }

    /// A copy would leak the post into its own test, and would outlive its erasure.
    void leaveOut(std::string_view ownPost) {
        if (texts_.erase(cleanedHash(ownPost)) > 0)
            ++summary_.skipped[Message::tr("already one of the project's own posts")];
    }

    std::vector<BorrowedPost> posts() {
        std::vector<BorrowedPost> posts;
        for (auto& [hash, known] : texts_) {
            Answers answers = decidedIn(goldOf(scheme_, known.ballot));
            if (answers == Answers(answers.size()))
                ++summary_.skipped[Message::tr("its labels are tied")];
            else
                posts.push_back({std::move(known.text), std::move(answers)});
        }
        return posts;
    }

private:
    struct Text {
        std::string text;
        Ballot ballot;
    };

    /// Another scheme may ask much that this one does not.
    bool hasPlaceFor(const std::string& dimension) const {
        const auto mapped = map_.find(dimension);
        return dimension.empty() || scheme_.find(dimension) || (mapped != map_.end() && !mapped->second.empty());
    }

    Scheme scheme_;
    LabelMap map_;
    LabelMatcher matcher_;
    BorrowSummary& summary_;
    std::map<std::uint64_t, Text> texts_;
};

} // namespace

QStringList BorrowSummary::lines() const {
    QStringList lines{Message::tr("Posts borrowed as “%1”: %2").arg(name, QLocale().toString(posts))};
    for (const auto& [reason, count] : skipped)
        lines << Message::tr("Left out (%1): %2").arg(reason, QLocale().toString(count));
    return lines;
}

bool isProjectFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

BorrowSummary borrow(Project& project, MemberId author, const QString& path, const BorrowOptions& options,
                     const Progress& progress) {
    project.requireLead(author);
    const QFileInfo file(path);
    BorrowSummary summary{checkedName(options.name.empty() ? file.completeBaseName().toStdString() : options.name)};
    const Scheme scheme = project.scheme();
    Gatherer gatherer(project, options.map, summary);
    readLender(
        path, options.reading, [&](const formats::Record& record) { gatherer.add(record); },
        [&](double share) { progress(share / 2); });
    project.read([&] {
        const auto last = static_cast<double>(db::lastPost(project.file()));
        db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
            progress(0.5 + static_cast<double>(post.key) / last / 2);
            gatherer.leaveOut(post.text);
        });
    });

    const std::vector<BorrowedPost> posts = gatherer.posts();
    summary.posts = std::ssize(posts);
    if (posts.empty())
        throw Error(
            Message::tr("%1 has no labelled post to borrow. Name a file's column of labels with --label DIM=COL, "
                        "or match another project's dimension with --map THEIRS=OURS.")
                .arg(path) +
            '\n' + summary.lines().sliced(1).join('\n'));
    shelveBorrowed(project, author, {summary.name, file.fileName().toStdString(), options.weight}, scheme, posts);
    return summary;
}

std::vector<FileLabels> labelsToBorrow(const QString& path, const formats::ReadOptions& reading,
                                       const Progress& progress) {
    if (!isProjectFile(path))
        return labelsInFile(path, reading, progress);
    const Project lender(path, Project::Mode::Read);
    std::vector<FileLabels> dimensions;
    for (const Dimension& dimension : lender.scheme().dimensions) {
        dimensions.push_back({dimension.name});
        for (const Label& label : dimension.labels)
            dimensions.back().labels.push_back(label.name);
    }
    return dimensions;
}

void shelveBorrowed(Project& project, MemberId author, BorrowedCorpus corpus, const Scheme& scheme,
                    std::span<const BorrowedPost> posts) {
    StoredPosts stored;
    for (const BorrowedPost& post : posts)
        stored.emplace_back(post.text, storedAnswers(scheme, post.answers));
    corpus.posts = std::ssize(posts);
    project.write([&] {
        describe(project, author, corpus);
        project.record(author, db::Shelve{std::string(postShelf), corpus.name, "{}"}, toStored(stored));
    });
}

void reweighBorrowed(Project& project, MemberId author, std::string_view name, double weight) {
    project.write([&] {
        BorrowedCorpus corpus = requireBorrowed(project, name);
        corpus.weight = weight;
        describe(project, author, corpus);
    });
}

void giveBack(Project& project, MemberId author, std::string_view name) {
    project.write([&] {
        project.requireLead(author);
        const BorrowedCorpus corpus = requireBorrowed(project, name);
        for (const std::string_view shelf : {borrowedShelf, postShelf})
            project.record(author, db::Shelve{std::string(shelf), corpus.name});
    });
}

std::vector<BorrowedCorpus> borrowedCorpora(const Project& project) {
    std::vector<BorrowedCorpus> corpora;
    for (const db::Document& document : db::readShelf(project.file(), borrowedShelf)) {
        BorrowedCorpus& corpus = corpora.emplace_back(fromStored<BorrowedCorpus>(document.content));
        corpus.name = document.name;
        corpus.weight = std::clamp(corpus.weight, 1e-3, heaviest);
    }
    return corpora;
}

BorrowedCorpus requireBorrowed(const Project& project, std::string_view name) {
    QStringList names;
    for (const BorrowedCorpus& corpus : borrowedCorpora(project)) {
        if (corpus.name == name)
            return corpus;
        names << QString::fromStdString(corpus.name);
    }
    throw Error(names.isEmpty()
                    ? Message::tr("No corpus has been borrowed yet. Borrow one first.")
                    : Message::tr("No borrowed corpus is called “%1”. There are: %2.").arg(name, names.join(", ")));
}

std::vector<BorrowedPost> borrowedPosts(const Project& project, std::string_view name) {
    std::vector<BorrowedPost> posts;
    if (const auto document = db::readDocument(project.file(), postShelf, name))
        for (auto& [text, answers] : fromStored<StoredPosts>(db::payload(project.file(), document->change)))
            posts.push_back({std::move(text), restoredAnswers(project.scheme(), answers)});
    return posts;
}

std::vector<std::string> borrowedTexts(const Project& project) {
    std::vector<std::string> texts;
    for (const BorrowedCorpus& corpus : borrowedCorpora(project))
        for (BorrowedPost& post : borrowedPosts(project, corpus.name))
            texts.push_back(std::move(post.text));
    return texts;
}

} // namespace crivo
