#include "app/trainer/job.h"
#include "app/trainer/networks.h"
#include "core/ml/pipeline/one_vs_rest.h"
#include "core/ml/torch/lab_methods.h"
#include "core/ml/torch/tagger.h"
#include "core/workflows/comparison/comparison.h"

namespace crivo::trainer {
namespace {

std::filesystem::path pathIn(const QJsonObject& request, const char* key) {
    return request[key].toString().toStdU16String();
}

ml::ComparisonData studyOf(const QJsonObject& request) {
    ml::ComparisonData study;
    ml::Archive::open(pathIn(request, "study"))(study);
    return study;
}

/// Leaves one recipe's trials in the folder, where the comparison that asked finds them.
QJsonObject compare(const QJsonObject& request, const Progress& progress) {
    const ml::ComparisonData study = studyOf(request);
    Project project(request["project"].toString(), Project::Mode::Read);
    ml::PipelineSpec spec = project.read([&] {
        return ml::parsePipeline(request["recipe"].toString().toStdString(), additionsFor(project, study.question));
    });
    spec.method.version = request["version"].toString().toStdString();

    ml::DeepSettings options = deepOptionsFrom(request["options"].toObject());
    options.wordVectors.file = pathIn(request, "vectors");
    const auto networks = networksFor(request);
    const auto methods =
        ml::makeLabNetworks({.networks = networks.get(), .guests = guests()}, options, study.unlabelled);
    const ml::CrossValidation validation(study, pathIn(request, "folder"));
    if (const QString failure = validation.run(std::array{spec}, progress, methods.get()).front().failure;
        !failure.isEmpty())
        throw Error(failure);
    return {};
}

QJsonObject tag(const QJsonObject& request, const Progress& progress) {
    std::vector<std::string> texts;
    for (ml::ComparedPost& sample : studyOf(request).samples)
        texts.push_back(std::move(sample.text.raw));
    QJsonArray tags;
    for (const std::string& line : ml::tagWords(pathIn(request, "encoder"), texts, progress))
        tags << QString::fromStdString(line);
    return {{"tags", tags}};
}

std::unique_ptr<ml::Member> makeGuest(std::string_view spec, const ml::MemberSetup& setup) {
    return ml::makeMember(spec, setup, ml::makeLabNetworks({.networks = setup.networks}, setup.options));
}

const bool listed = listJob("compare", compare) && listJob("tag", tag) && listGuests(makeGuest);

} // namespace
} // namespace crivo::trainer
