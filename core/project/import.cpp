#include "core/project/import.h"

#include <QFileInfo>
#include <QLocale>
#include <algorithm>
#include <set>

#include "core/project/safekeeping/known_files.h"
#include "core/project/team.h"
#include "core/project/votes.h"
#include "db/answers.h"
#include "db/erasure.h"
#include "db/posts.h"
#include "db/provenance.h"

namespace crivo {
namespace {

/// Takes in the records of one file.
class Importer {
public:
    Importer(Project& project, const QString& path, const ImportOptions& options, ImportSummary& summary)
        : project_(project),
          path_(path),
          options_(options),
          summary_(summary),
          matcher_(project.scheme(), options.map),
          erased_(project.file()) {}

    void run(MemberId author, const RecordSource& source) {
        project_.recordImport(author, [&](const db::Change& import, db::Connection& file) {
            const ImportSummary before = summary_;
            const formats::ReadSummary read =
                source([&](const formats::Record& record) { take(record, import, file); });
            for (const auto& [reason, rows] : read.skipped)
                summary_.skipped[reason] += rows;
            for (const auto& [task, answers] : answers_)
                store(author, import, task, answers);
            return db::Import{
                .file = QFileInfo(path_).fileName().toStdString(),
                .posts = summary_.postsAdded - before.postsAdded,
                .answers = summary_.labelsAdded + summary_.labelsReplaced - before.labelsAdded - before.labelsReplaced,
                .extraColumns = read.extraColumns};
        });
    }

private:
    using Task = std::pair<PostKey, MemberId>;
    struct Given {
        Choice choice;
        bool assisted = false;
    };
    using GivenAnswers = std::map<std::size_t, Given>;

    void take(const formats::Record& record, const db::Change& import, db::Connection& file) {
        const std::string id = prefixed(record.id);
        const std::string parent = prefixed(record.parent);
        const std::string thread = prefixed(record.thread);
        const std::string extra = db::withIdPrefix(record.extra, options_.idPrefix);
        const auto row =
            erased_.pass({{}, id, record.text, parent, thread, record.title, record.author, record.date, extra});
        if (!row) {
            ++summary_.skipped[Message::tr("rows of posts or authors that were erased")];
            return;
        }
        try {
            const PostKey post = takePost(*row, record, import, file);
            for (const formats::RawAnswer& raw : record.answers)
                takeAnswer(post, raw, record.member);
        } catch (const Error& failure) {
            const QString where = record.member.empty() ? path_ : path_ + '/' + QString::fromUtf8(record.member);
            throw Error(Message::tr("%1, line %2: %3")
                            .arg(where, QString::number(record.line), QString::fromUtf8(failure.what())));
        }
    }

    std::string prefixed(std::string_view id) const { return id.empty() ? "" : options_.idPrefix + std::string(id); }

    PostKey takePost(const db::PostView& post, const formats::Record& record, const db::Change& import,
                     db::Connection& file) {
        const std::string_view id = post.id;
        if (record.hasText) {
            if (const auto added = db::addPost(file, import.key, post)) {
                ++summary_.postsAdded;
                firstAdded_ = firstAdded_.value_or(*added);
                return *added;
            }
        }

        const auto known = db::findPost(file, id);
        if (!known)
            throw Error(
                Message::tr("No post has the id “%1”. Import the posts first, or name their column with --text.")
                    .arg(id));
        const bool fromThisFile = firstAdded_ && *known >= *firstAdded_;
        if (record.hasText && !sameText(db::readPost(file, *known)->text, record.text))
            throw Error(
                fromThisFile
                    ? Message::tr("The id “%1” is given to two different texts. If a spreadsheet has rounded the "
                                  "ids, export them again as text. Or name another column with --id.")
                          .arg(id)
                    : Message::tr("The id “%1” already belongs to a post with another text. If this file is from "
                                  "another source, keep its ids apart with --id-prefix.")
                          .arg(id));
        // A file with a row for each annotation repeats its posts.
        if (record.hasText && (record.answers.empty() || (!fromThisFile && counted_.insert(*known).second)))
            ++summary_.postsKnown;
        return *known;
    }

    /// A spreadsheet that a post has passed through may have changed its line ends and outer spaces.
    static bool sameText(std::string_view a, std::string_view b) {
        const auto tidy = [](std::string_view text) { return QString::fromUtf8(text).simplified(); };
        return a == b || tidy(a) == tidy(b);
    }

    void takeAnswer(PostKey post, const formats::RawAnswer& raw, std::string_view member) {
        const auto& [dimension, choice] = matcher_.match(raw);
        if (!choice) {
            ++summary_.skipped[Message::tr("label cells that stand for no answer")];
            return;
        }
        const Given given{*choice, raw.assisted || options_.assisted};
        const auto [earlier, isFirst] =
            answers_[{post, annotator(raw.annotator.empty() ? options_.annotator : raw.annotator, member)}].emplace(
                dimension, given);
        if (isFirst)
            return;
        Given& merged = earlier->second;
        if (project_.scheme().dimensions[dimension].kind == Kind::Multi) {
            Choice both;
            std::ranges::set_union(merged.choice, *choice, std::back_inserter(both));
            merged = {both, merged.assisted || given.assisted};
        } else if (merged.choice != *choice) {
            ++summary_.skipped[Message::tr("labels that a later row of the same annotator replaces")];
            merged = given;
        }
    }

    /// Unnamed, it is called after the file, or after its member in an archive.
    MemberId annotator(const std::string& named, std::string_view member) {
        const auto [found, isNew] = annotators_.try_emplace(named.empty() ? '\0' + std::string(member) : named);
        if (isNew) {
            static const QRegularExpression compression(R"(\.(gz|zst)$)", QRegularExpression::CaseInsensitiveOption);
            const QFileInfo file((member.empty() ? QString(path_) : QString::fromUtf8(member)).remove(compression));
            found->second = enrol(project_, named.empty() ? file.completeBaseName().toStdString() : named);
        }
        return found->second;
    }

    void store(MemberId author, const db::Change& import, const Task& task, const GivenAnswers& answers) {
        const auto [post, member] = task;
        const db::Connection& file = project_.file();
        db::Work before = db::readWork(file, post, member);
        db::Work after{.state = State::Labelled};
        const bool seen = db::hasSeen(file, post, member);
        for (const auto& [position, given] : answers) {
            const Dimension& dimension = project_.scheme().dimensions[position];
            const std::optional<db::Answer>& earlier = before.answers[storedId(dimension)];
            const db::Answer answer = answerOf(dimension, given.choice, !given.assisted && !seen, earlier);
            const bool same = earlier && choiceOf(dimension, earlier->labels) == given.choice;
            // A post that was sent back is answered even by the label that it had.
            const bool confirms = same && before.state == State::Open;
            if (!confirms && db::wasImported(file, post, member, storedId(dimension), answer.labels)) {
                ++summary_.labelsKnown;
                continue;
            }
            if (same)
                ++summary_.labelsKnown;
            else
                ++(earlier ? summary_.labelsReplaced : summary_.labelsAdded);
            after.answers[storedId(dimension)] = same && !confirms ? *earlier : answer;
        }
        if (!after.answers.empty())
            project_.record(author, db::ImportAnswers{db::postId(file, post), member, after, import.id});
    }

    Project& project_;
    const QString& path_;
    const ImportOptions& options_;
    ImportSummary& summary_;
    LabelMatcher matcher_;
    db::Tombstones erased_;
    std::optional<PostKey> firstAdded_;
    std::set<PostKey> counted_;
    std::map<std::string, MemberId> annotators_;
    std::map<Task, GivenAnswers> answers_;
};

} // namespace

QStringList ImportSummary::lines() const {
    QStringList all;
    const auto say = [&](const QString& what, std::int64_t count) {
        if (count > 0)
            all << Message::tr("%1: %2").arg(what, QLocale().toString(count));
    };
    say(Message::tr("Posts added"), postsAdded);
    say(Message::tr("Posts already known"), postsKnown);
    say(Message::tr("Labels added"), labelsAdded);
    say(Message::tr("Labels that replace an earlier one"), labelsReplaced);
    say(Message::tr("Labels already known"), labelsKnown);
    for (const auto& [reason, count] : skipped)
        say(Message::tr("Skipped, %1").arg(reason), count);
    return all.isEmpty() ? QStringList{Message::tr("There was nothing to import.")} : all;
}

ImportSummary importFiles(Project& project, MemberId author, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress) {
    for (const formats::LabelColumn& column : options.reading.columns.labels)
        project.scheme().require(column.dimension);
    ImportSummary summary;
    project.write([&] {
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Progress overall = [&](double share) { progress((index + share) / paths.size()); };
            Importer(project, paths[index], options, summary).run(author, [&](const auto& consume) {
                return formats::readRecords(paths[index], options.reading, consume, overall);
            });
        }
        progress(1);
    });
    for (const QString& path : paths)
        rememberFile(project, FileRole::Imported, path);
    return summary;
}

ImportSummary importRecords(Project& project, MemberId author, const QString& name, const RecordSource& source,
                            const ImportOptions& options) {
    ImportSummary summary;
    Importer(project, name, options, summary).run(author, source);
    return summary;
}

} // namespace crivo
