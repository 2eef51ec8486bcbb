#pragma once

#include <QWizard>

#include "ui/import/file_step.h"

namespace crivo::ui {

/// A wizard that reads a file. It stays open if a step fails, and says why on the page that can settle it.
class StepWizard : public QWizard {
    Q_OBJECT

public:
    bool validateCurrentPage() final;

protected:
    explicit StepWizard(QWidget* parent);

    /// Their ids are their positions. The first is a FileStep.
    void addSteps(std::initializer_list<QWizardPage*> steps);

    /// If the present step is complete, runs `work`, and shows any failure. Returns whether it succeeded.
    bool attempt(const std::function<void()>& work);

    /// These prepare the next step, and do the work after the last. They may throw.
    virtual void advance() = 0;
    virtual void finish() = 0;
};

} // namespace crivo::ui
