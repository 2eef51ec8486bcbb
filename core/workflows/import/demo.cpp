#include "core/workflows/import/demo.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "core/project/members.h"
#include "core/scheme/scheme_file.h"
#include "core/workflows/import/import.h"

namespace crivo {

QString demoProject() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/crivo");
    const QString path = folder.filePath("Demo.crivo");
    if (QFileInfo::exists(path))
        return path;

    // It is made under another name and then moved, so that an interruption leaves no half-made demo.
    folder.mkpath(".");
    const QTemporaryDir scratch(folder.filePath("demo"));
    if (!scratch.isValid())
        throw Error(Message::tr("Could not create %1: %2.").arg(path, scratch.errorString()));
    const QString made = scratch.filePath("Demo.crivo");
    {
        const auto project = Project::create(made, loadScheme(":/demo/scheme.json"), systemUserName());
        const MemberId lead = project->roster().firstLead().id;
        importFiles(*project, lead, {":/demo/posts.csv", ":/demo/labels.csv"}, {});
        changeSettings(*project, lead, {.demo = true});
    }
    QFile::rename(made, path);
    return path;
}

QString demoNotice() {
    return Message::tr(
        "This is a demo. Its town, groups and comments are invented and model-written, and its three "
        "simulated annotators' labels are model-labelled.");
}

} // namespace crivo
