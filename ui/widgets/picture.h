#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/theme.h"

namespace crivo::ui {

/// An icon that follows the theme.
class Picture : public QWidget {
public:
    Picture(const QString& iconName, int size) : icon_(icon(iconName, &Colors::faint)) { setFixedSize(size, size); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        icon_.paint(&painter, rect());
    }

private:
    QIcon icon_;
};

} // namespace crivo::ui
