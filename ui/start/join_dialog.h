#pragma once

#include <QDialog>

#include "ui/sharing/place_field.h"
#include "ui/widgets/banner.h"

namespace crivo::ui {

/// Makes a member's own copy of a team's project. The dialog is accepted once the copy exists.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    explicit JoinDialog(QWidget* parent);

    QString path() const;
    void accept() override;

private:
    void fitToPlace();
    void browse();

    Banner* banner_ = new Banner("joinProblem");
    PlaceField* place_ = new PlaceField(true);
    QLineEdit* name_ = named("name", new QLineEdit);
    QWidget* nameRow_;
    QLineEdit* path_ = named("path", new QLineEdit);
};

} // namespace crivo::ui
