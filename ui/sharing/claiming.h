#pragma once

#include "core/workflows/sharing/ownership.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Runs `work` with a claim to this name. If the name is taken, it asks whether this is the same person, and if so runs
/// `work` again. Returns false if they say no.
bool confirmingName(QWidget* parent, const std::string& name, const std::function<void(const Claim&)>& work);

/// Makes the open file this person's copy, and switches to them. Returns false if they cancel.
bool claimAs(QWidget* parent, Workspace& workspace, const QString& name);

/// Asks for a name, until one can be claimed or the person cancels.
bool askWhoUsesCopy(QWidget* parent, Workspace& workspace);

} // namespace crivo::ui
