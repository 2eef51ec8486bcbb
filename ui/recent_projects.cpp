#include "ui/recent_projects.h"

#include <QFileInfo>
#include <QSettings>

namespace crivo::ui {

QStringList recentProjects() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path, MemberId member) {
    constexpr qsizetype kept = 8;
    QSettings settings;
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue("recent", paths.mid(0, kept));

    QVariantMap members = settings.value("members").toMap();
    members[path] = static_cast<qlonglong>(member);
    settings.setValue("members", members);
}

MemberId lastMemberOf(const QString& path) {
    return MemberId{QSettings().value("members").toMap().value(path).toLongLong()};
}

} // namespace crivo::ui
