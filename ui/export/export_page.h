#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>

#include "core/project/export.h"
#include "ui/page.h"

namespace crivo::ui {

class ExportPage : public Page {
    Q_OBJECT

public:
    explicit ExportPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* buildKinds();
    QWidget* buildDestination();
    const ExportKind& kind() const;
    void proposeName();
    void browse();
    void write();
    void showCounts(const std::vector<GoldCount>& counts);

    QButtonGroup* kinds_ = new QButtonGroup(this);
    QComboBox* format_ = comboBox("format", tr("Format"));
    QCheckBox* exact_ = named("exact", new QCheckBox(tr("Leave every cell exactly as it is")));
    QLineEdit* path_ = named("path", new QLineEdit);
    QTableWidget* counts_ = table("counts");
};

} // namespace crivo::ui
