#pragma once

#include <QCheckBox>

#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/head_start.h"
#include "ui/page.h"

namespace crivo::ui {

/// The borrowed corpora and the other aids, and what each does for the filter.
class HeadStartPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Head start"); }

    explicit HeadStartPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* buildCorpora();
    QWidget* buildSwitches();
    void showCorpora();
    void showTrials();
    void borrowCorpus();
    void tune();
    void reweigh();
    void remove();
    void changeThesaurus();
    const BorrowedCorpus& selected() const { return corpora_[std::max(0, corpusTable_->currentRow())]; }

    std::vector<BorrowedCorpus> corpora_;
    std::shared_ptr<const AidEvaluation> judged_;
    std::vector<TransferScores> transfers_;
    std::map<Aid, QCheckBox*> switches_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QTableWidget* corpusTable_ = table("corpora");
    QLabel* corpusAdvice_ = paragraph({}, "muted");
    QPushButton* tune_ = button("tune", tr("Tune the encoder…"), [this] { tune(); });
    QPushButton* reweigh_ = button("reweigh", tr("Weight…"), [this] { reweigh(); });
    QPushButton* remove_ = button("remove", tr("Remove"), [this] { remove(); });
    QLabel* synonyms_ = named("synonyms", paragraph({}, "muted"));
    QPushButton* thesaurus_ = button("thesaurus", {}, [this] { changeThesaurus(); });
    QTableWidget* trials_ = table("trials");
    QLabel* basis_ = named("basis", paragraph({}, "muted"));
};

} // namespace crivo::ui
