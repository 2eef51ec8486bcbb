#include "core/project/lab/comparison.h"

#include <QDirListing>
#include <QTemporaryDir>

#include "core/ensemble/member.h"
#include "core/formats/table_writer.h"
#include "core/hub/hub.h"
#include "core/lab/classifier.h"
#include "core/project/aids/augmenters.h"
#include "core/project/cache.h"
#include "core/project/deep/encoder_choice.h"
#include "core/project/deep/trainer_process.h"
#include "core/project/votes.h"
#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto shelf = "comparisons";
constexpr int daysKept = 30; ///< Those of a trial in the cache.

std::vector<lab::Recipe> recipesOf(const ComparisonPlan& plan, const std::vector<lab::Addition>& additions,
                                   bool scale) {
    std::vector<lab::Recipe> recipes;
    for (const std::string& name : plan.methods) {
        lab::Recipe recipe = lab::parseRecipe(name, additions);
        if (recipe.method.needsScale && !scale)
            throw Error(
                Message::tr("“%1” predicts a scale. Choose an ordinal or interval dimension.").arg(recipe.name));
        if (std::ranges::find(recipes, recipe.name, &lab::Recipe::name) == recipes.end())
            recipes.push_back(std::move(recipe));
    }
    if (recipes.empty())
        throw Error(Message::tr("There is nothing to compare. Choose at least one method."));
    return recipes;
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
        return QString::fromUtf8(failure.what());
    }
}

std::string documentOf(const Dimension& dimension) {
    return std::to_string(storedId(dimension));
}

} // namespace

std::vector<lab::Addition> additionsFor(const Project& project, const lab::Question& question) {
    std::vector<lab::Addition> all = lab::additions();
    std::ranges::move(augmenters(project, question.dimension, question.chosen), std::back_inserter(all));
    return all;
}

Comparison::Comparison(const Project& project, ComparisonPlan plan, const Progress& progress)
    : plan_(std::move(plan)),
      prepared_(prepareStudy(project, plan_.study, progress)),
      dimension_(project.scheme().dimensions[prepared_.study.question.dimension].name),
      recipes_(recipesOf(plan_, additionsFor(project, prepared_.study.question), !prepared_.study.values.empty())),
      folder_(cacheFolder(project) + "/lab") {
    experiment_.emplace(prepared_.study, QDir(folder_).filesystemPath());
    if (!plan_.wordVectors.isEmpty() && !QFileInfo(plan_.wordVectors).isFile())
        throw Error(Message::tr("There is no file %1. Name a file of word vectors, or none.").arg(plan_.wordVectors));
    if (std::ranges::none_of(recipes_, [](const lab::Recipe& recipe) { return recipe.method.neural; }))
        return;
    const ensemble::Options options = deepSettings(project);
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
    lab::Archive archive;
    lab::Study study = prepared_.study;
    archive(study);
    archive.save(QDir(exchange.filePath("study")).filesystemPath());
    request["study"] = exchange.filePath("study");
    request["folder"] = folder_;
    return runTrainer(job, request, progress);
}

void Comparison::tag(const Progress& progress) {
    const QJsonArray tags = askTrainer("tag", checkpointRequest(plan_.tagger, progress), progress)["tags"].toArray();
    for (qsizetype post = 0; lab::Sample& sample : prepared_.study.samples)
        sample.text.tags = tags[post++].toString().toStdString();
    experiment_.emplace(prepared_.study, QDir(folder_).filesystemPath());
}

lab::Outcome Comparison::runInTrainer(lab::Recipe recipe, const Progress& progress) const {
    QJsonObject request = request_;
    const std::string& method = recipe.method.name;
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
    recipe.method.version = QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString();
    if (plan_.fresh)
        experiment_->forget(recipe);
    if (std::optional<lab::Outcome> kept = experiment_->recall(recipe))
        return std::move(*kept);

    request["version"] = QString::fromStdString(recipe.method.version);
    request["recipe"] = QString::fromStdString(recipe.name);
    askTrainer("compare", request, progress);
    return experiment_->recall(recipe).value_or(
        lab::Outcome{{}, Message::tr("The project changed while it ran. Run the comparison again.")});
}

void Comparison::runHere(std::vector<lab::Recipe> recipes, const Progress& progress) {
    const auto readsTags = [](const lab::Recipe& recipe) { return recipe.method.name == "stack"; };
    if (!plan_.tagger.isEmpty() && std::ranges::any_of(recipes, readsTags)) {
        if (const auto failure = failureOf([&] { tag([&](double) { progress(0); }); })) {
            for (const lab::Recipe& recipe : recipes | std::views::filter(readsTags))
                outcomes_[recipe.name] = {{}, *failure};
            std::erase_if(recipes, readsTags);
        }
    }
    for (std::size_t i = 0; plan_.fresh && i < recipes.size(); ++i)
        experiment_->forget(recipes[i]);
    for (std::size_t i = 0; lab::Outcome& outcome : experiment_->run(recipes, progress))
        outcomes_[recipes[i++].name] = std::move(outcome);
}

lab::Report Comparison::run(const Progress& progress) {
    dropOldTrials(folder_);
    std::vector<lab::Recipe> classic;
    double total = 0;
    double done = 0;
    for (const lab::Recipe& recipe : recipes_) {
        total += recipe.cost();
        if (!recipe.method.neural) {
            classic.push_back(recipe);
            done += recipe.cost();
        }
    }
    runHere(std::move(classic), ensemble::part(progress, 0, done / total));

    // Each has a trainer of its own, so that one that is killed for its memory takes no other with it.
    std::vector<lab::Result> results;
    for (const lab::Recipe& recipe : recipes_) {
        lab::Outcome& outcome = outcomes_[recipe.name];
        if (recipe.method.neural) {
            const Progress part = ensemble::part(progress, done / total, (done + recipe.cost()) / total);
            if (const auto failure = failureOf([&] { outcome = runInTrainer(recipe, part); }))
                outcome = {{}, *failure};
            done += recipe.cost();
        }
        results.push_back(lab::resultOf(*experiment_, recipe.name, outcome));
    }

    lab::Report report(*experiment_, std::move(results));
    report.dimension = dimension_;
    report.notes.insert(report.notes.begin(), prepared_.notes.begin(), prepared_.notes.end());
    return report;
}

void Comparison::writeSplits(const QString& path) const {
    const lab::Study& study = prepared_.study;
    const auto writer = formats::writeTable(path, {"split", "id", "role", "label", "words"}, false);
    double split = 0;
    const auto write = [&](std::size_t position, const std::string& role, int label) {
        const lab::Sample& sample = study.samples[position];
        const std::string words = fmt::format("{}", fmt::join(lab::wordsOf(sample.text.raw), " "));
        writer->write(std::array<formats::Cell, 5>{split, sample.id, role, study.labels[label], words});
    };
    for (const lab::Fold& fold : experiment_->folds()) {
        ++split;
        const std::vector<int> inner =
            lab::dealFolds(fold.training, int(study.labels.size()), lab::innerFolds, fold.seed);
        for (std::size_t i = 0; i < fold.training.size(); ++i)
            write(fold.samples.training[i], std::to_string(inner[i] + 1), fold.training.labels[i]);
        for (std::size_t i = 0; i < fold.test.size(); ++i)
            write(fold.samples.test[i], "test", fold.test.labels[i]);
    }
    writer->commit();
}

void Comparison::writePredictions(const QString& path) const {
    const lab::Study& study = prepared_.study;
    std::vector<std::string> header{"method", "split", "id", "truth", "choice"};
    for (const std::string& label : study.labels)
        header.push_back("p:" + label);
    const auto writer = formats::writeTable(path, header, false);
    for (const auto& [name, outcome] : outcomes_) {
        for (std::size_t split = 0; split < outcome.trials.size(); ++split) {
            const auto& [probabilities, choices] = outcome.trials[split].verdicts;
            for (std::size_t i = 0; i < choices.size(); ++i) {
                const lab::Sample& sample = study.samples[experiment_->folds()[split].samples.test[i]];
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

void saveReport(Project& project, MemberId lead, const lab::Report& report) {
    project.write([&] {
        project.requireLead(lead);
        const std::string name = documentOf(project.scheme().dimensions[project.scheme().require(report.dimension)]);
        std::string content = report.toJson();
        if (const auto saved = db::readDocument(project.file(), shelf, name); !saved || saved->content != content)
            project.record(lead, db::Shelve{shelf, name, std::move(content)});
    });
}

std::optional<lab::Report> savedReport(const Project& project, std::size_t dimension) {
    const auto saved = db::readDocument(project.file(), shelf, documentOf(project.scheme().dimensions[dimension]));
    return saved ? std::optional(lab::Report::fromJson(saved->content)) : std::nullopt;
}

bool isOwnModel(std::string_view name) {
    return name == "filter" || name.starts_with("ensemble");
}

QString adoptResult(Project& project, MemberId lead, const std::string& name, MethodRole role) {
    const lab::Recipe recipe = lab::parseRecipe(name, additionsFor(project, {project.scheme().leading()}));
    const std::string& method = recipe.method.name;
    if (isOwnModel(recipe.name))
        return Message::tr("“%1” is already one of the project's models.").arg(method);
    const bool pretrained = method == "bert" || method == "roberta";
    if (pretrained && !chosenEncoder(project))
        throw Error(
            Message::tr("“%1” fine-tunes the project's encoder, and it has none. Choose one first.").arg(method));

    std::string adopted = method;
    for (const lab::Addition& addition : recipe.additions)
        adopted += addition.write ? "" : '+' + addition.name;
    adoptMethod(project, lead, adopted, role);

    QStringList words{(role == MethodRole::Filter ? Message::tr("%1 is the project's filter from the next training on.")
                                                  : Message::tr("%1 is in the ensemble from the next training on."))
                          .arg(adopted)};
    if (pretrained)
        words << Message::tr("It will fine-tune the project's encoder.");
    if (adopted != recipe.name)
        words << Message::tr("Extra training texts are a setting of the project, and do not come with it.");
    return words.join(' ');
}

} // namespace crivo
