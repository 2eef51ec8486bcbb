#include "core/workflows/export/predict.h"

#include <algorithm>
#include <cmath>

#include "core/base/progress_part.h"
#include "core/base/remedy.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/export/cells.h"
#include "core/workflows/training/outside_posts.h"

namespace crivo {
namespace {

/// So many rows are held at once, and go to the trainer together.
constexpr std::size_t chunk = 50'000;

std::vector<formats::Cell> rowOf(const Scheme& scheme, const std::string& id, const Suggestion& predictions) {
    const Answers answers = answersOf(scheme, predictions);
    std::vector<formats::Cell> row{id};
    for (std::size_t position = 0; position < answers.size(); ++position) {
        row.push_back(cellOf(scheme.dimensions[position], answers[position]));
        if (const auto& prediction = predictions[position])
            for (const float probability : prediction->probabilities)
                row.emplace_back(std::round(probability * 1e6) / 1e6);
        else
            row.resize(row.size() + scheme.dimensions[position].labels.size());
    }
    return row;
}

} // namespace

PredictSummary predictFile(Project& project, const QString& input, formats::ReadOptions options, const QString& output,
                           bool exact, const Progress& progress) {
    refuseToOverwrite(project.path(), output);
    refuseToOverwrite(input, output);
    const auto snapshot = ActiveLearningCycle().update(project);
    if (std::ranges::none_of(snapshot->models,
                             [](const ModelSnapshot::Model& model) { return model.filter.has_value(); }))
        throw Error(Message::tr("There is no model yet. Label some posts first, with at least two different answers."));

    const Scheme& scheme = snapshot->scheme;
    std::vector<std::string> header{"id"};
    for (const Dimension& dimension : scheme.dimensions) {
        header.push_back(dimension.name);
        for (const Label& label : dimension.labels)
            header.push_back(dimension.name + ':' + label.name);
    }
    const auto writer = formats::writeTable(output, header, exact);

    PredictSummary summary;
    std::vector<Post> posts;
    double written = 0;
    double read = 0;
    const auto flush = [&] {
        const OutsideInputs found = readOutsidePosts(project, *snapshot, posts, part(progress, written, read));
        ml::Corpus corpus;
        for (const Post& post : posts)
            corpus.add(post.text);
        std::vector<ml::Predictions> all(scheme.dimensions.size());
        for (std::size_t i = 0; i < all.size(); ++i)
            if (const auto& filter = snapshot->models[i].filter)
                all[i] = filter->predict(corpus, found.inputs(i));
        for (std::size_t post = 0; post < posts.size(); ++post) {
            Suggestion predictions(all.size());
            for (std::size_t i = 0; i < all.size(); ++i)
                if (snapshot->models[i].filter)
                    predictions[i] = all[i][post];
            writer->write(rowOf(scheme, posts[post].id, predictions));
            ++summary.rows;
        }
        summary.model = found.description;
        written = read;
        posts.clear();
    };
    const auto take = [&](const formats::Record& record) {
        if (!record.hasText)
            throw FixableError(Message::tr("No column of text was found in %1. Choose one.").arg(input),
                               Remedy::TextColumn);
        if (posts.size() == chunk)
            flush();
        posts.push_back(
            {.id = std::string(record.id), .text = std::string(record.text), .parent = std::string(record.parent)});
    };
    options.exportedLabels = false;
    summary.read = formats::readRecords(input, options, take, [&](double share) {
        read = share;
        progress(written);
    });
    read = 1;
    flush();
    summary.guarded = writer->commit();
    return summary;
}

} // namespace crivo
