#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/maintenance/backups.h"

namespace crivo::app {
namespace {

class BackupCommand : public ProjectCommand {
public:
    explicit BackupCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_flag("--list", listOnly_, "Only list the backups");
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        if (!listOnly_)
            backUp(project);
        Json backups = Json::array();
        std::vector<std::vector<std::string>> rows;
        for (const Backup& backup : backupsOf(project)) {
            backups.push_back(
                {{"time", backup.time.toString(Qt::ISODate).toStdString()}, {"path", backup.path.toStdString()}});
            rows.push_back({localTime(backup.time).toStdString(), backup.path.toStdString()});
        }
        json() ? print(Json{{"backups", backups}}) : printTable(rows);
    }

    bool listOnly_ = false;
};

/// This command never opens the project, which may be damaged or gone.
class RestoreCommand : public Command {
public:
    explicit RestoreCommand(CLI::App& options) {
        addPath(options, "project", project_, "The project file, which is left as it is")->required();
        addPath(options, "--from", from_, "A backup other than the last good one");
        addPath(options, "-o,--output", output_, "The new project file, if not one beside the old");
    }

    void run() override {
        const auto backup = from_.isEmpty() ? lastGoodBackup(project_) : chosen();
        if (!backup)
            throw Error(Message::tr("%1 has no such backup. Its backups are in the folder %1.backups.").arg(project_));
        print(restore(project_, *backup, output_));
        notice(Message::tr("That is the project as it was at %1.").arg(localTime(backup->time)));
    }

private:
    std::optional<Backup> chosen() const {
        for (const Backup& backup : findBackups(project_))
            if (QFileInfo(backup.path).fileName() == QFileInfo(from_).fileName())
                return backup;
        return std::nullopt;
    }

    QString project_;
    QString from_;
    QString output_;
};

const bool registered =
    listCommand<BackupCommand>(Topic::Safekeeping, "backup", "Check the project, back it up, and list its backups") &&
    listCommand<RestoreCommand>(Topic::Safekeeping, "restore", "Make a new project file from a backup");

} // namespace
} // namespace crivo::app
