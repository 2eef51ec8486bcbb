#include "core/workflows/import/import.h"

#include <QFileInfo>
#include <QLocale>
#include <algorithm>
#include <set>

#include "core/base/remedy.h"
#include "core/project/known_files.h"
#include "core/workflows/import/import_source.h"
#include "core/workflows/import/imported_labels.h"
#include "core/workflows/import/random_samples.h"
#include "db/change_log.h"
#include "db/erasure.h"
#include "db/posts.h"
#include "db/provenance.h"
#include "db/spare_posts.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

/// Imports the records of one file.
class Importer {
public:
    Importer(Project& project, const QString& path, db::ImportSource source, const ImportOptions& options,
             ImportSummary& summary)
        : project_(project),
          path_(path),
          options_(options),
          summary_(summary),
          act_{.file = QFileInfo(path).fileName().toStdString(), .source = std::move(source)},
          isRepeat_(std::ranges::any_of(
              db::changesOfKind(project.file(), db::Import::kind),
              [&](const db::Change& past) { return isSameFile(std::get<db::Import>(past.act), act_); })),
          erased_(project.file()) {}

    /// Returns the posts that the file has labels for.
    std::set<PostKey> run(MemberId author, db::ChangeKey batchStart, const RecordSource& source) {
        std::set<PostKey> labelled;
        project_.recordImport(author, [&](const db::Change& import, db::Connection& file) {
            ImportedLabels labels(project_, options_, summary_,
                                  FileAnnotators(project_, import.author, path_, act_, batchStart));
            const formats::ReadSummary read =
                source([&](const formats::Record& record) { take(record, import, file, labels); });
            for (const auto& [reason, rows] : read.skipped)
                summary_.skipped[reason] += rows;
            act_.extraColumns = read.extraColumns;
            labels.store(import, act_, !isRepeat_);
            labelled = labels.takePosts();
            return act_;
        });
        return labelled;
    }

private:
    void take(const formats::Record& record, const db::Change& import, db::Connection& file, ImportedLabels& labels) {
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
                labels.take(post, raw, record.member);
        } catch (const db::StorageError&) {
            throw;
        } catch (const Error& failure) {
            const QString where = record.member.empty() ? path_ : path_ + '/' + QString::fromUtf8(record.member);
            throw FixableError(
                Message::tr("%1, line %2: %3").arg(where, QString::number(record.line), messageOf(failure)),
                remedyOf(failure));
        }
    }

    std::string prefixed(std::string_view id) const { return id.empty() ? "" : options_.idPrefix + std::string(id); }

    PostKey takePost(db::PostView post, const formats::Record& record, const db::Change& import, db::Connection& file) {
        const std::string_view id = post.id;
        if (const auto added = record.hasText ? db::addPost(file, import.key, post) : std::nullopt) {
            ++summary_.postsAdded;
            ++act_.posts;
            firstAdded_ = firstAdded_.value_or(*added);
            return *added;
        }

        const auto known = db::findPost(file, id);
        if (!known)
            throw FixableError(
                Message::tr("No post has the id “%1”. Import the posts first, or choose the column of texts.").arg(id),
                Remedy::TextColumn);
        if (!record.hasText)
            return *known;
        const bool fromThisFile = firstAdded_ && *known >= *firstAdded_;
        const std::string text = db::readPost(file, *known).value().text;
        if (!sameText(text, record.text))
            throw FixableError(
                fromThisFile
                    ? Message::tr("The id “%1” is given to two different texts. If a spreadsheet has rounded the "
                                  "ids, export them again as text. Or choose another column of ids.")
                          .arg(id)
                    : Message::tr("The id “%1” already belongs to a post with another text. If this file is from "
                                  "another source, give its ids a prefix.")
                          .arg(id),
                fromThisFile ? Remedy::IdColumn : Remedy::IdPrefix);
        // A file with a row for each annotation repeats its posts.
        if (record.answers.empty() || (!fromThisFile && counted_.insert(*known).second))
            ++summary_.postsKnown;
        post.text = text;
        if (!fromThisFile && !isRepeat_ && db::addSpare(file, import.key, post))
            ++act_.knownPosts;
        return *known;
    }

    /// A spreadsheet that a post has passed through may have changed its line ends and outer spaces.
    static bool sameText(std::string_view a, std::string_view b) {
        const auto tidy = [](std::string_view text) { return QString::fromUtf8(text).simplified(); };
        return a == b || tidy(a) == tidy(b);
    }

    Project& project_;
    const QString& path_;
    const ImportOptions& options_;
    ImportSummary& summary_;
    db::Import act_;
    bool isRepeat_; ///< The same file was imported before and not undone, so that import already holds everything.
    db::Tombstones erased_;
    std::optional<PostKey> firstAdded_;
    std::set<PostKey> counted_;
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
    say(Message::tr("Imported gold labels replaced by the votes behind them"), goldWithdrawn);
    say(Message::tr("Posts in the random sample"), randomSample);
    for (const auto& [reason, count] : skipped)
        say(Message::tr("Skipped, %1").arg(reason), count);
    if (!credited.isEmpty())
        all << Message::tr("Labels that name nobody are credited to: %1").arg(credited.join(", "));
    return all.isEmpty() ? QStringList{Message::tr("There was nothing to import.")} : all;
}

const Member* defaultAnnotator(const Project& project) {
    return project.owner().lead ? nullptr : &project.owner();
}

ImportSummary importFiles(Project& project, MemberId author, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress) {
    for (const formats::LabelColumn& column : options.reading.columns.labels)
        project.scheme().require(column.dimension);
    if (options.randomSample)
        project.requireLead(author);
    ImportSummary summary;
    project.write([&] {
        std::set<PostKey> labelled;
        const db::ChangeKey start = db::lastChange(project.file());
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const Progress overall = [&](double share) { progress((index + share) / paths.size()); };
            Importer importer(project, paths[index], describeSource(project, paths[index]), options, summary);
            labelled.merge(importer.run(author, start, [&](const auto& consume) {
                return formats::readRecords(paths[index], options.reading, consume, overall);
            }));
        }
        if (options.randomSample) {
            declareRandomSample(project, author, start, labelled);
            summary.randomSample = std::ssize(labelled);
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
    Importer(project, name, {}, options, summary).run(author, db::lastChange(project.file()), source);
    return summary;
}

} // namespace crivo
