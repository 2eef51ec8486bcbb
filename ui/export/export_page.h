#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include "core/workflows/export/export.h"
#include "core/workflows/export/gold_rows.h"
#include "ui/page.h"

namespace crivo::ui {

class ExportPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Export"); }

    explicit ExportPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* buildKinds();
    QWidget* buildDestination();
    QWidget* buildGold();
    const ExportKind& kind() const;
    ExportOptions options() const;
    void enableOptions();
    void saveRule();
    void proposeName();
    void browse();
    static QString tablePatterns();
    /// Asks, if there are any such files.
    bool mayReplace(const QStringList& existing);
    void write();
    void predict();
    void showCounts(const std::vector<GoldCount>& counts);

    QButtonGroup* kinds_ = new QButtonGroup(this);
    QComboBox* format_ = comboBox("format", tr("Format"));
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QCheckBox* exact_ = named("exact", new QCheckBox(tr("Leave every cell exactly as it is")));
    QCheckBox* pseudonyms_ = named("pseudonyms", new QCheckBox(tr("Replace names with pseudonyms")));
    QCheckBox* idsOnly_ = named("idsOnly", new QCheckBox(tr("Leave out the text, and give ids only")));
    QCheckBox* modelLabels_ = named("modelLabels", new QCheckBox(tr("Add machine labels, marked as such")));
    QCheckBox* voteShares_ = named("voteShares", new QCheckBox(tr("Add each label's share of the votes")));
    QCheckBox* bio_ = named("bio", new QCheckBox(tr("Add tokens and BIO tags for the spans")));
    QCheckBox* split_ = named("split", new QCheckBox(tr("Split, holding out")));
    QSpinBox* validation_ = named("validation", new QSpinBox);
    QSpinBox* test_ = named("test", new QSpinBox);
    QComboBox* rule_ = comboBox("rule", tr("Gold rule"));
    QLabel* ruleDescription_ = paragraph({}, "muted");
    QLineEdit* path_ = named("path", new QLineEdit);
    QTableWidget* counts_ = table("counts");
};

} // namespace crivo::ui
