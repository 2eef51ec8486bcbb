#include "ui/annotation/key_map.h"

#include <QSettings>

#include "core/base/error.h"

namespace crivo::ui {

KeyMap::KeyMap()
    : bindings_{
          {Action::Accept,
           "accept",
           {Qt::Key_Return, Qt::Key_Enter},
           tr("Save what is marked, suggestion included"),
           tr("Accept")},
          {Action::Skip, "skip", {Qt::Key_S}, tr("Leave the post to someone else"), tr("Skip")},
          {Action::Unclear, "unclear", {Qt::Key_U}, tr("Say that the post cannot be judged"), tr("Unclear")},
          {Action::Undo, "undo", {Qt::CTRL | Qt::Key_Z}, tr("Undo, as far back as you like"), tr("Undo")},
          {Action::Back, "back", {Qt::Key_Left}, tr("Go back through your own posts"), tr("Back")},
          {Action::Redo, "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, tr("Redo")},
          {Action::Forward, "forward", {Qt::Key_Right}, tr("Go forward again")},
          {Action::Resume, "resume", {Qt::Key_Escape, Qt::Key_End}, tr("Return to the queue")},
          {Action::Clear, "clear", {Qt::Key_Delete, Qt::Key_Backspace}, tr("Clear your answer to this post")},
          {Action::Note, "note", {Qt::Key_F2, Qt::Key_N}, tr("Write a note")},
          {Action::Down, "down", {Qt::Key_Down}, tr("Point at the next label, and read its guideline")},
          {Action::Up, "up", {Qt::Key_Up}, tr("Point at the label before")},
          {Action::Choose, "choose", {Qt::Key_Space}, tr("Choose the label pointed at")},
          {Action::ReadOn, "readOn", {Qt::Key_PageDown}, tr("Read on in a long post")},
          {Action::ReadBack, "readBack", {Qt::Key_PageUp}, tr("Read back")},
          {Action::Goal, "goal", {Qt::CTRL | Qt::Key_G}, tr("Switch the queue's goal")},
      } {
    const QSettings settings;
    for (Binding& binding : bindings_)
        if (const QKeySequence own(settings.value(QString("keys/") + binding.name).toString()); !own.isEmpty())
            binding.keys = {own[0]};
}

std::optional<Action> KeyMap::actionOf(QKeyCombination key) const {
    const auto found =
        std::ranges::find_if(bindings_, [&](const Binding& binding) { return binding.keys.contains(key); });
    return found == bindings_.end() ? std::nullopt : std::optional(found->action);
}

void KeyMap::rebind(Action action, QKeyCombination key, const Scheme& scheme) {
    if (const auto holder = actionOf(key); holder && *holder != action)
        throw Error(tr("%1 already has a use: “%2”. Choose another key.")
                        .arg(nameOf(key), std::ranges::find(bindings_, *holder, &Binding::action)->description));
    for (const Dimension& dimension : scheme.dimensions)
        for (const Label& label : dimension.labels)
            if (!key.keyboardModifiers() && key.key() == QChar(label.key).toUpper().unicode())
                throw Error(tr("%1 already has a use: “%2”. Choose another key.").arg(nameOf(key), label.name));

    Binding& binding = *std::ranges::find(bindings_, action, &Binding::action);
    binding.keys = {key};
    QSettings().setValue(QString("keys/") + binding.name, QKeySequence(key).toString());
}

void KeyMap::reset() {
    QSettings().remove("keys");
}

QString KeyMap::nameOf(QKeyCombination key) {
    const QMap<int, QString> names{{Qt::Key_Return, tr("Enter")},
                                   {Qt::Key_Left, "←"},
                                   {Qt::Key_Right, "→"},
                                   {Qt::Key_Up, "↑"},
                                   {Qt::Key_Down, "↓"}};
    return names.value(key.toCombined(), QKeySequence(key).toString(QKeySequence::NativeText));
}

} // namespace crivo::ui
