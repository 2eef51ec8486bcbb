#include "ui/recent_projects.h"

#include <QFileInfo>
#include <QSettings>

#include "core/project/custody.h"

namespace crivo::ui {

QStringList recentProjects() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path) {
    constexpr qsizetype kept = 8;
    QSettings settings;
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue("recent", paths.mid(0, kept));
}

MemberId lastMemberOf(const Project& project) {
    const QVariantMap byPath = QSettings().value("members").toMap(); // As Crivo 0.1.0 kept them.
    return rememberedMember(project.file()).value_or(MemberId{byPath.value(project.path()).toLongLong()});
}

} // namespace crivo::ui
