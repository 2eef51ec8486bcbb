#pragma once

#include <QDateTime>

#include "core/project/care.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Keeps the Care of whoever is at the keyboard, and the count of their day, in this computer's settings.
class Carer : public QObject {
    Q_OBJECT

public:
    explicit Carer(Workspace& workspace);

    const Shield& shield() const { return *shield_; }
    void setCare(const Care& care);

    /// Whether they have read the notice of what the posts may hold.
    bool isWarned() const;
    void setWarned(bool everyoneHere);

    /// Notes that they have dealt with a post, and gives a reminder if a break is due.
    QString afterPost(PostKey post, const QDateTime& now = QDateTime::currentDateTime());
    bool hasReachedCap(QDate today = QDate::currentDate()) const;

signals:
    void changed();

private:
    QString key(const char* name) const;
    int heavyPosts(QDate day) const;
    void load();

    Workspace& workspace_;
    std::optional<Shield> shield_;
    QDateTime stretchStart_;
    QDateTime lastPost_;
};

} // namespace crivo::ui
