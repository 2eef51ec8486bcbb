#include "app/trainer/job.h"
#include "core/base/progress_part.h"
#include "core/ml/pipeline/pipeline.h"
#include "core/ml/torch/model_folder.h"
#include "core/workflows/export/model.h"

namespace crivo::trainer {
namespace {

/// For writeModel().
nlohmann::json fineTune(const JsonNode& request, const Progress& progress) {
    const std::filesystem::path folder = pathIn(request, "folder");
    FineTuning tuning;
    ml::Archive::load(folder / "tuning", FineTuning::format, ml::fieldsOf(tuning));
    const std::vector<ml::Text> texts(tuning.texts.begin(), tuning.texts.end());
    ml::Dataset dataset{tuning.kind, static_cast<int>(tuning.labels.size())};
    for (std::size_t post = 0; post < texts.size(); ++post)
        dataset.add(&texts[post], tuning.answers[post]);

    const Resources resources(request, folder);
    ml::Setup setup = resources.setup().fittedTo(dataset);
    setup.progress = part(progress, 0, 0.9);
    const auto model = ml::makeClassifier(ml::parsePipeline("bert"), setup);
    model->fit(dataset, {});
    tuning.predicted = ml::predictAsSaved(*model, tuning.kind, tuning.tests, part(progress, 0.9, 1));
    ml::saveModelFolder(*model, tuning.kind, tuning.labels, pathIn(request, "encoder"), folder);
    ml::Archive::save(folder / "tuning", FineTuning::format, ml::fieldsOf(tuning));
    return nlohmann::json::object();
}

const bool registered = listJob("fine-tune", fineTune);

} // namespace
} // namespace crivo::trainer
