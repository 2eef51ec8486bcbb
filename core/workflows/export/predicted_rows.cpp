#include "core/workflows/export/predicted_rows.h"

#include <QThread>
#include <cmath>

#include "core/base/parallel.h"
#include "core/formats/label_cell.h"
#include "core/workflows/export/cells.h"

namespace crivo {
namespace {

// So much is held in one batch, and goes to the trainer together.
constexpr std::size_t batchRows = 50'000;
constexpr std::size_t batchBytes = 32 << 20;

ml::Corpus tokenizeOnAllCores(std::span<const Post> posts) {
    const std::size_t share = std::max<std::size_t>(1000, posts.size() / QThread::idealThreadCount() + 1);
    std::vector<ml::Corpus> parts(posts.size() / share + 1);
    inParallel(posts.size(), share, [&](std::size_t begin, std::size_t end) {
        ml::Corpus part; // Not in place, where the threads would write to one cache line.
        for (const Post& post : posts.subspan(begin, end - begin))
            part.add(post.text);
        parts[begin / share] = std::move(part);
    });
    for (ml::Corpus& part : std::span(parts).subspan(1))
        parts.front().append(std::move(part));
    return std::move(parts.front());
}

} // namespace

PredictedRows::Text PredictedRows::store(std::string_view text) {
    letters_ += text;
    return {letters_.size() - text.size(), text.size()};
}

void PredictedRows::addRow(std::string_view id, std::optional<Post> post, std::optional<Post> parent) {
    rows_.push_back({store(id), post ? std::optional(posts_.size()) : std::nullopt});
    if (post)
        posts_.push_back(std::move(*post));
    if (parent)
        parentBytes_ += parents_.emplace_back(std::move(*parent)).text.size();
}

void PredictedRows::addCell(std::size_t column, std::string_view text, bool isList) {
    cells_.push_back({column, store(text), isList});
    ++rows_.back().cells;
}

bool PredictedRows::isFull() const {
    return size() >= batchRows || letters_.size() + cells_.size() * sizeof(InputCell) + parentBytes_ >= batchBytes;
}

QString PredictedRows::prepare(const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
    outside_ = readOutsidePosts(project, snapshot, posts_, progress, parents_);
    return outside_.description;
}

void PredictedRows::predict(const ModelSnapshot& snapshot) {
    const ml::Corpus corpus = tokenizeOnAllCores(posts_);
    probabilities_.resize(snapshot.models.size());
    for (std::size_t dimension = 0; dimension < probabilities_.size(); ++dimension)
        if (const auto& filter = snapshot.models[dimension].filter)
            probabilities_[dimension] = filter->probabilities(corpus, outside_.inputs(dimension));
}

void PredictedRows::write(const ModelSnapshot& snapshot, std::size_t passedOn, formats::TableWriter& writer) const {
    std::vector<formats::Cell> cells;
    Suggestion scratch;
    for (std::span unwritten(cells_); const Row& row : rows_) {
        cells.clear();
        cells.emplace_back(read(row.id));
        addPredictions(cells, snapshot, row.post, scratch);
        const std::size_t first = cells.size();
        cells.resize(first + passedOn);
        for (const auto& [column, text, isList] : unwritten.first(row.cells))
            if (column < passedOn)
                cells[first + column] = isList ? formats::Cell(formats::splitLabels(read(text))) : read(text);
        unwritten = unwritten.subspan(row.cells);
        writer.write(cells);
    }
    writer.flush();
}

void PredictedRows::addPredictions(std::vector<formats::Cell>& cells, const ModelSnapshot& snapshot,
                                   std::optional<std::size_t> post, Suggestion& scratch) const {
    const Scheme& scheme = snapshot.scheme;
    scratch.assign(scheme.dimensions.size(), std::nullopt);
    for (std::size_t position = 0; post && position < scratch.size(); ++position)
        if (const auto& filter = snapshot.models[position].filter)
            scratch[position] = ml::Prediction{.choice = filter->choose(probabilities_[position][*post])};
    const Answers answers = answersOf(scheme, scratch);
    for (std::size_t position = 0; position < answers.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        if (dimension.kind == Kind::Span) {
            cells.emplace_back();
            if (post && !outside_.spans[position].empty() && scheme.asks(position, answers))
                cells.back() = quotedSpans(dimension, outside_.spans[position][*post], posts_[*post].text);
        }
        if (!isChoice(dimension.kind))
            continue;
        cells.push_back(
            cellOf(dimension, answers[position].transform([](const Answer& given) { return given.choice; })));
        if (post && scratch[position])
            for (const float probability : probabilities_[position][*post])
                cells.emplace_back(std::round(probability * 1e6) / 1e6);
        else
            cells.resize(cells.size() + dimension.labels.size());
    }
}

void PredictedRows::clear() {
    letters_.clear();
    rows_.clear();
    cells_.clear();
    posts_.clear();
    parents_.clear();
    parentBytes_ = 0;
}

} // namespace crivo
