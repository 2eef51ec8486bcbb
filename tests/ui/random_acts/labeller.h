#pragma once

#include <QTest>

#include "dice.h"
#include "screen.h"
#include "ui/annotation/key_button.h"
#include "ui/annotation/label_page.h"

namespace crivo::test {

/// One act on the Label page of a `binary` project, whose posts each begin with their id.
///
/// An act that saves something is reported as `begin` before the key is pressed, and as `saved` or `refused` after it.
/// Both are read from the screen alone.
class Labeller {
public:
    Labeller(QWidget& window, QWidget& page, Dice& dice)
        : window_(window), page_(&page), dice_(dice), person_(personShown(window)) {}

    void act(const QStringList& whoCanUndo, const QStringList& whoCanRedo) {
        if (!QStringList{"lia", "ana", "dee"}.contains(person_)) { // The others work through commands.
            switchPerson();
            return;
        }
        if (postShown().isEmpty())
            press(Qt::Key_Space); // The post may be covered.
        post_ = postShown();
        if (post_.isEmpty()) {
            dice_.oneIn(2) ? press(Qt::Key_Left) : switchPerson();
            return;
        }

        // Each of these changes the person's work on the post, and so is one step for Undo.
        const QString chosen = labelThatIs(&ui::KeyButton::Look::chosen);
        const QString proposed = labelThatIs(&ui::KeyButton::Look::proposed);
        const auto* standing = page_->findChild<QLabel*>("standing");
        const bool open = !standing->text().contains(u'·');
        const bool blank = chosen.isEmpty() && proposed.isEmpty();
        dice_.callOne({
            {50, [&] { choose(chosen == "no" || (chosen.isEmpty() && dice_.oneIn(3)) ? "yes" : "no"); }},
            {open && !proposed.isEmpty() ? 15 : 0, [&] { save("answer", proposed, Qt::Key_Return); }},
            {open && blank ? 10 : 0, [&] { save("answer", {}, Qt::Key_S); }},
            {open || !chosen.isEmpty() ? 4 : 0, [&] { save("answer", {}, Qt::Key_U); }},
            {!open && !chosen.isEmpty() ? 15 : 0, [&] { save("answer", {}, Qt::Key_Delete); }},
            {whoCanUndo.contains(person_) ? 12 : 0, [&] { save("undo", {}, Qt::Key_Z, Qt::ControlModifier); }},
            {whoCanRedo.contains(person_) ? 30 : 0, [&] { save("redo", {}, Qt::Key_Y, Qt::ControlModifier); }},
            {12, [&] { press(dice_.pick(QList{Qt::Key_Left, Qt::Key_Left, Qt::Key_Right, Qt::Key_Escape})); }},
            {5, [&] { writeNote(); }},
            {person_ == "lia" ? 3 : 12, [&] { switchPerson(); }},
        });
    }

private:
    QString postShown() const {
        const auto* text = shown<QTextEdit>(*page_, "post");
        return text ? text->toPlainText().section(' ', 0, 0) : QString();
    }

    QString labelThatIs(bool ui::KeyButton::Look::* mark) const {
        for (const QString label : {"no", "yes"})
            if (page_->findChild<ui::KeyButton*>("hate:" + label)->look().*mark)
                return label;
        return {};
    }

    // QTest::keyClick() would run the event loop, and the banner must be read before anything else happens.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, const QString& text = {}) const {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, text);
        QCoreApplication::sendEvent(window_.focusWidget(), &event);
    }

    void save(const QString& verb, const QString& value, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        report({"begin", person_, verb, post_, value});
        press(key, modifiers);
        const auto* banner = page_->findChild<ui::Banner*>("banner");
        if (banner->isVisible() && banner->text().startsWith(ui::LabelPage::tr("Not saved.")))
            report({"refused", banner->text()});
        else
            report({"saved"});
    }

    void choose(const QString& label) const { save("answer", label, label == "no" ? Qt::Key_1 : Qt::Key_2); }

    void writeNote() {
        press(Qt::Key_F2);
        auto* field = page_->findChild<QLineEdit*>("note");
        if (!field->hasFocus())
            return;
        const QString note = QString("note%1").arg(dice_.below(1'000'000));
        field->selectAll();
        press(Qt::Key_N, {}, note);
        save("note", note, Qt::Key_Return);
    }

    void switchPerson() {
        const QString name = dice_.pick(QStringList{"lia", "lia", "ana", "dee"});
        report({"switching"});
        const QList<QAction*> people = actionsOf(*shown<QPushButton>(window_, "person"));
        const auto found = std::ranges::find_if(people, [&](QAction* one) { return one->text().startsWith(name); });
        if (found == people.end())
            qFatal("The window does not offer %s", qPrintable(name));
        (*found)->trigger();
    }

    QWidget& window_;
    QPointer<QWidget> page_;
    Dice& dice_;
    QString person_;
    QString post_;
};

} // namespace crivo::test
