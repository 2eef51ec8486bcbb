#include "core/workflows/comparison/comparison.h"

#include <QDirListing>
#include <QTemporaryDir>

#include "core/base/error.h"
#include "core/formats/table_writer.h"
#include "core/hub/hub.h"
#include "core/ml/ensemble/member.h"
#include "core/ml/pipeline/pipeline.h"
#include "core/project/cache.h"
#include "core/project/votes.h"
#include "core/workflows/active_learning/encoder_choice.h"
#include "core/workflows/head_start/augmenters.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"
#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto shelf = "comparisons";
constexpr int daysKept = 30; ///< Those of a trial in the cache.

std::vector<ml::PipelineSpec> recipesOf(const ComparisonPlan& plan, const std::vector<ml::PipelineStep>& additions,
                                        bool scale) {
    std::vector<ml::PipelineSpec> specs;
    for (const std::string& name : plan.methods) {
        ml::PipelineSpec spec = ml::parsePipeline(name, additions);
        if (spec.method.needsScale && !scale)
            throw Error(Message::tr("“%1” predicts a scale. Choose an ordinal or interval dimension.").arg(spec.name));
        if (std::ranges::find(specs, spec.name, &ml::PipelineSpec::name) == specs.end())
            specs.push_back(std::move(spec));
    }
    if (specs.empty())
        throw Error(Message::tr("There is nothing to compare. Choose at least one method."));
    return specs;
}

void dropOldTrials(const QString& folder) {
    for (const QDirListing::DirEntry& entry : QDirListing(folder, {"*.trial"}))
        if (entry.lastModified(QTimeZone::UTC).daysTo(QDateTime::currentDateTimeUtc()) > daysKept)
            QFile::remove(entry.filePath());
}

/// What the trainer needs to load a checkpoint.
QJsonObject checkpointRequest(const QString& nameOrFolder, const Progress& progress) {
    const EncoderChoice choice = fetchEncoder(nameOrFolder, [&](double) { progress(0); });
    const auto folder = hub::locate(nameOrFolder, hub::Settings::fromEnvironment());
    return {{"encoder", folder ? QDir(*folder).absolutePath() : nameOrFolder},
            {"fingerprint", QString::fromStdString(choice.fingerprint)}};
}

/// The message of the Error that `work` throws, if it does. Being cancelled is no failure, and goes on up.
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

std::vector<ml::PipelineStep> additionsFor(const Project& project, const ml::TargetVariable& question) {
    std::vector<ml::PipelineStep> all = ml::pipelineSteps();
    std::ranges::move(augmenters(project, question.dimension, question.chosen), std::back_inserter(all));
    return all;
}

Comparison::Comparison(const Project& project, ComparisonPlan plan, const Progress& progress)
    : plan_(std::move(plan)),
      prepared_(prepareStudy(project, plan_.study, progress)),
      dimension_(project.scheme().dimensions[prepared_.study.question.dimension].name),
      specs_(recipesOf(plan_, additionsFor(project, prepared_.study.question), !prepared_.study.values.empty())),
      folder_(cacheFolder(project) + "/lab") {
    validation_.emplace(prepared_.study, QDir(folder_).filesystemPath());
    if (!plan_.wordVectors.isEmpty() && !QFileInfo(plan_.wordVectors).isFile())
        throw Error(Message::tr("There is no file %1. Name a file of word vectors, or none.").arg(plan_.wordVectors));
    if (std::ranges::none_of(specs_, [](const ml::PipelineSpec& spec) { return spec.method.neural; }))
        return;
    const ml::DeepSettings options = deepSettings(project);
    prepared_.study.unlabelled = textsBeside(project, prepared_.study, options.unlabelled);
    request_ = trainerRequest(project);
    request_["options"] = toJson(options);
    request_["unlabelled"] = int(prepared_.study.unlabelled.size());
    if (const QFileInfo file(plan_.wordVectors); file.isFile()) {
        request_["vectors"] = file.absoluteFilePath();
        request_["vectorsChanged"] = file.lastModified().toSecsSinceEpoch();
    }
}

QJsonObject Comparison::askTrainer(const QString& job, QJsonObject request, const Progress& progress) const {
    QDir().mkpath(folder_);
    const QTemporaryDir exchange(folder_ + "/study");
    ml::Archive archive;
    ml::ComparisonData study = prepared_.study;
    archive(study);
    archive.save(QDir(exchange.filePath("study")).filesystemPath());
    request["study"] = exchange.filePath("study");
    request["folder"] = folder_;
    return runTrainer(job, request, progress);
}

void Comparison::tag(const Progress& progress) {
    const QJsonArray tags = askTrainer("tag", checkpointRequest(plan_.tagger, progress), progress)["tags"].toArray();
    for (qsizetype post = 0; ml::ComparedPost& sample : prepared_.study.samples)
        sample.text.tags = tags[post++].toString().toStdString();
    validation_.emplace(prepared_.study, QDir(folder_).filesystemPath());
}

ml::MethodRun Comparison::runInTrainer(ml::PipelineSpec spec, const Progress& progress) const {
    QJsonObject request = request_;
    const std::string& method = spec.method.name;
    if (method != "ensemble") {
        request.remove("encoder");
        request.remove("fingerprint");
    }
    if (method == "bert" || method == "roberta") {
        const QString& checkpoint = method == "bert" ? plan_.bert : plan_.roberta;
        if (checkpoint.isEmpty())
            throw Error(Message::tr("It needs a checkpoint. Name one on the hub, or a folder, with --%1.").arg(method));
        const QJsonObject found = checkpointRequest(checkpoint, progress);
        for (const QString& key : found.keys())
            request[key] = found[key];
    }
    spec.method.version = QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString();
    if (plan_.fresh)
        validation_->forget(spec);
    if (std::optional<ml::MethodRun> kept = validation_->recall(spec))
        return std::move(*kept);

    request["version"] = QString::fromStdString(spec.method.version);
    request["recipe"] = QString::fromStdString(spec.name);
    askTrainer("compare", request, progress);
    return validation_->recall(spec).value_or(
        ml::MethodRun{{}, Message::tr("The project changed while it ran. Run the comparison again.")});
}

void Comparison::runHere(std::vector<ml::PipelineSpec> specs, const Progress& progress) {
    const auto readsTags = [](const ml::PipelineSpec& spec) { return spec.method.name == "stack"; };
    if (!plan_.tagger.isEmpty() && std::ranges::any_of(specs, readsTags)) {
        if (const auto failure = failureOf([&] { tag([&](double) { progress(0); }); })) {
            for (const ml::PipelineSpec& spec : specs | std::views::filter(readsTags))
                outcomes_[spec.name] = {{}, *failure};
            std::erase_if(specs, readsTags);
        }
    }
    for (std::size_t i = 0; plan_.fresh && i < specs.size(); ++i)
        validation_->forget(specs[i]);
    for (std::size_t i = 0; ml::MethodRun& outcome : validation_->run(specs, progress))
        outcomes_[specs[i++].name] = std::move(outcome);
}

ml::ComparisonReport Comparison::run(const Progress& progress) {
    dropOldTrials(folder_);
    std::vector<ml::PipelineSpec> classic;
    double total = 0;
    double done = 0;
    for (const ml::PipelineSpec& spec : specs_) {
        total += spec.cost();
        if (!spec.method.neural) {
            classic.push_back(spec);
            done += spec.cost();
        }
    }
    runHere(std::move(classic), ml::part(progress, 0, done / total));

    // Each has a trainer of its own, so that one that is killed for its memory takes no other with it.
    std::vector<ml::MethodResult> results;
    for (const ml::PipelineSpec& spec : specs_) {
        ml::MethodRun& outcome = outcomes_[spec.name];
        if (spec.method.neural) {
            const Progress part = ml::part(progress, done / total, (done + spec.cost()) / total);
            if (const auto failure = failureOf([&] { outcome = runInTrainer(spec, part); }))
                outcome = {{}, *failure};
            done += spec.cost();
        }
        results.push_back(ml::resultOf(*validation_, spec.name, outcome));
    }

    ml::ComparisonReport report(*validation_, std::move(results));
    report.dimension = dimension_;
    report.notes.insert(report.notes.begin(), prepared_.notes.begin(), prepared_.notes.end());
    return report;
}

void Comparison::writeSplits(const QString& path) const {
    const ml::ComparisonData& study = prepared_.study;
    const auto writer = formats::writeTable(path, {"split", "id", "role", "label", "words"}, false);
    double split = 0;
    const auto write = [&](std::size_t position, const std::string& role, int label) {
        const ml::ComparedPost& sample = study.samples[position];
        const std::string words = fmt::format("{}", fmt::join(ml::wordsOf(sample.text.raw), " "));
        writer->write(std::array<formats::Cell, 5>{split, sample.id, role, study.labels[label], words});
    };
    for (const ml::Fold& fold : validation_->folds()) {
        ++split;
        const std::vector<int> inner =
            ml::dealFolds(fold.training, int(study.labels.size()), ml::innerFolds, fold.seed);
        for (std::size_t i = 0; i < fold.training.size(); ++i)
            write(fold.samples.training[i], std::to_string(inner[i] + 1), fold.training.labels[i]);
        for (std::size_t i = 0; i < fold.test.size(); ++i)
            write(fold.samples.test[i], "test", fold.test.labels[i]);
    }
    writer->commit();
}

void Comparison::writePredictions(const QString& path) const {
    const ml::ComparisonData& study = prepared_.study;
    std::vector<std::string> header{"method", "split", "id", "truth", "choice"};
    for (const std::string& label : study.labels)
        header.push_back("p:" + label);
    const auto writer = formats::writeTable(path, header, false);
    for (const auto& [name, outcome] : outcomes_) {
        for (std::size_t split = 0; split < outcome.trials.size(); ++split) {
            const auto& [probabilities, choices] = outcome.trials[split].predictions;
            for (std::size_t i = 0; i < choices.size(); ++i) {
                const ml::ComparedPost& sample = study.samples[validation_->folds()[split].samples.test[i]];
                std::vector<formats::Cell> row{name, double(split + 1), sample.id, study.labels[sample.truth],
                                               study.labels[choices[i]]};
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
        if (const auto saved = db::readDocument(project.file(), shelf, name); !saved || saved->content != content)
            project.record(lead, db::StoreDocument{shelf, name, std::move(content)});
    });
}

std::optional<ml::ComparisonReport> savedReport(const Project& project, std::size_t dimension) {
    const auto saved = db::readDocument(project.file(), shelf, documentOf(project.scheme().dimensions[dimension]));
    return saved ? std::optional(ml::ComparisonReport::fromJson(saved->content)) : std::nullopt;
}

bool isOwnModel(std::string_view name) {
    return name == "filter" || name.starts_with("ensemble");
}

QString adoptResult(Project& project, MemberId lead, const std::string& name, MethodRole role) {
    const ml::PipelineSpec spec = ml::parsePipeline(name, additionsFor(project, {project.scheme().primary()}));
    const std::string& method = spec.method.name;
    if (isOwnModel(spec.name))
        return Message::tr("“%1” is already one of the project's models.").arg(method);
    const bool pretrained = method == "bert" || method == "roberta";
    if (pretrained && !chosenEncoder(project))
        throw Error(
            Message::tr("“%1” fine-tunes the project's encoder, and it has none. Choose one first.").arg(method));

    std::string adopted = method;
    for (const ml::PipelineStep& addition : spec.additions)
        adopted += addition.write ? "" : '+' + addition.name;
    adoptMethod(project, lead, adopted, role);

    QStringList words{(role == MethodRole::Filter ? Message::tr("%1 is the project's filter from the next training on.")
                                                  : Message::tr("%1 is in the ensemble from the next training on."))
                          .arg(adopted)};
    if (pretrained)
        words << Message::tr("It will fine-tune the project's encoder.");
    if (adopted != spec.name)
        words << Message::tr("Extra training texts are a setting of the project, and do not come with it.");
    return words.join(' ');
}

} // namespace crivo
