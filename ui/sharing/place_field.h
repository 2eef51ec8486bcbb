#pragma once

#include <QLineEdit>

#include "core/project/sharing/address.h"

namespace crivo::ui {

/// Asks where a team meets. For a server it asks for a password too.
class PlaceField : public QWidget {
    Q_OBJECT

public:
    explicit PlaceField(bool offerBundles);

    /// Throws if it is none.
    TeamAddress address() const { return TeamAddress(place_->text().trimmed(), password_->text()); }

    QString text() const { return place_->text(); }
    bool hasPassword() const { return !password_->text().isEmpty(); }
    bool isServer() const { return TeamAddress::isServer(place_->text()); }

    /// Also clears the password.
    void setText(const QString& text);

signals:
    void edited();
    void entered();

private:
    void choose(const QString& path);

    QLineEdit* place_;
    QLineEdit* password_;
};

/// For a file dialog.
QString bundleFilter();

} // namespace crivo::ui
