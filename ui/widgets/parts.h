#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>
#include <functional>
#include <variant>

/// The small widgets that pages are built from. They show text as text, never as markup. A `role` picks a look from
/// resources/style.qss, and a `name` is for tests and assistive technology to find a widget by.
namespace crivo::ui {

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

QString percent(double share);
QString decimal(double value, int places = 2);

/// Formats a time, as in “31 Jan 2027, 09:30”.
QString moment(const QDateTime& time);

/// Escapes text for a tooltip, which would otherwise guess whether the text is markup.
QString plainTip(const QString& text);

/// Escapes text for a button or a menu item, where an ampersand would mark a shortcut.
QString plainCaption(QString text);

template <class Widget>
Widget* named(const QString& name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

template <class Widget>
Widget* withRole(const char* role, Widget* widget) {
    widget->setProperty("role", role);
    return widget;
}

QLabel* label(const QString& text = {}, const char* role = "");

/// A label that wraps.
QLabel* paragraph(const QString& text = {}, const char* role = "");

QPushButton* button(const QString& name, const QString& text, const std::function<void()>& onClick,
                    const char* role = "");
QPushButton* iconButton(const QString& name, const QString& iconName, const QString& tip,
                        const std::function<void()>& onClick);
QComboBox* comboBox(const QString& name, const QString& accessibleName);

/// Replaces the items, keeping the selection where an item has the same data. Sends no signal.
void refill(QComboBox* box, const QList<std::pair<QString, QVariant>>& items);

struct Stretch {};
using Part = std::variant<QWidget*, QLayout*, Stretch>;
QHBoxLayout* row(std::initializer_list<Part> parts, int spacing = 8);
QVBoxLayout* column(std::initializer_list<Part> parts, int spacing = 8);

QFrame* card(QLayout* content);
QWidget* boxed(QLayout* content);

/// Puts `content` in a scroll area. If nothing in it takes the focus, give a name: the area then takes the focus.
QScrollArea* scrolling(QLayout* content, const QString& accessibleName = {});

/// Removes and deletes all that a layout holds.
void clear(QLayout* layout);

/// Gives a table the look of all tables here: whole rows, no grid, no row numbers.
void styleTable(QTableView* table);

/// A read-only table. Its first column stretches.
QTableWidget* table(const QString& name);
void fill(QTableWidget* table, const QStringList& header, const QList<QStringList>& rows);

} // namespace crivo::ui
