#include "core/ml/pipeline/pipeline_spec.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/ml/augmentation/resampling.h"
#include "core/text/fold.h"

namespace crivo::ml {
namespace {

using enum ParameterRange::Scale;

PipelineStep stepNamed(const std::vector<PipelineStep>& known, const QString& name) {
    QStringList names;
    for (const PipelineStep& step : known) {
        names << QString::fromStdString(step.name);
        if (names.back() == name)
            return step;
    }
    throw Error(Message::tr("There is no addition “%1”. Choose among %2.").arg(name, names.join(", ")));
}

void requireFit(const PipelineSpec& spec, const PipelineStep& step) {
    const QString name = QString::fromStdString(step.name);
    if (step.needsBags() && !spec.readsBags())
        throw Error(Message::tr("“%1” works on bags of words, which “%2” does not read. Leave it out.")
                        .arg(name, QString::fromStdString(spec.model.name)));
    const bool alone = step.stage == PipelineStep::Stage::Weighting || step.stage == PipelineStep::Stage::Balance;
    for (const PipelineStep& earlier : spec.steps)
        if (earlier.name == step.name || (alone && earlier.stage == step.stage))
            throw Error(Message::tr("“%1” and “%2” do the same job. Give a method one of them.")
                            .arg(QString::fromStdString(earlier.name), name));
}

} // namespace

std::vector<PipelineStep> pipelineSteps() {
    using enum PipelineStep::Stage;
    const auto synthetic = [](const char* name, const QString& summary, decltype(PipelineStep::synthesize) synthesize) {
        return PipelineStep{.name = name, .summary = summary, .stage = Balance, .synthesize = synthesize};
    };
    return {
        {"pairs",
         Message::tr("Pairs of words that mark a minority label"),
         Terms,
         {{"support", {0.001, 0.004}, Log, 0.0005, 0.02}, {"dominance", {0.6, 0.9}, Linear, 0.55, 1}}},
        {"bigrams", Message::tr("Pairs of neighbouring words"), Terms, {{"bigrams", {1}}}},
        {"counts", Message::tr("Only counts of words"), Weighting, {{"tfidf", {0}}}},
        {"tfidf", Message::tr("Only TF-IDF"), Weighting, {{"tfidf", {1}}}},
        {"unweighted", Message::tr("No extra weight for rare labels"), Balance},
        {.name = "ros", .summary = Message::tr("Random over-sampling"), .stage = Balance, .pick = oversample},
        {.name = "rus", .summary = Message::tr("Random under-sampling"), .stage = Balance, .pick = undersample},
        synthetic("smote", Message::tr("SMOTE"), smote),
        synthetic("borderline-smote", Message::tr("Borderline-SMOTE"), borderlineSmote),
        synthetic("svm-smote", Message::tr("SVM-SMOTE"), svmSmote),
        synthetic("kmeans-smote", Message::tr("KMeans-SMOTE"), kMeansSmote),
        synthetic("adasyn", Message::tr("ADASYN"), adasyn),
        {"calibrate", Message::tr("Probabilities calibrated on validation posts"), Decision, {{"calibrate", {1}}}},
        {"threshold", Message::tr("A threshold tuned on validation posts"), Decision, {{"threshold", {1}}}},
    };
}

bool shapesBags(std::string_view parameter) {
    return parameter == "tfidf" || parameter == "bigrams" || parameter == "support" || parameter == "dominance";
}

std::vector<ParameterRange> PipelineSpec::parameters() const {
    std::vector<ParameterRange> all = model.parameters;
    for (const PipelineStep& step : steps) {
        if (step.stage == PipelineStep::Stage::Balance)
            std::erase_if(all, [](const ParameterRange& own) { return own.name == "balanced"; });
        for (const ParameterRange& parameter : step.parameters) {
            std::erase_if(all, [&](const ParameterRange& own) { return own.name == parameter.name; });
            all.push_back(parameter);
        }
    }
    std::ranges::stable_partition(all, shapesBags, &ParameterRange::name);
    return all;
}

double PipelineSpec::cost() const {
    double total = model.cost;
    for (const PipelineStep& step : steps)
        total *= step.name == "pairs" ? 4 : 1.5;
    return total;
}

PipelineSpec parsePipeline(std::string_view name, const std::vector<PipelineStep>& known) {
    const QStringList parts = QString::fromStdString(text::nameKey(name)).remove(' ').split('+');
    PipelineSpec spec{parts.join('+').toStdString(), modelType(parts.front().toStdString())};
    for (const QString& part : parts.mid(1)) {
        PipelineStep step = stepNamed(known, part);
        requireFit(spec, step);
        spec.steps.push_back(std::move(step));
    }
    return spec;
}

std::vector<std::string> combineNames(std::span<const std::string> models, std::span<const std::string> steps,
                                      const std::vector<PipelineStep>& known) {
    std::vector<std::string> names;
    for (const std::string& name : models) {
        names.push_back(name);
        const bool takesAny = parsePipeline(name).readsBags();
        for (const PipelineStep& step : known)
            if (std::ranges::count(steps, step.name) > 0 && (takesAny || !step.needsBags()))
                names.push_back(name + '+' + step.name);
    }
    return names;
}

} // namespace crivo::ml
