#pragma once

#include "core/scheme/scheme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// Edits the labels of one dimension of a draft, in place.
class LabelsEditor : public QWidget {
    Q_OBJECT

public:
    LabelsEditor();

    /// The dimension must stay alive until the next call.
    void edit(Dimension& dimension);

signals:
    void changed();

private:
    enum Column { Name, Key, Target, Retired, Guideline };

    void showLabels(int selected);
    void take(const QTableWidgetItem* item);
    void rearranged(int selected);
    void add();
    void remove();
    void move(int step);
    void merge();

    Dimension* dimension_ = nullptr;
    QTableWidget* table_ = named("labels", new QTableWidget);
};

} // namespace crivo::ui
