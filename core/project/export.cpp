#include "core/project/export.h"

#include <QFileInfo>
#include <QLocale>
#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/formats/table_writer.h"
#include "core/project/cells.h"
#include "core/project/votes.h"
#include "db/answers.h"
#include "db/posts.h"

namespace crivo {

using formats::Cell;

/// One export on its way to a file.
class ExportJob {
public:
    ExportJob(const Project& source, QString path, bool exact, const Progress& progress)
        : project(source), path_(std::move(path)), exact_(exact), progress_(progress) {}

    void begin(std::vector<std::string> header, std::size_t expectedRows) {
        writer_ = formats::writeTable(path_, std::move(header), exact_);
        expected_ = static_cast<double>(expectedRows);
    }

    void write(const std::vector<Cell>& row) {
        writer_->write(row);
        if (++summary.rows % 1024 == 0)
            progress_(std::min(1.0, summary.rows / expected_));
    }

    void finish() { summary.guarded = writer_->commit(); }

    const Project& project;
    ExportSummary summary;

private:
    QString path_;
    bool exact_;
    const Progress& progress_;
    std::unique_ptr<formats::TableWriter> writer_;
    double expected_ = 0;
};

namespace {

void writeGold(ExportJob& job) {
    const Scheme& scheme = job.project.scheme();
    const std::vector<Ballot> ballots = readBallots(job.project);
    std::vector<std::string> header{"id", "text"};
    for (const Dimension& dimension : scheme.dimensions)
        header.insert(header.end(), {dimension.name, dimension.name + ":source"});
    job.begin(header, ballots.size());

    std::vector<std::string> halfway(scheme.dimensions.size());
    for (const Ballot& ballot : ballots) {
        const Post post = db::readPost(job.project.file(), ballot.post).value();
        const auto gold = goldOf(scheme, ballot);
        std::vector<Cell> row{post.id, post.text};
        for (std::size_t position = 0; position < gold.size(); ++position) {
            const Dimension& dimension = scheme.dimensions[position];
            const bool tie = gold[position] && gold[position]->source == stats::Source::Tie;
            const auto choice = gold[position] && !tie ? std::optional(gold[position]->choice) : std::nullopt;
            if (dimension.kind == Kind::Interval && choice && choice->size() == 2) {
                const std::vector<double> values = dimension.values();
                row.emplace_back(halfway[position] = fmt::format(
                                     "{:.15g}", std::midpoint(values[choice->front()], values[choice->back()])));
            } else {
                row.push_back(cellOf(dimension, choice));
            }
            row.emplace_back(gold[position] ? stats::name(gold[position]->source) : "");
            job.summary.ties += tie ? 1 : 0;
        }
        job.write(row);
    }
}

void writeAnnotations(ExportJob& job) {
    const Roster& roster = job.project.roster();
    std::vector<Ballot> ballots = readBallots(job.project);
    job.begin({"id", "annotator", "dimension", "label", "blind", "guidelines", "text"}, ballots.size());
    for (Ballot& ballot : ballots) {
        const Post post = db::readPost(job.project.file(), ballot.post).value();
        for (std::size_t position = 0; position < ballot.votes.size(); ++position) {
            const Dimension& dimension = job.project.scheme().dimensions[position];
            std::ranges::sort(ballot.votes[position], {},
                              [&](const Vote& vote) { return roster[vote.annotator].name; });
            for (const Vote& vote : ballot.votes[position])
                job.write({post.id, roster[vote.annotator].name, dimension.name, cellOf(dimension, vote.choice),
                           vote.blind == vote.choice ? "yes" : "no", static_cast<double>(vote.guidelines), post.text});
        }
    }
}

void writePosts(ExportJob& job) {
    std::vector<std::string> header{"id", "text", "parent", "thread", "title", "author", "date"};
    std::map<std::string, std::size_t> extraColumns;
    for (const db::Change& change : db::changesOfKind(job.project.file(), db::Import::kind)) {
        for (std::string column : std::get<db::Import>(change.act).extraColumns) {
            if (!extraColumns.emplace(column, header.size()).second)
                continue;
            while (std::ranges::count(header, column) > 0)
                column += " (source)";
            header.push_back(column);
        }
    }
    job.begin(header, static_cast<std::size_t>(db::lastPost(job.project.file())));

    std::vector<Cell> row;
    db::forEachPost(job.project.file(), {}, [&](const db::PostView& post) {
        row = {post.id, post.text, post.parent, post.thread, post.title, post.author, post.date};
        row.resize(header.size(), "");
        const auto extra = post.extra.empty() ? nlohmann::json() : nlohmann::json::parse(post.extra);
        for (const auto& [column, value] : extra.items())
            row[extraColumns.at(column)] = value.get<std::string_view>();
        job.write(row);
    });
}

void writeNotes(ExportJob& job) {
    static constexpr std::array states{"", "open", "labelled", "skipped", "unclear", "cleared"};
    const std::vector<db::Remark> remarks = db::readRemarks(job.project.file(), std::nullopt);
    job.begin({"id", "annotator", "state", "note", "text"}, remarks.size());
    for (const db::Remark& remark : remarks) {
        const Post post = db::readPost(job.project.file(), remark.post).value();
        job.write({post.id, job.project.roster()[remark.annotator].name,
                   states.at(static_cast<std::size_t>(remark.state)), remark.note, post.text});
    }
}

} // namespace

QStringList ExportSummary::lines() const {
    QStringList all{Message::tr("Rows written: %L1").arg(rows)};
    if (ties > 0)
        all << Message::tr("Ties left open: %L1").arg(ties);
    if (guarded > 0)
        all << Message::tr(
                   "Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column "
                   "crivo:guarded names them.")
                   .arg(guarded);
    return all;
}

std::span<const ExportKind> exportKinds() {
    static constexpr std::array table{
        ExportKind{
            "gold", [] { return Message::tr("Gold labels"); },
            [] { return Message::tr("A row for each labelled post, by majority or median. Ties are left open."); },
            writeGold},
        ExportKind{"annotations", [] { return Message::tr("Every annotation"); },
                   [] { return Message::tr("A row for each answer, with who gave it and whether it was blind."); },
                   writeAnnotations},
        ExportKind{"posts", [] { return Message::tr("The posts"); },
                   [] { return Message::tr("Every post as it was imported, with all its columns."); }, writePosts},
        ExportKind{"notes", [] { return Message::tr("Notes and doubts"); },
                   [] { return Message::tr("People's notes, and the posts that they skipped or found unclear."); },
                   writeNotes},
    };
    return table;
}

ExportSummary exportTo(Project& project, const QString& path, std::string_view kind, const ExportOptions& options,
                       const Progress& progress) {
    refuseToOverwrite(project.path(), path);
    const auto found = std::ranges::find(exportKinds(), kind, &ExportKind::name);
    if (found == exportKinds().end())
        throw Error(Message::tr("There is no export called “%1”.").arg(kind));
    ExportJob job(project, path, options.exact, progress);
    project.read([&] { found->write(job); });
    job.finish();
    return job.summary;
}

std::vector<GoldCount> countGold(const Project& project) {
    std::vector<GoldCount> counts;
    for (const Dimension& dimension : project.scheme().dimensions)
        counts.push_back({dimension.name});
    for (const Ballot& ballot : readBallots(project)) {
        const auto gold = goldOf(project.scheme(), ballot);
        for (std::size_t position = 0; position < gold.size(); ++position)
            if (gold[position])
                ++counts[position].bySource[stats::name(gold[position]->source)];
    }
    return counts;
}

void refuseToOverwrite(const QString& kept, const QString& path) {
    if (QFileInfo::exists(path) && QFileInfo(kept).canonicalFilePath() == QFileInfo(path).canonicalFilePath())
        throw Error(Message::tr("Writing to %1 would replace %2. Choose another name.").arg(path, kept));
}

} // namespace crivo
