#include "ui/widgets/banner.h"

#include <QStyle>

#include "core/base/error.h"
#include "db/storage_error.h"

namespace crivo::ui {

Banner::Banner(const QString& name)
    : button_(button(name + "Action", {}, [this] { std::exchange(action_, [] {})(); })) {
    setObjectName(name);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setFocusPolicy(Qt::NoFocus);
    auto* layout = row({message_, button_}, 16);
    layout->setStretch(0, 1);
    layout->setContentsMargins(14, 9, 10, 9);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::offer(const QString& text, std::function<void()> action) {
    action_ = std::move(action);
    button_->setText(text);
    button_->show();
}

bool Banner::attempt(const std::function<void()>& work, const QString& outcome) {
    try {
        dismiss();
        work();
        return true;
    } catch (const std::exception& failure) {
        complain((outcome + ' ' + messageOf(failure)).trimmed());
        if (dynamic_cast<const db::Damaged*>(&failure))
            emit damageShown();
        return false;
    }
}

void Banner::say(const QString& message, const char* role) {
    message_->setText(message);
    button_->hide();
    if (!message.isEmpty()) {
        setProperty("role", role);
        style()->unpolish(this);
        style()->polish(this);
    }
    setVisible(!message.isEmpty());
}

} // namespace crivo::ui
