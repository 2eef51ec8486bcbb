#include "ui/sharing/place_field.h"

#include <QFileDialog>

#include "ui/widgets/parts.h"

namespace crivo::ui {

PlaceField::PlaceField(bool offerBundles)
    : place_(named("place", new QLineEdit)),
      password_(named("password", new QLineEdit)),
      certificate_(named("certificate", new QLineEdit)) {
    place_->setPlaceholderText(tr("A shared folder, or postgresql://you@host/database"));
    place_->setAccessibleName(tr("The team's folder or server"));
    password_->setEchoMode(QLineEdit::Password);
    password_->setPlaceholderText(tr("Password, unless it is in ~/.pgpass. Crivo forgets it when you quit."));
    password_->setAccessibleName(tr("Password"));
    certificate_->setPlaceholderText(tr("A certificate to trust, if the server has a private one"));
    certificate_->setAccessibleName(tr("Certificate"));

    QHBoxLayout* line = row({place_, button("chooseFolder", tr("Folder…"), [this] {
                                 choose(QFileDialog::getExistingDirectory(this, tr("The team's folder")));
                             })});
    if (offerBundles)
        line->addWidget(button("chooseBundle", tr("Bundle…"), [this] {
            choose(QFileDialog::getOpenFileName(this, tr("The bundle that you were sent"), {}, bundleFilter()));
        }));
    QPushButton* browse = button("chooseCertificate", tr("Certificate…"), [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("The certificate to trust"), {},
                                                          tr("Certificates (*.crt *.pem *.cer);;All files (*)"));
        if (!path.isEmpty())
            certificate_->setText(QDir::toNativeSeparators(path));
    });
    QWidget* credentials = boxed(column({password_, row({certificate_, browse})}));
    setLayout(column({line, credentials}));
    setFocusProxy(place_);
    credentials->hide();
    for (const QLineEdit* field : {place_, password_, certificate_})
        connect(field, &QLineEdit::returnPressed, this, &PlaceField::entered);
    connect(place_, &QLineEdit::textChanged, this, [this, credentials] {
        credentials->setVisible(isServer());
        emit edited();
    });
}

TeamAddress PlaceField::address() const {
    TeamAddress address(place_->text().trimmed(), password_->text());
    if (const QString certificate = certificate_->text().trimmed(); isServer() && !certificate.isEmpty())
        address.trust(certificate);
    return address;
}

void PlaceField::setText(const QString& text) {
    certificate_->clear();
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
