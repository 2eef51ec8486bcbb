#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "core/workflows/browsing/browse.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// The search box and the filters of the Posts page.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Fills the filters with the project's labels and people that this member may see.
    void offer(const Project& project, const Member& member);

    /// Clears the search and the filters, and sends no signal.
    void reset();

    PostQuery query() const;
    Viewer viewer() const { return {member_, reveal_->isChecked()}; }

signals:
    void changed();

private:
    void enableWhatApplies();

    MemberId member_{};
    bool lead_ = false;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* state_ = comboBox("state", tr("State"));
    QComboBox* label_ = comboBox("label", tr("Label"));
    QComboBox* annotator_ = comboBox("annotator", tr("Annotator"));
    QComboBox* score_ = comboBox("score", tr("Score"));
    QComboBox* order_ = comboBox("order", tr("Order"));
    QCheckBox* reveal_ = new QCheckBox;
};

} // namespace crivo::ui
