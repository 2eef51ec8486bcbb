#include "ui/charts/heat_map.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/charts/saving.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

constexpr int strengthRole = Qt::UserRole;

class Shading : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QVariant strength = index.data(strengthRole);
        QColor shade = colors().accent;
        shade.setAlphaF(strength.isValid() ? 0.06F + 0.5F * std::clamp(strength.toFloat(), 0.0F, 1.0F) : 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(colors().text) : Qt::NoPen);
        painter->setBrush(shade);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        painter->setPen(colors().text);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

HeatMap::HeatMap(const QString& accessibleName, const QStringList& names, const std::vector<Cell>& cells)
    : QTableWidget(static_cast<int>(names.size()), static_cast<int>(names.size())) {
    styleTable(this);
    setAccessibleName(accessibleName);
    setLayoutDirection(Qt::LeftToRight);
    saveButton(*this)->move(0, 0);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setItemDelegate(new Shading(this));
    setCornerButtonEnabled(false);
    setStyleSheet(
        "QTableView, QHeaderView::section, QTableCornerButton::section"
        " { border: none; background: transparent; } QHeaderView::section { padding: 4px; }");
    verticalHeader()->show();
    verticalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setMinimumSectionSize(46);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int place = 0; place < names.size(); ++place) {
        auto* name = new QTableWidgetItem(names[place]);
        name->setToolTip(plainTip(names[place]));
        setHorizontalHeaderItem(place, name->clone());
        name->setText(fontMetrics().elidedText(names[place], Qt::ElideMiddle, 140));
        setVerticalHeaderItem(place, name);
    }
    for (const auto& [place, strength, text, tip] : cells) {
        auto* cell = new QTableWidgetItem(text);
        cell->setData(strengthRole, strength);
        cell->setToolTip(plainTip(tip));
        setItem(place.first, place.second, cell->clone());
        setItem(place.second, place.first, cell);
    }
    fitHeight(this, 14);
    onOpen(this, [this](int row, int column) {
        if (item(row, column))
            emit opened(std::minmax(row, column));
    });
}

} // namespace crivo::ui
