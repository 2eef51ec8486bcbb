#pragma once

#include <QDateTime>

#include "core/workflows/annotation/wellbeing.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Stores the current user's wellbeing settings, and their count of posts today, in this computer's settings.
class Wellbeing : public QObject {
    Q_OBJECT

public:
    explicit Wellbeing(Workspace& workspace);

    const ContentMask& mask() const { return *mask_; }
    void setCare(const WellbeingSettings& care);

    /// Whether the user has read the content warning.
    bool isWarned() const;
    void setWarned(bool everyoneHere);

    /// Records that the user has dealt with a post. Returns a reminder if a break is due.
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
    BreakTimer breaks_;
};

} // namespace crivo::ui
