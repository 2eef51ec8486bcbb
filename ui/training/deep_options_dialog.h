#pragma once

#include <QDialog>
#include <QLineEdit>

#include "core/workflows/training/deep_settings.h"
#include "ui/widgets/banner.h"

namespace crivo::ui {

/// A field for each of deepOptions().
class DeepOptionsDialog : public QDialog {
    Q_OBJECT

public:
    DeepOptionsDialog(QWidget* parent, const ml::DeepSettings& options);

    /// The options as they were when the dialog was accepted.
    const ml::DeepSettings& options() const { return options_; }

    void accept() override;

private:
    /// Values go in and out in the form that DeepOption::parse() reads.
    struct Field {
        QWidget* widget = nullptr;
        std::function<QString()> text;
        std::function<void(const QString&)> setText;
    };

    static Field fieldFor(const DeepOption& option);
    void present(const ml::DeepSettings& options);

    ml::DeepSettings options_;
    std::vector<Field> fields_;
    QLineEdit* vectors_ = named("vectors", new QLineEdit);
    Banner* problem_ = new Banner("problem");
};

} // namespace crivo::ui
