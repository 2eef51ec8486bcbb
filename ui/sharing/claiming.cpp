#include "ui/sharing/claiming.h"

#include <QCoreApplication>

#include "core/base/error.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

struct Claiming {
    Q_DECLARE_TR_FUNCTIONS(Claiming)
};

} // namespace

bool confirmingName(QWidget* parent, const std::string& name, const std::function<void(const Claim&)>& work) {
    try {
        work({name});
    } catch (const NameTaken& taken) {
        const QStringList answers{Claiming::tr("No, I am someone else"), Claiming::tr("Yes, I am that person")};
        if (askChoice(parent, Claiming::tr("Are you the same person?"), messageOf(taken), answers) != 1)
            return false;
        work({name, true});
    }
    return true;
}

bool claimAs(QWidget* parent, Workspace& workspace, const QString& name) {
    if (!confirmingName(parent, name.toStdString(), [&](const Claim& claim) { claimCopy(workspace.project(), claim); }))
        return false;
    workspace.switchTo(workspace.project().owner().id);
    return true;
}

// The field starts empty, so that just pressing Enter does not claim the old owner's name.
bool askWhoUsesCopy(QWidget* parent, Workspace& workspace) {
    const Project& project = workspace.project();
    const QString question =
        (project.isUnclaimed()
             ? Claiming::tr("This is a copy of the project file of “%1”. Type your name, so that your labels are "
                            "credited to you. Without one, you can only read and export.")
             : Claiming::tr("This copy belongs to “%1”. Type the name of the person who will use it from now on."))
            .arg(project.owner().name);
    for (QString problem;;) {
        const auto name = askText(parent, Claiming::tr("Who is using this copy?"), problem + question);
        if (!name)
            return false;
        try {
            if (claimAs(parent, workspace, *name))
                return true;
        } catch (const std::exception& failure) {
            problem = messageOf(failure) + "\n\n";
        }
    }
}

} // namespace crivo::ui
