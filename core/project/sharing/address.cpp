#include "core/project/sharing/address.h"

#include <QDir>
#include <QMutex>
#include <QSettings>

#include "core/base/hash.h"
#include "core/sync/bundle.h"
#include "core/sync/parcel.h"
#include "db/settings.h"

namespace crivo {
namespace {

QMutex inUseMutex;
std::map<QString, TeamAddress> inUse; ///< With their passwords, by how they are shown.

QString settingOf(const Project& project) {
    const std::string file = QFileInfo(project.path()).canonicalFilePath().toStdString();
    const std::string id = db::readSetting<std::string>(project.file(), "project").value_or("");
    return "sharing/" + QString::number(stableHash(file + '\n' + id), 16);
}

} // namespace

TeamAddress::TeamAddress(const QString& text, const QString& password) {
    if (text.trimmed().isEmpty())
        throw Error(Message::tr("Give the team's folder, a bundle, or the address of its server."));
    if (!isServer(text)) {
        shown_ = QDir::toNativeSeparators(
            QDir(text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text).absolutePath());
        if (shown_.endsWith(".crivo") && !QFileInfo(shown_).isDir())
            throw Error(
                Message::tr(
                    "%1 names a project. Copies meet in a folder, a bundle or a server: sync each with the same one.")
                    .arg(shown_));
        return;
    }
    server_.emplace(text);
    if (!password.isEmpty())
        server_->set("password", password.toStdString());
    shown_ = server_->shown();
}

TeamAddress::Kind TeamAddress::kind() const {
    if (server_)
        return Kind::Server;
    return shown_.endsWith(sync::Bundle::suffix) || QFileInfo(shown_).isFile() ? Kind::Bundle : Kind::Folder;
}

std::optional<TeamAddress> rememberedAddress(const Project& project) {
    const QString text = QSettings("crivo", "crivo").value(settingOf(project)).toString();
    if (text.isEmpty())
        return std::nullopt;
    const QMutexLocker lock(&inUseMutex);
    const auto known = inUse.find(text);
    return known == inUse.end() ? TeamAddress(text) : known->second;
}

void rememberAddress(const Project& project, const std::optional<TeamAddress>& address) {
    QSettings settings("crivo", "crivo");
    const QString name = settingOf(project);
    if (!address) {
        settings.remove(name);
        return;
    }
    if (settings.value(name) != address->shown())
        settings.setValue(name, address->shown());
    const QMutexLocker lock(&inUseMutex);
    inUse.insert_or_assign(address->shown(), *address);
}

std::string projectId(const Project& project) {
    std::string id = db::readSetting<std::string>(project.file(), "project").value_or("");
    if (!sync::isProjectId(id))
        throw Error(Message::tr("%1 is damaged: it does not say which project it is.").arg(project.path()));
    return id;
}

} // namespace crivo
