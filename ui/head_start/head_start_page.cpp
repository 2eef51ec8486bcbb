#include "ui/head_start/head_start_page.h"

#include <QFileDialog>
#include <QHeaderView>

#include "core/workflows/pool/choice_dimension.h"
#include "core/workflows/training/tuning.h"
#include "core/workspace/loops.h"
#include "ui/head_start/borrow_wizard.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dimension_box.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<HeadStartPage>(Section::Models, 50, "headStart", Audience::Leads, Placement::More);

QString score(std::optional<double> value) {
    return value ? decimal(*value) : "–";
}

/// Shows the progress of tuning or of other work that holds it up, with a way to cancel it, and why such work failed.
QWidget* trainerStatus(DeepLoop& loop) {
    QLabel* doing = named("trainerStatus", paragraph({}));
    QPushButton* cancel = button("cancelTuning", HeadStartPage::tr("Cancel"), [&loop] { loop.cancel(); });
    QHBoxLayout* line = row({doing, cancel});
    line->setStretch(0, 1);
    QWidget* status = boxed(line);
    const auto show = [=, &loop] {
        const QString words = loop.busy() ? loop.summary() : loop.failure();
        doing->setText(words.left(1).toUpper() + words.mid(1));
        cancel->setHidden(!loop.busy());
        status->setHidden(words.isEmpty());
    };
    QObject::connect(&loop, &DeepLoop::progressed, status, show);
    QObject::connect(&loop, &DeepLoop::turned, status, show);
    QMetaObject::invokeMethod(status, show, Qt::QueuedConnection); // Once it has a parent.
    status->hide();
    return status;
}

} // namespace

HeadStartPage::HeadStartPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Project::Topic::Documents | Project::Topic::Scheme) {
    header()->addWidget(dimension_);
    trials_->setSelectionMode(QAbstractItemView::NoSelection);
    trials_->setAccessibleName(tr("What helps"));
    auto* top = row({buildCorpora(), buildSwitches()}, 14);
    top->setStretch(0, 2);
    top->setStretch(1, 1);
    auto* results = column({label(tr("What helps"), "heading"), basis_, trials_, Stretch()}, 6);
    results->setStretch(2, 100);
    body()->addLayout(top);
    body()->addWidget(trainerStatus(workspace.loops().deep));
    body()->addLayout(results, 1);

    connect(dimension_, &QComboBox::currentIndexChanged, this, &HeadStartPage::invalidate);
    connect(&workspace.loop(), &FastLoop::advanced, this, &HeadStartPage::invalidate);
    connect(&workspace.loops().deep, &DeepLoop::turned, this, &HeadStartPage::invalidate);
    connect(&workspace.loops().deep, &DeepLoop::tuned, this, [this](const QString& words) { banner()->inform(words); });
}

QWidget* HeadStartPage::buildCorpora() {
    corpusTable_->setAccessibleName(tr("Borrowed corpora"));
    corpusTable_->setFixedHeight(4 * corpusTable_->verticalHeader()->defaultSectionSize() + 8);
    QPushButton* add = button("borrow", tr("Borrow a corpus…"), [this] { borrowCorpus(); }, "primary");
    setFocusProxy(add);
    auto* layout = column({label(tr("Borrowed corpora"), "heading"), corpusTable_, corpusAdvice_, Stretch(),
                           row({add, tune_, Stretch(), reweigh_, remove_})},
                          10);
    return card(layout);
}

QWidget* HeadStartPage::buildSwitches() {
    auto* layout = column({label(tr("Extra training data to try"), "heading")}, 8);
    for (const AidEntry& entry : aidTable()) {
        QCheckBox* box = switches_[entry.aid] = named(qt(entry.name), new QCheckBox(entry.title));
        box->setToolTip(plainTip(entry.summary));
        connect(box, &QCheckBox::clicked, this, [this, box, aid = entry.aid](bool on) {
            if (!banner()->attempt([&] { switchAid(project(), me(), aid, on); }))
                box->setChecked(!on);
        });
        layout->addWidget(box);
    }
    auto* synonyms = row({synonyms_, thesaurus_});
    synonyms->setStretch(0, 1);
    layout->addStretch(1);
    layout->addLayout(synonyms);
    return card(layout);
}

void HeadStartPage::refresh() {
    offerDimensions(dimension_, project().scheme());
    const Aids on = aidsOn(project());
    for (const auto& [aid, box] : switches_)
        box->setChecked(on.contains(aid));
    const QString thesaurus = qt(thesaurusName(project()));
    synonyms_->setText(thesaurus.isEmpty() ? tr("Synonyms come from word vectors.")
                                           : tr("Synonyms come from %1.").arg(thesaurus.left(40)));
    thesaurus_->setText(thesaurus.isEmpty() ? tr("Thesaurus…") : tr("Remove"));
    corpora_ = borrowedCorpora(project());
    tune_->setEnabled(!workspace().loops().deep.busy());

    const auto snapshot = workspace().loop().snapshot();
    const auto dimension =
        snapshot ? snapshot->scheme.positionOf(DimensionId{dimension_->currentData().toLongLong()}) : std::nullopt;
    if (dimension && snapshot->aids[*dimension] != judged_) {
        judged_ = snapshot->aids[*dimension];
        transfers_.clear();
        runner().run([posts = snapshot->posts, evaluation = judged_](
                         const Progress& progress) { return transferScores(*posts, *evaluation, progress); },
                     [this](std::vector<TransferScores> found) {
                         transfers_ = std::move(found);
                         showCorpora();
                     });
    }
    showCorpora();
    showTrials();
}

void HeadStartPage::showCorpora() {
    QList<QStringList> rows;
    for (const BorrowedCorpus& corpus : corpora_) {
        const auto found = std::ranges::find(transfers_, corpus.name, &TransferScores::corpus);
        const TransferScores transfer = found == transfers_.end() ? TransferScores{} : *found;
        rows.append({qt(corpus.name), QLocale().toString(corpus.posts), QLocale().toString(corpus.weight),
                     score(transfer.inDomain), score(transfer.crossDomain)});
    }
    fill(corpusTable_, {tr("Corpus"), tr("Posts"), tr("Weight"), tr("In-domain"), tr("Cross-domain")}, rows);
    for (int index = 0; index < rows.size(); ++index)
        corpusTable_->item(index, 0)->setToolTip(plainTip(tr("From %1").arg(qt(corpora_[index].origin))));
    corpusTable_->selectRow(std::max(0, corpusTable_->currentRow()));
    for (QWidget* part : std::initializer_list<QWidget*>{corpusTable_, tune_, reweigh_, remove_})
        part->setVisible(!rows.isEmpty());
    corpusAdvice_->setText(
        rows.isEmpty()
            ? tr("The first few hundred labels cost the most. With a labelled file or another project, the model "
                 "starts from what others have already labelled.\n\nBorrowed posts are used only for training. They "
                 "never reach the queue, agreement, prevalence or gold.")
            : tr("Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and "
                 "cross-domain on your labels."));
}

void HeadStartPage::showTrials() {
    QList<QStringList> rows;
    for (const AidEvaluation::Entry& entry :
         judged_ ? std::span(judged_->entries) : std::span<const AidEvaluation::Entry>()) {
        const auto& effect = entry.result.effect;
        const QString title = entryOf(entry.aid).title;
        rows.append({entry.name.empty() ? title : tr("%1: %2").arg(title, qt(entry.name)),
                     QLocale().toString(static_cast<qulonglong>(entry.candidate.augmented.size())),
                     effect ? decimal(effect->without) : score({}), effect ? decimal(effect->with) : score({}),
                     describeResult(entry)});
    }
    fill(trials_, {tr("Aid"), tr("Examples"), tr("F1 without"), tr("F1 with"), tr("Verdict")}, rows);
    trials_->horizontalHeader()->resizeSection(4, 300);
    trials_->setVisible(!rows.isEmpty());
    const Scheme& scheme = project().scheme();
    const bool applies = isChoice(scheme.dimensions[scheme.primary()].kind);
    if (!applies)
        banner()->attempt([&] { requireChoice(scheme, scheme.primary()); });
    basis_->setVisible(applies);
    basis_->setText(judged_ ? judged_->basis() : tr("Measuring…"));
}

void HeadStartPage::borrowCorpus() {
    const QString path = chooseFileOfPosts(this, Use::Borrow);
    if (path.isEmpty())
        return;
    banner()->attempt([&] {
        if (BorrowWizard wizard(this, workspace(), path); wizard.exec() == QDialog::Accepted)
            banner()->inform(wizard.summary().lines().join('\n'));
    });
}

void HeadStartPage::tune() {
    const auto check = [](Project& lent, const Progress&) { requireReadyToTune(lent); };
    if (banner()->attempt([&] { workspace().lend(this, tr("Counting the labels"), check); }) &&
        confirm(this, tr("Tune the encoder"),
                tr("The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on "
                   "labelling. The result is kept only if it predicts your own labels no worse."),
                tr("Tune")))
        workspace().loops().deep.tune();
}

void HeadStartPage::reweigh() {
    const BorrowedCorpus corpus = selected();
    const auto typed =
        askText(this, tr("Weight"), tr("How much should “%1” count? The usual weight is 1.").arg(qt(corpus.name)),
                QLocale().toString(corpus.weight));
    if (typed)
        banner()->attempt([&] { reweighBorrowed(project(), me(), corpus.name, QLocale().toDouble(*typed)); });
}

void HeadStartPage::remove() {
    const std::string name = selected().name;
    if (confirm(this, tr("Remove the corpus?"), tr("The models will no longer learn from “%1”.").arg(qt(name)),
                tr("Remove")))
        banner()->attempt([&] { removeBorrowed(project(), me(), name); });
}

void HeadStartPage::changeThesaurus() {
    const bool has = !thesaurusName(project()).empty();
    const QString path = has ? QString()
                             : QFileDialog::getOpenFileName(this, tr("Choose a thesaurus"), {},
                                                            tr("Thesauri (*.dat *.txt *.csv *.tsv)"));
    if (has || !path.isEmpty())
        banner()->attempt([&] {
            workspace().lend(this, tr("Reading the thesaurus"), [&, author = me()](Project& lent, const Progress&) {
                chooseThesaurus(lent, author, path);
            });
        });
}

} // namespace crivo::ui
