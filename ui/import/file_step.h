#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QWizardPage>

#include "core/workflows/import/import.h"
#include "ui/widgets/banner.h"

namespace crivo::ui {

/// What a file is read for. A borrowed one needs labels, and has no use for ids or annotators.
enum class Use { Import, Borrow };

/// Choosing a file, and seeing how it will be read: a preview, with each column's part guessed.
class FileStep : public QWizardPage {
    Q_OBJECT

public:
    explicit FileStep(Use use = Use::Import);

    void setPath(const QString& path);
    QString path() const { return path_->text().trimmed(); }

    /// Each column of labels stands for a dimension of its own name, until the labels step says otherwise.
    ImportOptions options() const;

    /// Says what is wrong with the file, and points at the choice that settles it.
    void askToSettle(const formats::ReadError& error);

    bool mayHaveLabels() const;
    bool isComplete() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    formats::ReadOptions howToRead() const;
    void browse();
    void readPreview();
    void advise();
    void showPreview();
    void assign(int column);

    Use use_;
    formats::Preview preview_;
    std::vector<QComboBox*> parts_; ///< For each column.
    QLineEdit* path_ = named("file", new QLineEdit);
    Banner* banner_ = new Banner("fileProblem");
    QTableWidget* table_ = table("preview");
    QComboBox* sheet_ = comboBox("sheet", tr("Sheet"));
    QComboBox* encoding_ = comboBox("encoding", tr("Encoding"));
    QComboBox* dates_ = comboBox("dates", tr("Dates"));
    QCheckBox* header_ = named("header", new QCheckBox(tr("First row names the columns")));
    QLineEdit* prefix_ = named("prefix", new QLineEdit);
};

/// The local file being dragged, or an empty string.
QString draggedFile(const QDropEvent& event);

/// Asks for a file of posts. Empty if the person cancels.
QString chooseFileOfPosts(QWidget* parent, Use use = Use::Import);

} // namespace crivo::ui
