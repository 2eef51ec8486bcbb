#pragma once

#include <QCheckBox>
#include <QMenu>

#include "core/project/agreement.h"
#include "ui/page.h"

namespace crivo::ui {

class AgreementPage : public Page {
    Q_OBJECT

public:
    explicit AgreementPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void listPeople();
    void showResults(const std::vector<DimensionAgreement>& dimensions);

    std::set<MemberId> leftOut_;
    QCheckBox* assisted_ = named("assisted", new QCheckBox(tr("Include answers given with a suggestion")));
    QPushButton* people_ = named("people", new QPushButton);
    QMenu* peopleMenu_ = new QMenu(this);
    QVBoxLayout* cards_ = column({}, 14);
};

} // namespace crivo::ui
