#include "core/project/predict.h"

#include <algorithm>
#include <cmath>

#include "core/project/cells.h"
#include "core/project/learner.h"

namespace crivo {

PredictSummary predictFile(Project& project, const QString& input, formats::ReadOptions options, const QString& output,
                           bool exact, const Progress& progress) {
    refuseToOverwrite(project.path(), output);
    refuseToOverwrite(input, output);
    const auto outlook = Learner().update(project);
    if (std::ranges::none_of(outlook->models, [](const Outlook::Model& model) { return model.filter.has_value(); }))
        throw Error(Message::tr("There is no model yet. Label some posts first, with at least two different answers."));

    const Scheme& scheme = outlook->scheme;
    std::vector<std::string> header{"id"};
    for (const Dimension& dimension : scheme.dimensions) {
        header.push_back(dimension.name);
        for (const Label& label : dimension.labels)
            header.push_back(dimension.name + ':' + label.name);
    }
    const auto writer = formats::writeTable(output, header, exact);

    PredictSummary summary;
    const auto predict = [&](const formats::Record& record) {
        if (!record.hasText)
            throw Error(Message::tr("%1 has no column of text. Name it with --text.").arg(input));
        Suggestion predictions;
        for (const Outlook::Model& model : outlook->models)
            predictions.push_back(model.filter ? std::optional(model.filter->predict(record.text)) : std::nullopt);
        const Answers answers = answersOf(scheme, predictions);

        std::vector<formats::Cell> row{record.id};
        for (std::size_t position = 0; position < answers.size(); ++position) {
            row.push_back(cellOf(scheme.dimensions[position], answers[position]));
            if (predictions[position])
                for (const float probability : predictions[position]->probabilities)
                    row.emplace_back(std::round(probability * 1e6) / 1e6);
            else
                row.resize(row.size() + scheme.dimensions[position].labels.size());
        }
        writer->write(row);
        ++summary.rows;
    };
    options.exportedLabels = false;
    summary.read = formats::readRecords(input, options, predict, progress);
    summary.guarded = writer->commit();
    return summary;
}

} // namespace crivo
