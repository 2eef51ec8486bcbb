#pragma once

#include <functional>

#include "ui/widgets/parts.h"

namespace crivo::ui {

/// A message inside a page's layout. It takes no room while it is empty.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QString& name);

    void inform(const QString& message) { say(message, "notice"); }
    void complain(const QString& message) { say(message, "problem"); }
    void dismiss() { say({}, "notice"); }

    /// Adds a button to the present message.
    void offer(const QString& text, std::function<void()> action);

    /// Runs `work`. If it throws, shows `outcome` followed by the error, and returns false.
    bool attempt(const std::function<void()>& work, const QString& outcome = {});

    QString text() const { return message_->text(); }

signals:
    /// Emitted when attempt() has shown an error that says that the project file is damaged.
    void damageShown();

private:
    void say(const QString& message, const char* role);

    QLabel* message_ = paragraph();
    std::function<void()> action_;
    QPushButton* button_;
};

} // namespace crivo::ui
