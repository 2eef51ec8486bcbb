#include "ui/maintenance/backup_offer.h"

#include "core/workflows/maintenance/backups.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {

void offerBackup(Banner& banner, const QString& project, const std::function<void(const QString&)>& open) {
    const auto backup = lastGoodBackup(project);
    if (!backup)
        return;
    banner.complain(
        Banner::tr("%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.")
            .arg(banner.text(), moment(backup->time)));
    banner.offer(Banner::tr("Open the backup"), [&banner, project, backup, open] {
        QString restored;
        const auto work = [&](const Progress&) { restored = restore(project, *backup); };
        if (banner.attempt([&] { runWithProgress(&banner, Banner::tr("Restoring"), work); }))
            open(restored);
    });
}

} // namespace crivo::ui
