#pragma once

#include <QListWidget>

#include "ui/page.h"
#include "ui/schemes/dimension_editor.h"

namespace crivo::ui {

/// Edits a draft of the scheme, and sends posts back to the queue after a change.
class SchemePage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Scheme"); }

    explicit SchemePage(Workspace& workspace);

    bool leave() override;

protected:
    void refresh() override;

private:
    QLayout* buildList();
    bool edited() const { return draft_ != saved_; }
    void reload();
    void listDimensions(int selected);
    void select();
    void noteEdit();
    void offerToSendBack();
    void add();
    void remove();
    void move(int step);
    bool save();

    Scheme saved_;
    Scheme draft_;
    QListWidget* dimensions_ = named("dimensions", new QListWidget);
    DimensionEditor* editor_ = new DimensionEditor;
    Banner* outdated_ = new Banner("outdated");
    QPushButton* discard_;
    QPushButton* save_;
};

} // namespace crivo::ui
