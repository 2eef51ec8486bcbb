#pragma once

#include <QDateTime>

#include "core/workflows/annotation/wellbeing.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Keeps the Care of whoever is at the keyboard, and the count of their day, in this computer's settings.
class Wellbeing : public QObject {
    Q_OBJECT

public:
    explicit Wellbeing(Workspace& workspace);

    const ContentMask& mask() const { return *mask_; }
    void setCare(const WellbeingSettings& care);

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
    std::optional<ContentMask> mask_;
    QDateTime stretchStart_;
    QDateTime lastPost_;
};

} // namespace crivo::ui
