#pragma once

#include <QLineEdit>

#include "core/workflows/sharing/address.h"

namespace crivo::ui {

/// Asks for a team's folder or server. For a server it asks for a password and a private certificate too.
class PlaceField : public QWidget {
    Q_OBJECT

public:
    explicit PlaceField(bool offerBundles);

    /// Throws if the text is not a valid address.
    TeamAddress address() const;

    QString text() const { return place_->text(); }
    bool hasCredentials() const { return !password_->text().isEmpty() || !certificate_->text().isEmpty(); }
    bool isServer() const { return TeamAddress::isServer(place_->text()); }

    /// Also clears the password and the certificate.
    void setText(const QString& text);

signals:
    void edited();
    void entered();

private:
    void choose(const QString& path);

    QLineEdit* place_;
    QLineEdit* password_;
    QLineEdit* certificate_;
};

/// The file dialog filter for bundles.
QString bundleFilter();

} // namespace crivo::ui
