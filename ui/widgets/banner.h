#pragma once

#include <functional>

#include "ui/widgets/parts.h"

namespace crivo::ui {

/// A message in the flow of a page. It takes no room while it has nothing to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QString& name);

    void inform(const QString& message) { say(message, "notice"); }
    void complain(const QString& message) { say(message, "problem"); }
    void dismiss() { say({}, "notice"); }

    /// Adds a button to the present message.
    void offer(const QString& text, std::function<void()> action);

    /// Runs `work`. If it throws, shows why and returns false.
    bool attempt(const std::function<void()>& work);

    QString text() const { return message_->text(); }

private:
    void say(const QString& message, const char* role);

    QLabel* message_ = paragraph();
    std::function<void()> action_;
    QPushButton* button_;
};

} // namespace crivo::ui
