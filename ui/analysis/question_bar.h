#pragma once

#include <QCheckBox>
#include <QDateEdit>
#include <QMenu>

#include "core/workflows/analysis/regress.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// What the Analysis page is asked.
struct ResearchQuestion {
    enum class Kind { Groups, Trend, Regression };

    Kind kind = Kind::Groups;
    RegressionOptions regression;
    std::string chartBy; ///< The column whose groups' shares are charted, if any.
};

/// The controls that make a ResearchQuestion. It shows only those that the chosen kind needs.
class QuestionBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QuestionBar)

public:
    /// `changed` is called when the person changes the question.
    explicit QuestionBar(std::function<void()> changed);

    /// Lists the project's labels and columns, and keeps what was chosen.
    void offer(const Project& project);

    /// Lists the groups that the others can be compared with.
    void offerGroups(const std::vector<std::string>& groups);

    ResearchQuestion question() const;

private:
    ResearchQuestion::Kind kind() const { return static_cast<ResearchQuestion::Kind>(kind_->currentIndex()); }
    QStringList tickedColumns() const;
    void offerColumns(const Project& project);
    void change();
    void showControls();

    std::function<void()> changed_;
    QComboBox* kind_ = comboBox("question", tr("Question"));
    QComboBox* label_ = comboBox("outcome", tr("Label"));
    QComboBox* clustering_ = comboBox("clustering", tr("Clustering"));
    QCheckBox* inPool_ = named("analyseInPool", new QCheckBox(tr("In the pool")));

    QComboBox* column_ = comboBox("groupColumn", tr("Column"));
    QComboBox* reference_ = comboBox("reference", tr("Group to compare with"));

    QComboBox* period_ = comboBox("period", tr("Period"));
    QCheckBox* hasEvent_ = named("hasEvent", new QCheckBox(tr("Before and after")));
    QDateEdit* event_ = named("event", new QDateEdit(QDate::currentDate()));

    QPushButton* columnsButton_ = named("columns", new QPushButton);
    QMenu* columns_ = new QMenu(this);
    QComboBox* link_ = comboBox("link", tr("Kind of regression"));
};

} // namespace crivo::ui
