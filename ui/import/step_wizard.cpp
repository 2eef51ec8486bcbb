#include "ui/import/step_wizard.h"

#include <QStyle>

namespace crivo::ui {

StepWizard::StepWizard(QWidget* parent) : QWizard(parent) {
    setWizardStyle(QWizard::ClassicStyle);
    setOptions(QWizard::NoBackButtonOnStartPage | QWizard::CancelButtonOnLeft);
    setButtonText(BackButton, tr("Back"));
    setButtonText(NextButton, tr("Next"));
    for (const WizardButton which : {NextButton, FinishButton}) {
        withRole("primary", button(which));
        style()->polish(button(which));
    }
    resize(940, 620);
}

void StepWizard::addSteps(std::initializer_list<QWizardPage*> steps) {
    for (QWizardPage* step : steps) {
        addPage(step);
        step->layout()->setContentsMargins(12, 6, 12, 0);
    }
}

bool StepWizard::validateCurrentPage() {
    return attempt([this] { nextId() == -1 ? finish() : advance(); });
}

bool StepWizard::attempt(const std::function<void()>& work) {
    bool passed = false;
    const auto step = [&] {
        try {
            work();
            passed = true;
        } catch (const FixableError& error) {
            if (!dynamic_cast<const formats::ReadError*>(&error) && error.remedy() != Remedy::NumberedVotes)
                throw;
            while (currentId() != startId())
                back();
            findChild<FileStep*>()->askToSettle(error);
        }
    };
    if (currentPage()->isComplete())
        currentPage()->findChild<Banner*>()->attempt(step);
    return passed;
}

} // namespace crivo::ui
