#include "ui/sharing/place_field.h"

#include <QFileDialog>

#include "ui/widgets/parts.h"

namespace crivo::ui {

PlaceField::PlaceField(bool offerBundles)
    : place_(named("place", new QLineEdit)), password_(named("password", new QLineEdit)) {
    place_->setPlaceholderText(tr("A shared folder, or postgresql://you@host/database"));
    place_->setAccessibleName(tr("The team's folder or server"));
    password_->setEchoMode(QLineEdit::Password);
    password_->setPlaceholderText(tr("Password, unless it is in ~/.pgpass. Crivo forgets it when you quit."));
    password_->setAccessibleName(tr("Password"));

    QHBoxLayout* line = row({place_, button("chooseFolder", tr("Folder…"), [this] {
                                 choose(QFileDialog::getExistingDirectory(this, tr("The team's folder")));
                             })});
    if (offerBundles)
        line->addWidget(button("chooseBundle", tr("Bundle…"), [this] {
            choose(QFileDialog::getOpenFileName(this, tr("The bundle that you were sent"), {}, bundleFilter()));
        }));
    setLayout(column({line, password_}));
    setFocusProxy(place_);
    password_->hide();
    for (const QLineEdit* field : {place_, password_})
        connect(field, &QLineEdit::returnPressed, this, &PlaceField::entered);
    connect(place_, &QLineEdit::textChanged, this, [this] {
        password_->setVisible(isServer());
        emit edited();
    });
}

void PlaceField::setText(const QString& text) {
    password_->clear();
    place_->setText(text);
}

void PlaceField::choose(const QString& path) {
    if (!path.isEmpty())
        setText(QDir::toNativeSeparators(path));
}

QString bundleFilter() {
    return PlaceField::tr("Crivo bundles (*.crivo-bundle)");
}

} // namespace crivo::ui
