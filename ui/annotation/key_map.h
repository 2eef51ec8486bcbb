#pragma once

#include <QCoreApplication>
#include <QKeySequence>

#include "core/scheme/scheme.h"
#include "core/workflows/annotation/actions.h"

namespace crivo::ui {

/// The keys of the actions, as set on this computer.
class KeyMap {
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    using Binding = KeyBinding;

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
