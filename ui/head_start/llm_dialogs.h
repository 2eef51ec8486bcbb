#pragma once

#include "core/workflows/agreement/llm_labels.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Lets a lead edit the project's prompt, beside all that the model will read.
void editPrompt(QWidget* parent, Workspace& workspace);

/// Lists a model's labels beside people's, with the whole text of the chosen post.
void showLabels(QWidget* parent, const QString& title, const QString& summary, const std::vector<LlmLabel>& labels);

void showTrial(QWidget* parent, const LlmTrial& trial);

} // namespace crivo::ui
