#pragma once

#include "core/workflows/agreement/agreement.h"
#include "ui/agreement/basis_bar.h"

namespace crivo::ui {

/// Alpha for every dimension and label.
class AgreementPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Agreement"); }

    explicit AgreementPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showResults(const std::vector<DimensionAgreement>& dimensions);
    QWidget* cardOf(const DimensionAgreement& dimension);
    QLayout* buttonsFor(const Agreement& agreement);

    Basis& basis_;
    BasisBar* bar_;
    QVBoxLayout* cards_ = column({}, 14);
    JobRunner lister_;
};

} // namespace crivo::ui
