#include "core/ml/pipeline/pipeline_spec.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/ml/augmentation/resampling.h"
#include "core/text/fold.h"

namespace crivo::ml {
namespace {

using enum ParameterRange::Scale;

/// One that needs LibTorch, and so is made by Setup::networks.
ModelType inTrainer(const char* name, const QString& summary, double cost, bool onVectors) {
    const auto networks = [name](const Setup& setup) {
        if (!setup.networks)
            throw Error(Message::tr("%1 runs only in crivo-trainer. Choose a classic method here.").arg(name));
        return setup.networks;
    };
    ModelType method{.name = name, .summary = summary, .cost = cost, .neural = true};
    if (onVectors)
        method.onVectors = [=](const Setup& setup) { return networks(setup)->onVectors(name, setup); };
    else
        method.onTexts = [=](const Setup& setup) { return networks(setup)->onTexts(name, setup); };
    return method;
}

template <class Entry>
Entry require(const std::vector<Entry>& table, const QString& name, const QString& complaint) {
    QStringList names;
    for (const Entry& entry : table) {
        names << QString::fromStdString(entry.name);
        if (names.back() == name)
            return entry;
    }
    throw Error(complaint.arg(name, names.join(", ")));
}

void requireFit(const PipelineSpec& spec, const PipelineStep& addition) {
    const QString name = QString::fromStdString(addition.name);
    if (addition.needsVectors() && !spec.method.onVectors)
        throw Error(Message::tr("“%1” works on bags of words, which “%2” does not read. Leave it out.")
                        .arg(name, QString::fromStdString(spec.method.name)));
    const bool alone =
        addition.stage == PipelineStep::Stage::Weighting || addition.stage == PipelineStep::Stage::Balance;
    for (const PipelineStep& earlier : spec.additions)
        if (earlier.name == addition.name || (alone && earlier.stage == addition.stage))
            throw Error(Message::tr("“%1” and “%2” do the same job. Give a method one of them.")
                            .arg(QString::fromStdString(earlier.name), name));
}

} // namespace

std::vector<ModelType> modelTypes() {
    const ParameterRange weighting{"tfidf", {0, 1}};
    const ParameterRange balance{"balanced", {0, 1}}; // Whether errors on a rare label cost more.
    const std::vector<ParameterRange> forest{weighting, {"trees", {100}}, {"leaf", {1}, WholeLog, 1, 8}};
    return {
        {"majority", Message::tr("Always the commonest label"), 0.1, {}, makeMajority},
        {"filter", Message::tr("Crivo's filter"), 2, {}, {}, makeFilter},
        {"lr",
         Message::tr("Logistic regression"),
         2,
         {weighting, balance, {"C", {0.25, 2, 16, 128}, Log, 0.03, 1000}},
         makeLogisticRegression},
        {"svm",
         Message::tr("Linear SVM"),
         1,
         {weighting, balance, {"C", {0.03, 0.25, 2, 16}, Log, 0.004, 100}},
         makeSvm},
        {"nb",
         Message::tr("Multinomial naive Bayes"),
         0.5,
         {weighting, {"alpha", {0.01, 0.1, 0.3, 1}, Log, 0.001, 3}, {"prior", {1, 0}}},
         makeMultinomialBayes},
        {"gnb",
         Message::tr("Gaussian naive Bayes"),
         0.5,
         {weighting, {"smoothing", {1e-9, 1e-3, 0.1}, Log, 1e-9, 1}},
         makeGaussianBayes},
        {"tree", Message::tr("Decision tree"), 5, {weighting, {"leaf", {1, 5}, WholeLog, 1, 30}}, makeDecisionTree},
        {"rf", Message::tr("Random forest"), 10, forest, makeRandomForest},
        {"extra-trees", Message::tr("Extremely randomised trees"), 15, forest, makeExtraTrees},
        {.name = "rf-regression",
         .summary = Message::tr("Random-forest regression of a scale"),
         .cost = 10,
         .parameters = forest,
         .onVectors = makeRegressionForest,
         .needsScale = true},
        {"adaboost",
         Message::tr("AdaBoost on stumps"),
         4,
         {weighting, {"rounds", {200}, WholeLog, 30, 1000}},
         makeAdaBoost},
        {"lightgbm",
         Message::tr("LightGBM"),
         10,
         {weighting,
          {"leaf", {3, 10}, WholeLog, 2, 30},
          {"rounds", {100}, WholeLog, 50, 2000},
          {"rate", {0.1}, Log, 0.005, 0.3},
          {"leaves", {31}, WholeLog, 4, 256},
          {"l1", {0}, Linear, 0, 1.5}},
         makeLightGbm},
        {"oblivious",
         Message::tr("Boosted oblivious trees, of CatBoost's kind"),
         5,
         {{"tfidf", {0}},
          {"rounds", {300}, WholeLog, 100, 2000},
          {"rate", {0.2}, Log, 0.01, 0.5},
          {"depth", {6}, WholeLog, 3, 10},
          {"l2", {3}, Linear, 1, 5}},
         makeObliviousTrees},
        {"mlp",
         Message::tr("Multilayer perceptron"),
         8,
         {{"tfidf", {0}},
          {"width", {256}, WholeLog, 32, 512},
          {"epochs", {5}, WholeLog, 2, 20},
          {"rate", {0.001}, Log, 2e-4, 5e-3}},
         makePerceptron},
        {"stack", Message::tr("Dang's two-layer stack"), 150, {{"trees", {100}}}, {}, makeStack},
        inTrainer("cnn-bow", Message::tr("CNN on bags of words"), 50, true),
        inTrainer("bilstm-bow", Message::tr("BiLSTM on bags of words"), 100, true),
        inTrainer("cnn", Message::tr("CNN on word vectors"), 50, false),
        inTrainer("lstm", Message::tr("LSTM on word vectors"), 70, false),
        inTrainer("bilstm", Message::tr("BiLSTM on word vectors"), 100, false),
        inTrainer("bert", Message::tr("Fine-tuned BERT"), 1000, false),
        inTrainer("roberta", Message::tr("Fine-tuned RoBERTa"), 1000, false),
        inTrainer("ensemble", Message::tr("Crivo's ensemble"), 500, false),
    };
}

std::vector<PipelineStep> pipelineSteps() {
    using enum PipelineStep::Stage;
    const auto synthetic = [](const char* name, const QString& summary, void (*synthesize)(Examples&, const Setup&)) {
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

bool shapesVectors(std::string_view parameter) {
    return parameter == "tfidf" || parameter == "bigrams" || parameter == "support" || parameter == "dominance";
}

std::vector<ParameterRange> PipelineSpec::parameters() const {
    std::vector<ParameterRange> all = method.parameters;
    for (const PipelineStep& addition : additions) {
        if (addition.stage == PipelineStep::Stage::Balance)
            std::erase_if(all, [](const ParameterRange& own) { return own.name == "balanced"; });
        for (const ParameterRange& parameter : addition.parameters) {
            std::erase_if(all, [&](const ParameterRange& own) { return own.name == parameter.name; });
            all.push_back(parameter);
        }
    }
    std::ranges::stable_partition(all, shapesVectors, &ParameterRange::name);
    return all;
}

double PipelineSpec::cost() const {
    double total = method.cost;
    for (const PipelineStep& addition : additions)
        total *= addition.name == "pairs" ? 4 : 1.5;
    return total;
}

PipelineSpec parsePipeline(std::string_view name, const std::vector<PipelineStep>& known) {
    const QStringList parts = QString::fromStdString(text::nameKey(name)).remove(' ').split('+');
    PipelineSpec spec{parts.join('+').toStdString(),
                      require(modelTypes(), parts.front(), Message::tr("There is no method “%1”. Choose among %2."))};
    for (const QString& part : parts.mid(1)) {
        PipelineStep addition = require(known, part, Message::tr("There is no addition “%1”. Choose among %2."));
        requireFit(spec, addition);
        spec.additions.push_back(std::move(addition));
    }
    return spec;
}

std::vector<std::string> combineNames(std::span<const std::string> methods, std::span<const std::string> additions,
                                      const std::vector<PipelineStep>& known) {
    std::vector<std::string> names;
    for (const std::string& name : methods) {
        names.push_back(name);
        const bool takesAny = bool(parsePipeline(name).method.onVectors);
        for (const PipelineStep& addition : known)
            if (std::ranges::count(additions, addition.name) > 0 && (takesAny || !addition.needsVectors()))
                names.push_back(name + '+' + addition.name);
    }
    return names;
}

} // namespace crivo::ml
