#include "core/workflows/export/export.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <deque>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/formats/table_writer.h"
#include "core/project/known_files.h"
#include "core/project/pseudonyms.h"
#include "core/workflows/export/cells.h"
#include "core/workflows/export/gold_rows.h"
#include "db/answers.h"
#include "db/change_log.h"
#include "db/posts.h"

namespace crivo {

using formats::Cell;

/// The state of one running export.
class ExportJob {
public:
    ExportJob(const Project& source, const QString& path, const ExportOptions& chosen, const Progress& watcher)
        : project(source), options(chosen), progress(watcher), older_(filesReplacedBy(path, chosen)) {
        for (const QString& file : std::as_const(older_)) {
            refuseToReplaceProject(file);
            if (!options.replaceImported)
                refuseToReplaceImport(project, file);
        }
        for (const QString& file : exportPaths(path, options))
            summary.files.emplace_back(file, 0);
        if (options.pseudonyms)
            pseudonyms_.emplace(project);
    }

    void begin(const std::vector<std::string>& header, std::size_t expectedRows) {
        for (const auto& [path, rows] : summary.files)
            writers_.push_back(formats::writeTable(path, header, options.exact));
        expected_ = static_cast<double>(expectedRows);
    }

    /// Keeps the text alive until the row is written.
    std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }

    // These replace anything that may identify someone, if pseudonyms are on.
    std::string_view id(std::string_view id) { return pseudonyms_ ? keep(pseudonyms_->id(id)) : id; }
    std::string_view text(std::string_view text) { return pseudonyms_ ? keep(pseudonyms_->text(text)) : text; }
    std::string_view note(std::string_view note) { return pseudonyms_ ? keep(pseudonyms_->note(note)) : note; }
    std::string_view author(std::string_view name) { return pseudonyms_ ? keep(pseudonyms_->author(name)) : name; }
    std::string_view annotator(MemberId member) const {
        return pseudonyms_ ? pseudonyms_->annotator(member) : project.roster()[member].name;
    }

    void write(const std::vector<Cell>& row, std::size_t file = 0) {
        writers_[file]->write(row);
        kept_.clear();
        ++summary.files[file].second;
        if (++summary.rows % 1024 == 0)
            progress(std::min(1.0, summary.rows / expected_));
    }

    ExportSummary finish() {
        for (std::size_t file = 0; file < writers_.size(); ++file) {
            summary.guarded += writers_[file]->commit();
            // Once one new file is written, all files of an older split must go, even if a later write fails.
            for (const QString& stale : std::exchange(older_, {}))
                if (stale != summary.files[file].first && !QFile::remove(stale))
                    throw Error(Message::tr("Could not remove %1, which is from an older split. Remove it, and export "
                                            "again.")
                                    .arg(stale));
        }
        for (const auto& [path, rows] : summary.files)
            rememberFile(project, FileRole::Exported, path);
        return summary;
    }

    const Project& project;
    const ExportOptions& options;
    const Progress& progress;
    ExportSummary summary;

private:
    QStringList older_;
    std::optional<Pseudonyms> pseudonyms_;
    std::vector<std::unique_ptr<formats::TableWriter>> writers_;
    std::deque<std::string> kept_;
    double expected_ = 0;
};

namespace {

std::vector<std::string> goldHeader(const Scheme& scheme, bool voteShares) {
    std::vector<std::string> header{"id", "text"};
    for (const Dimension& dimension : scheme.dimensions) {
        header.insert(header.end(), {dimension.name, dimension.name + ":source"});
        if (!voteShares)
            continue;
        header.push_back(dimension.name + ":votes");
        for (const Label& label : dimension.labels)
            header.push_back(dimension.name + ":share:" + label.name);
    }
    return header;
}

void addGold(ExportJob& job, std::vector<Cell>& row, const Dimension& dimension,
             const std::optional<stats::Consensus>& gold) {
    const bool tie = gold && gold->source == stats::Source::Tie;
    const auto choice = gold && !tie ? std::optional(gold->choice) : std::nullopt;
    if (dimension.kind == Kind::Interval && choice && choice->size() == 2) {
        const std::vector<double> values = dimension.values();
        row.emplace_back(
            job.keep(fmt::format("{:.15g}", std::midpoint(values[choice->front()], values[choice->back()]))));
    } else {
        row.push_back(cellOf(dimension, choice));
    }
    row.emplace_back(gold ? stats::name(gold->source) : "");
    job.summary.ties += tie ? 1 : 0;
    job.summary.modelLabels += gold && gold->source == stats::Source::Model ? 1 : 0;
}

void addShares(std::vector<Cell>& row, const Dimension& dimension, const stats::Unit& votes) {
    row.emplace_back(static_cast<double>(votes.size()));
    for (const double share : stats::voteShares(votes, std::ssize(dimension.labels)))
        row.push_back(votes.empty() ? Cell() : Cell(share));
}

/// For each row, the index of the file that it goes into, if any.
std::vector<std::optional<std::size_t>> filesOf(ExportJob& job, const GoldRows& rows) {
    std::vector<SplitItem> items;
    const auto isMachines = [](const auto& gold) { return gold && gold->source == stats::Source::Model; };
    rows.forEach([&](const GoldRow& row) {
        items.push_back({row.post.key, decidedIn(row.gold)[job.project.scheme().primary()].value_or(Choice{}),
                         std::ranges::any_of(row.gold, isMachines)});
    });
    auto [files, fairTest, notes] = split(job.project, items, *job.options.splits, job.progress);
    const auto& shares = job.options.splits->shares;
    job.summary.notes = notes;
    if (shares.back() > 0)
        job.summary.fairTest = fairTest;
    for (auto& file : files)
        if (file)
            *file -= std::count(shares.begin(), shares.begin() + *file, 0);
    return files;
}

void writeGold(ExportJob& job) {
    const Scheme& scheme = job.project.scheme();
    const GoldRows rows(job.project, job.options.withModelLabels);
    job.begin(goldHeader(scheme, job.options.voteShares), rows.expected());
    const auto files = job.options.splits ? filesOf(job, rows) : std::vector<std::optional<std::size_t>>();
    std::size_t next = 0;
    rows.forEach([&](const GoldRow& gold) {
        const std::optional<std::size_t> file = job.options.splits ? files[next++] : 0;
        if (!file)
            return;
        std::vector<Cell> row{job.id(gold.post.id), job.text(gold.post.text)};
        for (std::size_t position = 0; position < scheme.dimensions.size(); ++position) {
            addGold(job, row, scheme.dimensions[position], gold.gold[position]);
            if (job.options.voteShares)
                addShares(row, scheme.dimensions[position], gold.postVotes.counted(position));
        }
        job.write(row, *file);
    });
}

void writeVotes(ExportJob& job, std::vector<PostVotes> allVotes) {
    job.begin({"id", "annotator", "dimension", "label", "blind", "guidelines", "text"}, allVotes.size());
    for (PostVotes& postVotes : allVotes) {
        const Post post = db::readPost(job.project.file(), postVotes.post).value();
        for (std::size_t position = 0; position < postVotes.votes.size(); ++position) {
            const Dimension& dimension = job.project.scheme().dimensions[position];
            std::ranges::sort(postVotes.votes[position], {},
                              [&](const Vote& vote) { return job.annotator(vote.annotator); });
            for (const Vote& vote : postVotes.votes[position])
                job.write({job.id(post.id), job.annotator(vote.annotator), dimension.name,
                           cellOf(dimension, vote.choice), vote.blind == vote.choice ? "yes" : "no",
                           static_cast<double>(vote.guidelines), job.text(post.text)});
        }
    }
}

void writePosts(ExportJob& job) {
    std::vector<std::string> header{"id", "text", "parent", "thread", "title", "author", "date"};
    const bool withExtras = !job.options.pseudonyms; // Any of them could hold a name.
    std::map<std::string, std::size_t> extraColumns;
    for (const db::Change& change : db::changesOfKind(job.project.file(), db::Import::kind)) {
        for (std::string column : std::get<db::Import>(change.act).extraColumns) {
            if (!withExtras || !extraColumns.emplace(column, header.size()).second)
                continue;
            while (std::ranges::count(header, column) > 0)
                column += " (source)";
            header.push_back(column);
        }
    }
    job.begin(header, static_cast<std::size_t>(db::lastPost(job.project.file())));

    std::vector<Cell> row;
    db::forEachPost(job.project.file(), {}, [&](const db::PostView& post) {
        row = {job.id(post.id),      job.text(post.text),     job.id(post.parent), job.id(post.thread),
               job.text(post.title), job.author(post.author), job.text(post.date)};
        row.resize(header.size(), "");
        const auto extra = post.extra.empty() || !withExtras ? nlohmann::json() : nlohmann::json::parse(post.extra);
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
        job.write({job.id(post.id), job.annotator(remark.annotator), states.at(static_cast<std::size_t>(remark.state)),
                   job.note(remark.note), job.text(post.text)});
    }
}

} // namespace

QStringList ExportSummary::lines() const {
    QStringList all{Message::tr("Rows written: %L1").arg(rows)};
    if (files.size() > 1)
        for (const auto& [path, count] : files)
            all << Message::tr("In %1: %2").arg(QFileInfo(path).fileName(), QLocale().toString(count));
    all << notes;
    if (ties > 0)
        all << Message::tr("Ties left open: %L1").arg(ties);
    if (modelLabels > 0)
        all << Message::tr("Machine labels, which have the source “model”: %L1").arg(modelLabels);
    if (guarded > 0)
        all << Message::tr(
                   "Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column "
                   "crivo:guarded names them.")
                   .arg(guarded);
    return all;
}

std::span<const ExportKind> exportKinds() {
    static constexpr std::array table{
        ExportKind{"gold", [] { return Message::tr("Gold labels"); },
                   [] { return Message::tr("A row for each labelled post, by ruling or by vote."); }, writeGold},
        ExportKind{"annotations", [] { return Message::tr("Every annotation"); },
                   [] { return Message::tr("A row for each answer, with who gave it and whether it was blind."); },
                   [](ExportJob& job) { writeVotes(job, readVotes(job.project)); }},
        ExportKind{"posts", [] { return Message::tr("The posts"); },
                   [] { return Message::tr("Every post as it was imported, with all its columns."); }, writePosts},
        ExportKind{"notes", [] { return Message::tr("Notes and doubts"); },
                   [] { return Message::tr("People's notes, and the posts that they skipped or found unclear."); },
                   writeNotes},
        ExportKind{"checks", [] { return Message::tr("Checks and practice"); },
                   [] { return Message::tr("The answers to posts whose gold was known, which are no votes."); },
                   [](ExportJob& job) { writeVotes(job, readGoldCheckVotes(job.project)); }},
    };
    return table;
}

QStringList exportPaths(const QString& path, const ExportOptions& options) {
    if (!options.splits)
        return {path};
    const QFileInfo whole(path);
    QStringList paths;
    for (std::size_t part = 0; part < splitNames.size(); ++part)
        if (options.splits->shares[part] != 0)
            paths << whole.dir().filePath(
                QString("%1-%2.%3").arg(whole.completeBaseName(), splitNames[part], whole.suffix()));
    return paths;
}

QStringList filesReplacedBy(const QString& path, const ExportOptions& options) {
    QStringList files = exportPaths(path, {.splits = options.splits ? std::optional(SplitOptions()) : std::nullopt});
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    return files;
}

ExportSummary exportTo(Project& project, const QString& path, std::string_view kind, const ExportOptions& options,
                       const Progress& progress) {
    const auto found = std::ranges::find(exportKinds(), kind, &ExportKind::name);
    if (found == exportKinds().end())
        throw Error(Message::tr("There is no export called “%1”.").arg(kind));
    if (found != exportKinds().begin() && (options.withModelLabels || options.voteShares || options.splits))
        throw Error(
            Message::tr("Machine labels, vote shares and splits go with gold labels only. Export gold, or do "
                        "without them."));
    return project.read([&] {
        ExportJob job(project, path, options, progress);
        found->write(job);
        return job.finish();
    });
}

} // namespace crivo
