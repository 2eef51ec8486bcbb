#include "ui/annotation/key_map.h"

#include <QSettings>

#include "core/base/error.h"

namespace crivo::ui {

KeyMap::KeyMap() : bindings_(defaultKeyBindings()) {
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
