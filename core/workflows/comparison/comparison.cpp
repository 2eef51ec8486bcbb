#include "core/workflows/comparison/comparison.h"

#include <QDirListing>
#include <QTemporaryDir>

#include "core/base/error.h"
#include "core/base/progress_part.h"
#include "core/formats/table_writer.h"
#include "core/hub/hub.h"
#include "core/ml/pipeline/pipeline.h"
#include "core/project/cache.h"
#include "core/project/stored_json.h"
#include "core/project/votes.h"
#include "core/workflows/active_learning/encoder_choice.h"
#include "core/workflows/active_learning/filter_method.h"
#include "core/workflows/head_start/augmentation_steps.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"
#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto collection = "comparisons";
constexpr int daysKept = 30; ///< How long a fold's result stays in the cache.

std::vector<ml::PipelineSpec> specsOf(const ComparisonPlan& plan, const std::vector<ml::PipelineStep>& steps,
                                      bool scale) {
    std::vector<ml::PipelineSpec> specs;
    for (const std::string& name : plan.methods) {
        ml::PipelineSpec spec = ml::parsePipeline(name, steps);
        if (spec.model.needsScale && !scale)
            throw Error(Message::tr("“%1” predicts a scale. Choose an ordinal or interval dimension.").arg(spec.name));
        if (std::ranges::find(specs, spec.name, &ml::PipelineSpec::name) == specs.end())
            specs.push_back(std::move(spec));
    }
    if (specs.empty())
        throw Error(Message::tr("There is nothing to compare. Choose at least one method."));
    return specs;
}

void dropOldResults(const QString& folder) {
    for (const QDirListing::DirEntry& entry : QDirListing(folder, {"*.trial"}))
        if (entry.lastModified(QTimeZone::UTC).daysTo(QDateTime::currentDateTimeUtc()) > daysKept)
            QFile::remove(entry.filePath());
}

/// What the trainer needs to load a checkpoint as it was published, in place of the project's encoder.
nlohmann::json checkpointRequest(const QString& nameOrFolder, const Progress& progress) {
    const EncoderChoice choice = fetchEncoder(nameOrFolder, [&](double) { progress(0); });
    const auto folder = hub::locate(nameOrFolder, hub::Settings::fromEnvironment());
    return {{"encoder", (folder ? QDir(*folder).absolutePath() : nameOrFolder).toStdString()},
            {"fingerprint", choice.fingerprint},
            {"adapters", nlohmann::json::array()},
            {"classes", false}};
}

/// The message of the Error that `work` throws, if it does. Cancelled is thrown on.
std::optional<QString> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& failure) {
        return messageOf(failure);
    }
}

std::string documentOf(const Dimension& dimension) {
    return std::to_string(storedId(dimension));
}

} // namespace

std::vector<ml::PipelineStep> pipelineStepsFor(const Project& project, const ml::TargetVariable& variable) {
    std::vector<ml::PipelineStep> all = ml::pipelineSteps();
    std::ranges::move(augmentationSteps(project, variable.dimension, variable.chosen), std::back_inserter(all));
    return all;
}

Comparison::Comparison(const Project& project, ComparisonPlan plan, const Progress& progress)
    : plan_(std::move(plan)),
      prepared_(prepareComparison(project, plan_.options, progress)),
      dimension_(project.scheme().dimensions[prepared_.data.variable.dimension].name),
      specs_(specsOf(plan_, pipelineStepsFor(project, prepared_.data.variable), !prepared_.data.values.empty())),
      folder_(cacheFolder(project) + "/lab") {
    validation_.emplace(prepared_.data, QDir(folder_).filesystemPath());
    if (!plan_.wordVectors.isEmpty() && !QFileInfo(plan_.wordVectors).isFile())
        throw Error(Message::tr("There is no file %1. Name a file of word vectors, or none.").arg(plan_.wordVectors));
    if (std::ranges::none_of(specs_, [](const ml::PipelineSpec& spec) { return spec.model.inTrainer; }))
        return;
    const ml::DeepSettings options = deepSettings(project);
    prepared_.data.unlabelled = unlabelledTexts(project, prepared_.data, options.unlabelled);
    request_ = trainerRequest(project);
    request_["options"] = toJson(options);
    request_["unlabelled"] = int(prepared_.data.unlabelled.size());
    if (const QFileInfo file(plan_.wordVectors); file.isFile()) {
        request_["vectors"] = file.absoluteFilePath().toStdString();
        request_["vectorsChanged"] = file.lastModified().toSecsSinceEpoch();
    }
}

JsonNode Comparison::askTrainer(const QString& job, nlohmann::json request, const Progress& progress) const {
    QDir().mkpath(folder_);
    const QTemporaryDir exchange(folder_ + "/study");
    ml::Archive::save(QDir(exchange.filePath("data")).filesystemPath(), ml::comparisonFormat,
                      ml::fieldsOf(prepared_.data));
    request["data"] = exchange.filePath("data").toStdString();
    request["folder"] = folder_.toStdString();
    return runTrainer(job, request, progress);
}

void Comparison::tag(const Progress& progress) {
    const JsonNode tags = askTrainer("tag", checkpointRequest(plan_.tagger, progress), progress)["tags"];
    for (std::size_t post = 0; ml::ComparedPost& compared : prepared_.data.posts)
        compared.text.tags = tags[post++].toString().toStdString();
    validation_.emplace(prepared_.data, QDir(folder_).filesystemPath());
}

ml::MethodRun Comparison::runInTrainer(ml::PipelineSpec spec, const Progress& progress) const {
    nlohmann::json request = request_;
    const std::string& method = spec.model.name;
    if (spec.model.encoder == ml::ModelType::EncoderUse::None) {
        for (const char* key : {"encoder", "fingerprint", "adapters", "classes"})
            request.erase(key);
    }
    if (method == "bert" || method == "roberta") {
        const QString& checkpoint = method == "bert" ? plan_.bert : plan_.roberta;
        if (checkpoint.isEmpty())
            throw Error(Message::tr("It needs a checkpoint. Name one on the hub, or a folder."));
        request.update(checkpointRequest(checkpoint, progress));
    }
    spec.version = toStored(request);
    if (plan_.fresh)
        validation_->forget(spec);
    if (std::optional<ml::MethodRun> kept = validation_->cached(spec))
        return std::move(*kept);

    request["version"] = spec.version;
    request["method"] = spec.name;
    askTrainer("compare", request, progress);
    return validation_->cached(spec).value_or(
        ml::MethodRun{{}, Message::tr("The project changed while it ran. Run the comparison again.")});
}

void Comparison::runHere(std::vector<ml::PipelineSpec> specs, const Progress& progress) {
    const auto readsTags = [](const ml::PipelineSpec& spec) { return spec.model.name == "stack"; };
    if (!plan_.tagger.isEmpty() && std::ranges::any_of(specs, readsTags)) {
        if (const auto failure = failureOf([&] { tag([&](double) { progress(0); }); })) {
            for (const ml::PipelineSpec& spec : specs | std::views::filter(readsTags))
                runs_[spec.name] = {{}, *failure};
            std::erase_if(specs, readsTags);
        }
    }
    for (std::size_t i = 0; plan_.fresh && i < specs.size(); ++i)
        validation_->forget(specs[i]);
    for (std::size_t i = 0; ml::MethodRun& methodRun : validation_->run(specs, progress))
        runs_[specs[i++].name] = std::move(methodRun);
}

ml::ComparisonReport Comparison::run(const Progress& progress) {
    dropOldResults(folder_);
    std::vector<ml::PipelineSpec> classic;
    double total = 0;
    double done = 0;
    for (const ml::PipelineSpec& spec : specs_) {
        total += spec.cost();
        if (!spec.model.inTrainer) {
            classic.push_back(spec);
            done += spec.cost();
        }
    }
    runHere(std::move(classic), part(progress, 0, done / total));

    // Each has a trainer of its own, so that one that is killed for its memory takes no other with it.
    std::vector<ml::MethodResult> results;
    for (const ml::PipelineSpec& spec : specs_) {
        ml::MethodRun& methodRun = runs_[spec.name];
        if (spec.model.inTrainer) {
            const Progress own = part(progress, done / total, (done + spec.cost()) / total);
            if (const auto failure = failureOf([&] { methodRun = runInTrainer(spec, own); }))
                methodRun = {{}, *failure};
            done += spec.cost();
        }
        results.push_back(ml::resultOf(*validation_, spec.name, methodRun));
    }

    ml::ComparisonReport report(*validation_, std::move(results));
    report.dimension = dimension_;
    report.notes.insert(report.notes.begin(), prepared_.notes.begin(), prepared_.notes.end());
    return report;
}

void Comparison::writeSplits(const QString& path) const {
    const ml::ComparisonData& data = prepared_.data;
    const auto writer = formats::writeTable(path, {"split", "id", "role", "label", "words"}, false);
    double split = 0;
    const auto write = [&](std::size_t position, const std::string& role, int label) {
        const ml::ComparedPost& compared = data.posts[position];
        const std::string words = fmt::format("{}", fmt::join(ml::wordsOf(compared.text.raw), " "));
        writer->write(std::array<formats::Cell, 5>{split, compared.id, role, data.labels[label], words});
    };
    for (const ml::Fold& fold : validation_->folds()) {
        ++split;
        const std::vector<int> inner = ml::assignFolds(fold.training, ml::innerFolds, fold.seed);
        for (std::size_t i = 0; i < fold.training.size(); ++i)
            write(fold.split.training[i], std::to_string(inner[i] + 1), fold.training.examples[i].choice.front());
        for (std::size_t i = 0; i < fold.test.size(); ++i)
            write(fold.split.test[i], "test", fold.test.examples[i].choice.front());
    }
    writer->commit();
}

void Comparison::writePredictions(const QString& path) const {
    const ml::ComparisonData& data = prepared_.data;
    std::vector<std::string> header{"method", "split", "id", "truth", "choice"};
    for (const std::string& label : data.labels)
        header.push_back("p:" + label);
    const auto writer = formats::writeTable(path, header, false);
    for (const auto& [name, methodRun] : runs_) {
        for (std::size_t split = 0; split < methodRun.folds.size(); ++split) {
            const auto& [probabilities, choices] = methodRun.folds[split].predictions;
            for (std::size_t i = 0; i < choices.size(); ++i) {
                const ml::ComparedPost& compared = data.posts[validation_->folds()[split].split.test[i]];
                std::vector<formats::Cell> row{name, double(split + 1), compared.id, data.labels[compared.truth],
                                               data.labels[choices[i].front()]};
                for (const float probability : probabilities[i])
                    row.emplace_back(double{probability});
                writer->write(row);
            }
        }
    }
    writer->commit();
}

void saveReport(Project& project, MemberId lead, const ml::ComparisonReport& report) {
    project.write([&] {
        project.requireLead(lead);
        const std::string name = documentOf(project.scheme().dimensions[project.scheme().require(report.dimension)]);
        std::string content = report.toJson();
        if (const auto saved = db::readDocument(project.file(), collection, name); !saved || saved->content != content)
            project.record(lead, db::StoreDocument{collection, name, std::move(content)});
    });
}

std::optional<ml::ComparisonReport> savedReport(const Project& project, std::size_t dimension) {
    const auto saved = db::readDocument(project.file(), collection, documentOf(project.scheme().dimensions[dimension]));
    return saved ? std::optional(ml::ComparisonReport::fromJson(saved->content)) : std::nullopt;
}

bool canAdopt(const std::string& name, MethodRole role) {
    const std::string model = name.substr(0, name.find('+'));
    const std::vector<ml::ModelType> known = ml::modelTypes();
    const auto type = std::ranges::find(known, model, &ml::ModelType::name);
    if (type == known.end())
        return false;
    return role == MethodRole::Filter ? !type->inTrainer : name != "filter" && model != "ensemble";
}

Adoption adoptResult(Project& project, MemberId lead, const std::string& name, MethodRole role) {
    const ml::PipelineSpec spec = ml::parsePipeline(name, pipelineStepsFor(project, {project.scheme().primary()}));
    const ml::ModelType& model = spec.model;
    std::string adopted = model.name;
    for (const ml::PipelineStep& step : spec.steps)
        adopted += step.write ? "" : '+' + step.name;
    const QString caveat =
        adopted == spec.name
            ? QString()
            : ' ' + Message::tr("Extra training texts are a setting of the project, and do not come with it.");

    if (role == MethodRole::Filter && canAdopt(adopted, role)) {
        chooseFilterMethod(project, lead, adopted);
        return {Message::tr("%1 is now the project's filter. It retrains after every label.").arg(adopted) + caveat};
    }
    if (!canAdopt(adopted, MethodRole::Member))
        return {Message::tr("“%1” is already one of the project's models.").arg(model.name)};
    const bool pretrained = model.encoder >= ml::ModelType::EncoderUse::Required;
    if (pretrained && !chosenEncoder(project))
        throw Error(Message::tr("“%1” needs an encoder, and the project has none. Choose one first.").arg(model.name));
    adoptMethod(project, lead, adopted, role);

    QString words = role == MethodRole::Filter
                        ? Message::tr(
                              "%1 is too slow to retrain after every label. From the next training on it is the "
                              "only deep model, and the filter blends it in.")
                        : Message::tr("%1 is in the ensemble from the next training on.");
    if (pretrained)
        words += ' ' + Message::tr("It will use the project's encoder.");
    return {words.arg(adopted) + caveat, true};
}

} // namespace crivo
