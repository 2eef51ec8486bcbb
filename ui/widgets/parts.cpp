#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include "ui/theme.h"

namespace crivo::ui {
namespace {

template <class Layout>
Layout* arranged(std::initializer_list<Part> parts, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

/// Widens a column so that its translated heading fits. The width is capped, since a heading may be a long user name.
void widenToHeading(QHeaderView* header, int section) {
    if (section >= header->count())
        return;
    const int needed = std::min(header->sectionSizeHint(section), 12 * header->fontMetrics().height());
    if (header->sectionResizeMode(section) == QHeaderView::Interactive && !header->isSectionHidden(section) &&
        header->sectionSize(section) < needed)
        header->resizeSection(section, needed);
}

} // namespace

QString percent(double share) {
    return QObject::tr("%1%").arg(decimal(std::round(share * 100), 0));
}

QString decimal(double value, int places) {
    return QLocale().toString(value, 'f', places);
}

QString moment(const QDateTime& time) {
    return QLocale().toString(time.toLocalTime(), QObject::tr("d MMM yyyy, HH:mm"));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QLabel* label(const QString& text, const char* role) {
    auto* made = withRole(role, new QLabel);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // Or one long word would widen the window.
    return made;
}

QPushButton* button(const QString& name, const QString& text, const std::function<void()>& onClick, const char* role) {
    auto* made = named(name, withRole(role, new QPushButton(text)));
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, onClick);
    return made;
}

QPushButton* iconButton(const QString& name, const QString& iconName, const QString& tip,
                        const std::function<void()>& onClick) {
    QPushButton* made = button(name, {}, onClick, "square");
    made->setIcon(icon(iconName));
    made->setToolTip(tip);
    made->setAccessibleName(tip);
    return made;
}

QComboBox* comboBox(const QString& name, const QString& accessibleName) {
    auto* box = named(name, new QComboBox);
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box)); // The usual one ignores the style sheet.
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(320);
    box->setMaxVisibleItems(16);
    return box;
}

void refill(QComboBox* box, const QList<std::pair<QString, QVariant>>& items) {
    const QSignalBlocker quiet(box);
    const QVariant selected = box->currentData();
    box->clear();
    for (const auto& [text, data] : items)
        box->addItem(text, data);
    box->setCurrentIndex(std::max(0, box->findData(selected)));
}

QHBoxLayout* row(std::initializer_list<Part> parts, int spacing) {
    return arranged<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* column(std::initializer_list<Part> parts, int spacing) {
    return arranged<QVBoxLayout>(parts, spacing);
}

QFrame* card(QLayout* content) {
    auto* frame = withRole("card", new QFrame);
    content->setContentsMargins(18, 16, 18, 16);
    frame->setLayout(content);
    return frame;
}

QWidget* boxed(QLayout* content) {
    auto* box = withRole("clear", new QWidget);
    box->setLayout(content);
    return box;
}

QScrollArea* scrolling(QLayout* content, const QString& accessibleName) {
    auto* area = new QScrollArea;
    area->setWidget(boxed(content));
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setAccessibleName(accessibleName);
    area->setFocusPolicy(accessibleName.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    return area;
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clear(item->layout());
        delete item->widget();
    }
}

void styleTable(QTableView* table) {
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 16);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    QObject::connect(
        table->horizontalHeader(), &QHeaderView::sectionResized, table,
        [table](int section) { widenToHeading(table->horizontalHeader(), section); }, Qt::QueuedConnection);
}

QTableWidget* table(const QString& name) {
    auto* made = named(name, new QTableWidget);
    styleTable(made);
    made->setEditTriggers(QAbstractItemView::NoEditTriggers);
    return made;
}

void fill(QTableWidget* table, const QStringList& header, const QList<QStringList>& rows) {
    table->setColumnCount(static_cast<int>(header.size()));
    table->setHorizontalHeaderLabels(header);
    table->setAccessibleName(header.join(", ").simplified());
    table->horizontalHeader()->setDefaultSectionSize(104);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int section = 1; section < header.size(); ++section)
        widenToHeading(table->horizontalHeader(), section);
    table->setRowCount(static_cast<int>(rows.size()));
    for (int index = 0; index < rows.size(); ++index)
        for (int cell = 0; cell < rows[index].size(); ++cell)
            table->setItem(index, cell, new QTableWidgetItem(rows[index][cell]));
}

} // namespace crivo::ui
