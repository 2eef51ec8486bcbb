#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace crivo {

/// The translation context of everything that core and db say to people: `Message::tr("…")`.
///
/// Fill in users' text with a single call, `arg(a, b)`. In a chain, a `%1` inside `a` would be taken for a placeholder.
struct Message {
    Q_DECLARE_TR_FUNCTIONS(Message)
};

/// A failure that a person can act on. `what()` names the cause and the remedy, in UTF-8.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

} // namespace crivo
