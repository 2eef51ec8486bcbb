#include "core/workflows/training/encoder_files.h"

#include <QDir>
#include <QSettings>

#include "core/hub/hub.h"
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
    QSettings("crivo", "crivo").setValue(settingOf(choice.fingerprint), path);
    return choice;
}

EncoderChoice fetchFromHub(const QString& name, const Progress& progress) {
    const auto settings = hub::Settings::fromEnvironment();
    const auto folder = hub::locate(name, settings);
    try {
        if (folder)
            return inspect(*folder, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        if (settings.offline)
            throw;
    }
    const hub::Plan plan = hub::plan(name, settings);
    if (folder) // It has failed, and the hub's checksums tell whether damage is why.
        hub::dropDamaged(plan, settings);
    return inspect(hub::download(folder ? hub::plan(name, settings) : plan, settings, progress), progress);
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

std::int64_t downloadSize(const QString& nameOrFolder) {
    const auto settings = hub::Settings::fromEnvironment();
    return hub::locate(nameOrFolder, settings) ? 0 : hub::plan(nameOrFolder, settings).missingBytes();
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
        request["fingerprint"] = chosenEncoder(project).value().fingerprint;
    }
    return request;
}

} // namespace crivo
