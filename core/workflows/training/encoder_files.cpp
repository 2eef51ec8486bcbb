#include "core/workflows/training/encoder_files.h"

#include <QDir>
#include <QSettings>
#include <algorithm>

#include "core/hub/hub.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/training/trainer_process.h"

namespace crivo {
namespace {

/// Where the person's own settings keep the folder in which they found an encoder.
QString settingOf(const std::string& fingerprint) {
    return "encoders/" + QString::fromStdString(fingerprint);
}

EncoderChoice inspect(const std::filesystem::path& folder, const Progress& progress) {
    const QString path = QDir(folder).absolutePath();
    const JsonNode found = runTrainer("inspect", {{"encoder", path.toStdString()}}, [&](double) { progress(1); });
    EncoderChoice choice{QDir(path).dirName(), false, found["fingerprint"].toString().toStdString(),
                         std::size_t(found["width"].toInt())};
    if (found["builtInAdapterFits"].toBool())
        choice.adapters = {builtInAdapterId()};
    std::ranges::transform(found["classes"].toStrings(), std::back_inserter(choice.classes), &QString::toStdString);
    QSettings("crivo", "crivo").setValue(settingOf(choice.fingerprint), path);
    return choice;
}

/// Nothing if the encoder can be used as it is. One that may lack a setting is, when the hub cannot be asked.
std::optional<hub::Plan> planFor(const QString& name, const hub::Settings& settings, const Progress& progress) {
    try {
        if (!hub::isComplete(name, settings))
            return hub::plan(name, settings, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        if (!hub::locate(name, settings))
            throw;
    }
    return std::nullopt;
}

EncoderChoice fetchFromHub(const QString& name, const Progress& progress) {
    const auto settings = hub::Settings::fromEnvironment();
    double share = 0;
    const auto byTrainer = [&](const char* job) {
        return [&, job](const std::filesystem::path& folder) {
            runTrainer(job, {{"encoder", QDir(folder).absolutePath().toStdString()}}, [&](double) { progress(share); });
        };
    };
    const auto download = [&](const hub::Plan& plan) {
        return hub::download(plan, settings, [&](double done) { progress(share = done); },
                             {byTrainer("check-settings"), byTrainer("inspect")});
    };
    const std::optional<hub::Plan> plan = planFor(name, settings, progress);
    const std::filesystem::path folder = plan ? download(*plan) : hub::locate(name, settings).value();
    try {
        return inspect(folder, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        if (settings.offline)
            throw;
    }
    // The hub's checksums tell whether damage is why it has failed.
    hub::dropDamaged(hub::plan(name, settings, progress), settings);
    return inspect(download(hub::plan(name, settings, progress)), progress);
}

} // namespace

std::optional<std::filesystem::path> localEncoder(const Project& project) {
    const auto choice = chosenEncoder(project);
    if (!choice)
        return std::nullopt;
    const QString known = QSettings("crivo", "crivo").value(settingOf(choice->fingerprint)).toString();
    if (QFileInfo(known).isDir())
        return QDir(known).filesystemPath();
    return choice->onHub ? hub::locate(choice->name, hub::Settings::fromEnvironment()) : std::nullopt;
}

std::int64_t downloadSize(const QString& nameOrFolder, const Progress& progress) {
    const std::optional<hub::Plan> plan = planFor(nameOrFolder, hub::Settings::fromEnvironment(), progress);
    return plan ? plan->missingBytes() : 0;
}

EncoderChoice fetchEncoder(const QString& nameOrFolder, const Progress& progress) {
    if (QFileInfo(nameOrFolder).isDir())
        return inspect(QDir(nameOrFolder).filesystemAbsolutePath(), progress);
    EncoderChoice choice = fetchFromHub(nameOrFolder, progress);
    choice.name = nameOrFolder;
    choice.onHub = true;
    return choice;
}

nlohmann::json trainerRequest(const Project& project) {
    nlohmann::json request{{"project", QFileInfo(project.path()).absoluteFilePath().toStdString()}};
    if (const auto folder = localEncoder(project)) {
        request["encoder"] = QDir(*folder).absolutePath().toStdString();
        const EncoderChoice choice = chosenEncoder(project).value();
        request["fingerprint"] = choice.fingerprint;
        request["adapters"] = choice.adapters;
        request["classes"] = !choice.classes.empty();
    }
    return request;
}

} // namespace crivo
