#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "core/formats/records.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// The choices about how to read a file, apart from what each column is for.
class ReadingOptions : public QWidget {
    Q_OBJECT

public:
    /// `more` goes at the end of the first row.
    explicit ReadingOptions(QWidget* more);

    /// With no columns named.
    formats::ReadOptions options() const;

    /// Offers a workbook's sheets, unless it has them already.
    void offerSheets(const std::vector<std::string>& names);
    /// Call it when another file is chosen.
    void forgetSheets() { refill(sheet_, {}); }

    /// If one of these choices is the remedy, gives it the focus and returns what to do with it. Otherwise empty.
    QString pointTo(Remedy remedy);

signals:
    void changed();

private:
    QComboBox* sheet_ = comboBox("sheet", tr("Sheet"));
    QComboBox* encoding_ = comboBox("encoding", tr("Encoding"));
    QComboBox* dates_ = comboBox("dates", tr("Dates"));
    QCheckBox* header_ = named("header", new QCheckBox(tr("First row names the columns")));
    QCheckBox* html_ = named("html", new QCheckBox(tr("Turn HTML into text")));
    QCheckBox* numberedVotes_ = named("numberedVotes", new QCheckBox(tr("Lists are votes")));
    QLineEdit* labelsFile_ = named("labelsFile", new QLineEdit);
};

} // namespace crivo::ui
