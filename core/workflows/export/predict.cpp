#include "core/workflows/export/predict.h"

#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <deque>
#include <future>

#include "core/base/progress_part.h"
#include "core/base/remedy.h"
#include "core/formats/formula_guard.h"
#include "core/formats/whole_rows.h"
#include "core/project/cache.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/export/cells.h"
#include "core/workflows/export/predicted_rows.h"

namespace crivo {
namespace {

/// The input's columns that are passed on, in the order first seen.
class InputColumns {
public:
    struct Entry {
        std::string name;
        bool list = false;
    };

    /// For each of a row's cells, the position of its column, if it is passed on.
    std::span<const std::optional<std::size_t>> place(const formats::WholeRow& row) {
        if (!std::ranges::equal(row.header, header_)) {
            header_.assign(row.header.begin(), row.header.end());
            positions_.clear();
            for (const std::string& name : header_)
                positions_.push_back(name == formats::guard::column || isOwnId(row, name) ? std::nullopt : add(name));
        }
        for (std::size_t cell = 0; cell < positions_.size(); ++cell)
            if (positions_[cell] && row.fields[cell].list)
                entries_[*positions_[cell]].list = true;
        return positions_;
    }

    /// Whether this is the column that the output's `id` repeats, under the same name.
    static bool isOwnId(const formats::WholeRow& row, std::string_view name) {
        return name == "id" && row.columns.id == name;
    }

    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::optional<std::size_t> add(const std::string& name) {
        const auto position =
            static_cast<std::size_t>(std::ranges::find(entries_, name, &Entry::name) - entries_.begin());
        if (position == entries_.size())
            entries_.push_back({name});
        return position;
    }

    std::vector<Entry> entries_;
    std::vector<std::string> header_; ///< Of the last row.
    std::vector<std::optional<std::size_t>> positions_;
};

/// Reads a batch of rows while other threads predict and write the two batches before it.
class FilePredictor {
public:
    FilePredictor(const Project& project, const ModelSnapshot& snapshot, const QString& input, const QString& output,
                  const PredictOptions& options, const Progress& progress)
        : project_(project),
          snapshot_(snapshot),
          input_(input),
          output_(output),
          options_(options),
          progress_(progress) {}

    PredictSummary run() && {
        const auto take = [this](const formats::WholeRow& row) { add(row); };
        if (input_ == standardStream) {
            const QTemporaryDir scratch(cacheFolder(project_) + "/predict-XXXXXX");
            if (!scratch.isValid())
                throw Error(
                    Message::tr("Cannot write to %1. Check the folder and the free space.").arg(cacheFolder(project_)));
            summary_.read = formats::readStandardInput(scratch.path(), options_.reading, take, [this] {
                flush();
                awaitWriting();
            });
        } else {
            summary_.read = formats::readWholeRows(input_, options_.reading, take, [this](double share) {
                read_ = share;
                progress_(written_);
            });
        }
        read_ = 1;
        flush();
        awaitWriting();
        summary_.guarded = writer_->commit();
        summary_.notes = writer_->notes();
        noteLateColumns();
        return std::move(summary_);
    }

private:
    void add(const formats::WholeRow& row) {
        if (row.record && !row.record->hasText)
            throw FixableError(Message::tr("No column of text was found in %1. Choose one.").arg(input_),
                               Remedy::TextColumn);
        PredictedRows& batch = batches_[filling_];
        // The id goes as it is written, so that it joins.
        const auto idColumn = std::ranges::find(row.header, row.columns.id);
        const std::string_view id = idColumn == row.header.end() ? "" : row.fields[idColumn - row.header.begin()].text;
        if (const formats::Record* record = row.record) {
            std::optional<Post> parent;
            if (!record->context.empty())
                parent = Post{.id = record->context.back().id, .text = record->context.back().text};
            batch.addRow(id.empty() ? record->id : id,
                         Post{.id = std::string(record->id),
                              .text = std::string(record->text),
                              .parent = std::string(record->parent)},
                         std::move(parent));
        } else {
            batch.addRow(id, std::nullopt, std::nullopt);
        }
        const auto positions = columns_.place(row);
        for (std::size_t cell = 0; cell < positions.size(); ++cell)
            if (const formats::Field& field = row.fields[cell]; positions[cell] && (field.list || !field.text.empty()))
                batch.addCell(*positions[cell], field.text, field.list);
        if (!batch.isFull())
            return;
        if (!writer_ && !row.columnsAreFinal && input_ != standardStream) // The header must have all the columns.
            formats::readWholeRows(
                input_, options_.reading, [this](const formats::WholeRow& later) { columns_.place(later); },
                [this](double) { progress_(written_); });
        flush();
    }

    void open() {
        using Type = formats::TableColumn::Type;
        std::vector<formats::TableColumn> all{{"id"}};
        for (const Dimension& dimension : snapshot_.scheme.dimensions) {
            if (dimension.kind != Kind::Text)
                all.push_back(answerColumn(dimension));
            if (isChoice(dimension.kind))
                for (const Label& label : dimension.labels)
                    all.push_back({dimension.name + ':' + label.name, Type::Number});
        }
        for (const InputColumns::Entry& column : columns_.entries())
            addSourceColumn(all, column.name, column.list ? Type::List : Type::Text);
        passedOn_ = columns_.entries().size();
        writer_ = output_ == standardStream ? formats::writeStandardOutput(options_.streamFormat, all, options_.exact)
                                            : formats::writeTypedTable(output_, all, options_.exact);
    }

    void flush() {
        if (!writer_)
            open();
        PredictedRows& batch = batches_[filling_];
        const QString model = batch.prepare(project_, snapshot_, part(progress_, written_, read_));
        if (batch.hasPosts() || summary_.model.isEmpty())
            summary_.model = model;
        summary_.rows += std::ssize(batch);
        const auto finish = [this, &batch](std::shared_future<void> earlier) {
            batch.predict(snapshot_);
            if (earlier.valid())
                std::exchange(earlier, {}).get();
            batch.write(snapshot_, passedOn_, *writer_);
        };
        finishing_.emplace_back(std::async(std::launch::async, finish,
                                           finishing_.empty() ? std::shared_future<void>() : finishing_.back()));
        written_ = read_;
        filling_ = (filling_ + 1) % batches_.size();
        if (finishing_.size() == batches_.size())
            awaitOldest();
        batches_[filling_].clear();
    }

    void awaitOldest() {
        finishing_.front().get();
        finishing_.pop_front();
    }

    void awaitWriting() {
        while (!finishing_.empty())
            awaitOldest();
    }

    void noteLateColumns() {
        QStringList names;
        for (const InputColumns::Entry& column : std::span(columns_.entries()).subspan(passedOn_))
            names << QString::fromStdString(column.name);
        if (!names.isEmpty())
            summary_.notes << Message::tr(
                                  "Columns left out, since they first came after the output had begun: %1. To "
                                  "keep them, save the input as a file.")
                                  .arg(names.join(u", "));
    }

    const Project& project_;
    const ModelSnapshot& snapshot_;
    const QString& input_;
    const QString& output_;
    const PredictOptions& options_;
    const Progress& progress_;
    double read_ = 0; ///< The share of the input.
    double written_ = 0;

    InputColumns columns_;
    std::size_t passedOn_ = 0; ///< How many of those the output has.
    std::array<PredictedRows, 3> batches_;
    std::size_t filling_ = 0; ///< Which of those takes the next row.
    std::unique_ptr<formats::TableWriter> writer_;
    PredictSummary summary_;
    /// Oldest first. It comes last, since its destructor waits for the threads that use the other members.
    std::deque<std::shared_future<void>> finishing_;
};

} // namespace

QStringList PredictSummary::remarks() const {
    QStringList all;
    for (const auto& [reason, count] : read.skipped)
        all << Message::tr("Not predicted, %1: %2").arg(reason, QString::number(count));
    return all << model;
}

PredictSummary predictFile(Project& project, const QString& input, const QString& output, PredictOptions options,
                           const Progress& progress) {
    if (output != standardStream) {
        refuseToOverwrite(input, output);
        formats::writeTypedTable(output, {}, options.exact); // A wrong name or folder is refused before the work.
    }
    const auto snapshot = ActiveLearningCycle::trainOnce(project);
    if (std::ranges::none_of(snapshot->models, &ModelSnapshot::Model::predicts))
        throw Error(Message::tr("There is no model yet. Label some posts first, with at least two different answers."));

    options.reading.exportedLabels = false;
    // No model reads these, so an unclear date or a rounded author must not stop the work.
    options.reading.columns.date = options.reading.columns.author = formats::Columns::none;
    return FilePredictor(project, *snapshot, input, output, options, progress).run();
}

} // namespace crivo
