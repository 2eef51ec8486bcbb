#pragma once

#include <QCheckBox>
#include <QMenu>

#include "core/workflows/agreement/reliability_data.h"
#include "ui/page.h"

namespace crivo::ui {

/// The selection that the agreement pages share. It is a workspace service, so it is kept when the user changes page.
class Basis : public QObject {
    Q_OBJECT

public:
    explicit Basis(Workspace& workspace);

    AgreementOptions options;
    AgreementQuestion question;

signals:
    /// Emitted by the code that changed the selection.
    void changed();
};

/// Chooses whose answers count, from which phase, and whether they must be blind.
class BasisBar : public QWidget {
    Q_OBJECT

public:
    explicit BasisBar(Workspace& workspace);

    /// Updates the controls from the current Basis.
    void follow();

private:
    void listPeople();
    void choosePeople(std::set<MemberId> people);

    const Project& project_;
    Basis& basis_;
    QCheckBox* assisted_ = named("assisted", new QCheckBox(tr("Include answers given with a suggestion")));
    QComboBox* phase_ = comboBox("phase", tr("Phase"));
    QPushButton* people_ = named("people", new QPushButton);
    QMenu* peopleMenu_ = new QMenu(this);
};

QString estimateOf(const stats::Alpha& alpha);
QString intervalOf(const stats::Alpha& alpha);

} // namespace crivo::ui
