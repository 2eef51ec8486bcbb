#pragma once

#include <QStringList>
#include <functional>
#include <optional>

#include "core/base/progress.h"

class QWidget;

namespace crivo::ui {

/// These return nothing, or false, if the person cancels.
std::optional<QString> askText(QWidget* parent, const QString& title, const QString& question,
                               const QString& initial = {});
std::optional<int> askChoice(QWidget* parent, const QString& title, const QString& question,
                             const QStringList& choices);
bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& yes,
             QWidget* detail = nullptr);

void tell(QWidget* parent, const QString& title, const QString& message, QWidget* detail = nullptr);

/// Runs `work` on a worker thread while the window shows its progress and takes no other input. Throws whatever the
/// work does, and Cancelled if the person stopped it in time.
void runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace crivo::ui
