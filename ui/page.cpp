#include "ui/page.h"

#include "core/base/error.h"

namespace crivo::ui {

Page::Page(Workspace& workspace, const QString& title, Project::Topics watched)
    : workspace_(workspace),
      title_(label(title, "title")),
      header_(row({title_, Stretch()}, 10)),
      body_(column({header_, banner_}, 14)) {
    setWindowTitle(title);
    setAccessibleName(title);
    runner_.setParent(this);
    header_->addStrut(34);
    body_->setContentsMargins(28, 20, 28, 20);
    setLayout(body_);
    connect(&runner_, &JobRunner::failed, banner_, &Banner::complain);
    connect(&workspace, &Workspace::memberChanged, this, &Page::invalidate);
    connect(&workspace, &Workspace::changed, this, [this, watched](Project::Topics topics) {
        if (topics & watched)
            invalidate();
    });
}

void Page::setTabs(QLayout* tabs) {
    title_->hide();
    header_->insertLayout(0, tabs);
}

void Page::keepBannerIn(QBoxLayout* column, QStackedWidget* stack) {
    const auto place = [this, column, stack] {
        QBoxLayout* wanted = stack->currentWidget() == column->parentWidget() ? column : body_;
        if (wanted->indexOf(banner_) >= 0)
            return;
        (wanted == column ? body_ : column)->removeWidget(banner_);
        wanted->insertWidget(1, banner_);
        banner_->setVisible(!banner_->text().isEmpty());
    };
    connect(stack, &QStackedWidget::currentChanged, this, place);
    place();
}

void Page::invalidate() {
    stale_ = !isVisible();
    if (stale_)
        return;
    try {
        refresh();
    } catch (const std::exception& failure) {
        banner_->complain(messageOf(failure));
    }
}

void Page::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        invalidate();
}

} // namespace crivo::ui
