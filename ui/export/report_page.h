#pragma once

#include <QCheckBox>
#include <QTextEdit>

#include "core/workflows/export/report.h"
#include "ui/page.h"

namespace crivo::ui {

/// Shows the data report, and saves it as HTML or PDF.
class ReportPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Report"); }

    explicit ReportPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void copyMethods();
    void save(const QString& suffix);

    QCheckBox* names_ = named("names", new QCheckBox(tr("Name the annotators")));
    QTextEdit* preview_ = named("preview", new QTextEdit);
};

} // namespace crivo::ui
