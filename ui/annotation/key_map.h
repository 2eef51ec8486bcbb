#pragma once

#include <QCoreApplication>
#include <QKeySequence>
#include <QList>

#include "core/scheme/scheme.h"

namespace crivo::ui {

/// What a key can do on the Label page, besides choosing a label.
enum class Action {
    Accept,
    Skip,
    Unclear,
    Undo,
    Back,
    Redo,
    Forward,
    Resume,
    Clear,
    Note,
    Down,
    Up,
    Choose,
    ReadOn,
    ReadBack,
    Goal
};

/// The keys of the actions, as set on this computer.
class KeyMap {
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    struct Binding {
        Action action;
        const char* name;
        QList<QKeyCombination> keys; ///< The first is the one shown.
        QString description;
        QString caption; ///< The text of the action's button. Empty for no button.
    };

    KeyMap();

    const std::vector<Binding>& bindings() const { return bindings_; }
    std::optional<Action> actionOf(QKeyCombination key) const;

    /// Throws if another action or a label of the scheme has the key.
    void rebind(Action action, QKeyCombination key, const Scheme& scheme);
    static void reset();

    static QString nameOf(QKeyCombination key);

private:
    std::vector<Binding> bindings_;
};

} // namespace crivo::ui
