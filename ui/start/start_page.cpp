#include "ui/start/start_page.h"

#include <QDir>

#include "ui/recent_projects.h"
#include "ui/start/join_dialog.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/picture.h"

namespace crivo::ui {

StartPage::StartPage() : new_(button("new", tr("New project…"), [this] { emit newRequested(); }, "primary")) {
    auto* invitation = new EmptyState("import", new_);
    invitation->setText(
        tr("Drop a file of posts here"),
        tr("A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made."));
    auto* drop = withRole("drop", new QFrame);
    drop->setLayout(column({invitation}));
    drop->setFixedHeight(230);

    recent_->setAccessibleName(recentTitle_->text());
    recent_->setSpacing(2);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setTextElideMode(Qt::ElideMiddle);
    const auto open = [this](const QListWidgetItem* item) { emit openRequested(item->data(Qt::UserRole).toString()); };
    connect(recent_, &QListWidget::itemActivated, this, open);
    connect(recent_, &QListWidget::itemClicked, this, open);

    auto* name =
        column({label("Crivo", "display"), label(tr("Label posts with a model that learns as you go."), "muted")}, 0);
    QWidget* content =
        boxed(column({row({new Picture("crivo", 60), name, Stretch()}, 16), banner_, drop,
                      row({button("open", tr("Open a project…"), [this] { emit browseRequested(); }),
                           button("join", tr("Join a team…"), [this] { join(); }),
                           button("demo", tr("Try the demo"), [this] { emit demoRequested(); }), Stretch()}),
                      recentTitle_, recent_},
                     14));
    content->setFixedWidth(620);
    setLayout(row({Stretch(), column({Stretch(), content, Stretch()}), Stretch()}));
}

void StartPage::join() {
    if (JoinDialog dialog(this); dialog.exec() == QDialog::Accepted)
        emit openRequested(dialog.path());
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& path : recentProjects()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            icon("label"), tr("%1  ·  %2").arg(file.completeBaseName(), QDir::toNativeSeparators(file.path())),
            recent_);
        item->setData(Qt::UserRole, path);
    }
    const bool any = recent_->count() > 0;
    recentTitle_->setVisible(any);
    recent_->setVisible(any);
    recent_->setFixedHeight(std::min(recent_->count(), 4) * (recent_->sizeHintForRow(0) + 4) + 6);
    recent_->setCurrentRow(0);
    any ? recent_->setFocus() : new_->setFocus();
}

} // namespace crivo::ui
