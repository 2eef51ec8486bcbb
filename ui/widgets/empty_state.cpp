#include "ui/widgets/empty_state.h"

#include "ui/widgets/picture.h"

namespace crivo::ui {

EmptyState::EmptyState(const QString& iconName, QPushButton* action) {
    title_->setAlignment(Qt::AlignCenter);
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setFixedWidth(400);
    const auto centred = [](QWidget* widget) { return row({Stretch(), widget, Stretch()}); };
    auto* layout = column({Stretch(), centred(new Picture(iconName, 44)), title_, centred(advice_)});
    if (action) {
        layout->addSpacing(8);
        layout->addLayout(centred(action));
    }
    layout->addStretch(1);
    setLayout(layout);
}

void EmptyState::setText(const QString& title, const QString& advice) {
    title_->setText(title);
    advice_->setText(advice);
}

} // namespace crivo::ui
