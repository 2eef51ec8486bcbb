#pragma once

#include "core/workspace/loops.h"
#include "ui/page.h"
#include "ui/sharing/place_field.h"

namespace crivo::ui {

/// Shows where this copy syncs, the sync status and who else has a copy. It also handles bundles sent by hand.
class SharingPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Sharing"); }

    explicit SharingPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QString state() const;
    QWidget* buildPlace();
    QWidget* buildBundles();
    void describePlace();
    void showColleagues();
    void sync();
    void exchange(const QString& bundle, bool receiveOnly);
    void tell(const SyncReport& report);

    SyncLoop& loop_;
    QString shownAddress_;
    QLabel* state_ = named("state", label({}, "heading"));
    Banner* problems_ = new Banner("problems");
    PlaceField* place_ = new PlaceField(false);
    QLabel* trust_ = paragraph({}, "muted");
    QPushButton* sync_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* claim_ = nullptr;
    QTableWidget* copies_ = table("copies");
};

} // namespace crivo::ui
