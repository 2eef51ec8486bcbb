#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

#include "core/workflows/phases/designs.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// The controls for who reads each post of a phase, and a button for each of the usual designs with its hours.
class DesignForm : public QObject {
    Q_OBJECT

public:
    DesignForm(QObject* parent, const Project& project, const PhasePlan& plan);

    void addRowsTo(QFormLayout* form);
    QWidget* designs() const { return designs_; }

    /// Offers only what this many annotators can do. Sends no signal.
    void setPeople(std::size_t people);

    /// Writes the design into a plan that has its annotators.
    void apply(PhasePlan& plan) const;

    void showDesigns(const std::vector<Design>& designs, const PhasePlan& plan);

signals:
    void edited();

private:
    void choose(const Design& design);

    std::size_t people_ = 0;
    int wanted_; ///< The readers that were last chosen, or 0 for everyone. It outlasts a change of annotators.
    QSpinBox* overlap_ = named("overlap", new QSpinBox);
    QComboBox* readers_ = comboBox("readers", tr("Readers for each of those posts"));
    QCheckBox* extra_ = named("extraReader", new QCheckBox(tr("One more reader where they disagree")));
    QListWidget* groups_ = named("groups", new QListWidget);
    QGridLayout* buttons_ = new QGridLayout;
    QWidget* designs_;
};

} // namespace crivo::ui
