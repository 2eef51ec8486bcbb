#include "app/trainer/job.h"
#include "app/trainer/networks.h"
#include "core/lab/member.h"
#include "core/neural/lab_methods.h"
#include "core/neural/tagger.h"
#include "core/project/lab/comparison.h"

namespace crivo::trainer {
namespace {

std::filesystem::path pathIn(const QJsonObject& request, const char* key) {
    return request[key].toString().toStdU16String();
}

lab::Study studyOf(const QJsonObject& request) {
    lab::Study study;
    lab::Archive::open(pathIn(request, "study"))(study);
    return study;
}

/// Leaves one recipe's trials in the folder, where the comparison that asked finds them.
QJsonObject compare(const QJsonObject& request, const Progress& progress) {
    const lab::Study study = studyOf(request);
    Project project(request["project"].toString(), Project::Mode::Read);
    lab::Recipe recipe = project.read([&] {
        return lab::parseRecipe(request["recipe"].toString().toStdString(), additionsFor(project, study.question));
    });
    recipe.method.version = request["version"].toString().toStdString();

    ensemble::Options options = deepOptionsFrom(request["options"].toObject());
    options.wordVectors.file = pathIn(request, "vectors");
    const auto networks = networksFor(request);
    const auto methods =
        neural::makeLabNetworks({.networks = networks.get(), .guests = guests()}, options, study.unlabelled);
    const lab::Experiment experiment(study, pathIn(request, "folder"));
    if (const QString failure = experiment.run(std::array{recipe}, progress, methods.get()).front().failure;
        !failure.isEmpty())
        throw Error(failure);
    return {};
}

QJsonObject tag(const QJsonObject& request, const Progress& progress) {
    std::vector<std::string> texts;
    for (lab::Sample& sample : studyOf(request).samples)
        texts.push_back(std::move(sample.text.raw));
    QJsonArray tags;
    for (const std::string& line : neural::tagWords(pathIn(request, "encoder"), texts, progress))
        tags << QString::fromStdString(line);
    return {{"tags", tags}};
}

std::unique_ptr<ensemble::Member> makeGuest(std::string_view recipe, const ensemble::Setup& setup) {
    return lab::makeMember(recipe, setup, neural::makeLabNetworks({.networks = setup.networks}, setup.options));
}

const bool listed = listJob("compare", compare) && listJob("tag", tag) && listGuests(makeGuest);

} // namespace
} // namespace crivo::trainer
