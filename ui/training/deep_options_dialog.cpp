#include "ui/training/deep_options_dialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>

namespace crivo::ui {

DeepOptionsDialog::DeepOptionsDialog(QWidget* parent, const ml::DeepSettings& options)
    : QDialog(parent), options_(options) {
    setWindowTitle(tr("Options of the ensemble"));
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(20);
    form->setVerticalSpacing(10);
    for (const DeepOption& option : deepOptions()) {
        QWidget* widget = named(option.name, fields_.emplace_back(fieldFor(option)).widget);
        widget->setAccessibleName(option.title());
        form->addRow(label(option.title()), widget);
    }
    const QString vectors = tr("GloVe or fastText file for the CNN");
    const auto browse = [this, vectors] {
        if (const QString file = QFileDialog::getOpenFileName(this, vectors); !file.isEmpty())
            vectors_->setText(file);
    };
    vectors_->setPlaceholderText(tr("Trained on the posts"));
    vectors_->setAccessibleName(vectors);
    form->addRow(label(vectors), row({vectors_, button("browse", tr("Browse…"), browse)}));

    QPushButton* save = button("save", tr("Save"), [this] { accept(); }, "primary");
    auto* buttons = row({button("defaults", tr("Restore the defaults"), [this] { present({}); }), Stretch(),
                         button("dismiss", tr("Cancel"), [this] { reject(); }), save});
    setLayout(column({problem_, scrolling(form), buttons}, 14));
    layout()->setContentsMargins(20, 20, 20, 20);
    save->setDefault(true);
    resize(880, 640);
    present(options);
}

DeepOptionsDialog::Field DeepOptionsDialog::fieldFor(const DeepOption& option) {
    if (option.type == DeepOption::Type::Switch) {
        auto* box = new QCheckBox;
        return {box, [box] { return box->isChecked() ? "yes" : "no"; },
                [box](const QString& text) { box->setChecked(text == "yes"); }};
    }
    if (option.type == DeepOption::Type::Choice) {
        auto* box = new QComboBox;
        box->addItems(option.choices);
        box->setFixedWidth(160);
        return {box, [box] { return box->currentText(); }, [box](const QString& text) { box->setCurrentText(text); }};
    }
    if (option.choices.isEmpty()) {
        auto* edit = new QLineEdit;
        if (option.type != DeepOption::Type::Names)
            edit->setFixedWidth(160);
        return {edit, [edit] { return edit->text().trimmed(); }, [edit](const QString& text) { edit->setText(text); }};
    }

    constexpr int perLine = 3;
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 4, 0, 4);
    QList<QCheckBox*> boxes;
    for (int i = 0; i < option.choices.size(); ++i)
        grid->addWidget(boxes.emplace_back(new QCheckBox(option.choices[i])), i / perLine, i % perLine);
    const auto text = [boxes, choices = option.choices] {
        QStringList names;
        for (qsizetype i = 0; i < boxes.size(); ++i)
            if (boxes[i]->isChecked())
                names << choices[i];
        return names.join(',');
    };
    const auto setText = [boxes, choices = option.choices](const QString& names) {
        for (qsizetype i = 0; i < boxes.size(); ++i)
            boxes[i]->setChecked(names.split(',').contains(choices[i]));
    };
    return {boxed(grid), text, setText};
}

void DeepOptionsDialog::present(const ml::DeepSettings& options) {
    for (std::size_t i = 0; const DeepOption& option : deepOptions())
        fields_[i++].setText(option.format(option.get(options)));
    vectors_->setText(QString::fromStdU16String(options.wordVectors.file.u16string()));
}

void DeepOptionsDialog::accept() {
    const auto read = [&] {
        for (std::size_t i = 0; const DeepOption& option : deepOptions())
            option.set(options_, option.parse(fields_[i++].text()));
    };
    options_.wordVectors.file = vectors_->text().toStdU16String();
    if (problem_->attempt(read))
        QDialog::accept();
}

} // namespace crivo::ui
