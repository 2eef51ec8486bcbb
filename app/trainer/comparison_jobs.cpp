#include "app/trainer/job.h"
#include "core/ml/torch/tagger.h"
#include "core/workflows/comparison/comparison.h"

namespace crivo::trainer {
namespace {

ml::ComparisonData dataOf(const JsonNode& request) {
    ml::ComparisonData data;
    ml::Archive::load(pathIn(request, "data"), ml::comparisonFormat, ml::fieldsOf(data));
    return data;
}

/// Leaves one method's results in the folder, where the comparison that asked finds them.
nlohmann::json compare(const JsonNode& request, const Progress& progress) {
    const ml::ComparisonData data = dataOf(request);
    Project project(request["project"].toString(), Project::Mode::Read);
    ml::PipelineSpec spec = project.read([&] {
        return ml::parsePipeline(request["method"].toString().toStdString(), pipelineStepsFor(project, data.variable));
    });
    spec.version = request["version"].toString().toStdString();

    const Resources resources(request, pathIn(request, "data").parent_path());
    const ml::CrossValidation validation(data, pathIn(request, "folder"));
    if (const QString failure = validation.run(std::array{spec}, progress, resources.setup()).front().failure;
        !failure.isEmpty())
        throw Error(failure);
    return {};
}

nlohmann::json tag(const JsonNode& request, const Progress& progress) {
    std::vector<std::string> texts;
    for (ml::ComparedPost& compared : dataOf(request).posts)
        texts.push_back(std::move(compared.text.raw));
    return {{"tags", ml::tagWords(pathIn(request, "encoder"), texts, progress)}};
}

const bool registered = listJob("compare", compare) && listJob("tag", tag);

} // namespace
} // namespace crivo::trainer
