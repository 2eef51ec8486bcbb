#pragma once

#include <QWidget>

#include "core/workflows/invitations/crowd_study.h"

namespace crivo::ui {

/// Lets the lead edit a crowd study, whose name is fixed once it has one. If `save` throws, the dialog shows why and
/// stays open. Returns false if they cancel.
bool editStudy(QWidget* parent, const CrowdStudy& study, const std::function<void(const CrowdStudy&)>& save);

} // namespace crivo::ui
