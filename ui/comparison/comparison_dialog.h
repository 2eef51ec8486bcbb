#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

#include "core/workflows/comparison/comparison.h"
#include "ui/widgets/banner.h"

namespace crivo::ui {

/// Asks what to compare, and how.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog starts from `plan`, which must name its dimension.
    ComparisonDialog(QWidget* parent, const Project& project, ComparisonPlan plan);

    const ComparisonPlan& plan() const { return plan_; }
    void accept() override;

private:
    QLayout* methodsPane();
    QLayout* protocolPane(const Project& project);
    QLayout* sourcesPane(const Project& project);
    void combineChecked();

    // Fields that keep a part of the plan up to date.
    QSpinBox* number(const QString& name, int least, int most, int value, const std::function<void(int)>& set);
    QComboBox* oneOf(const QString& name, const QString& all, const std::vector<std::string>& choices,
                     std::vector<std::string>& chosen);
    QWidget* tick(const QString& name, const QString& text, bool& value);
    QLineEdit* line(const QString& name, const QString& hint, QString& value);

    ComparisonPlan plan_;
    std::size_t dimension_;
    std::vector<ml::PipelineStep> additions_;
    std::vector<std::string> tagColumn_;
    QListWidget* methodList_ = named("methodList", new QListWidget);
    QListWidget* additionList_ = named("additionList", new QListWidget);
    QLineEdit* names_ = named("names", new QLineEdit);
    Banner* problem_ = new Banner("problem");
};

} // namespace crivo::ui
