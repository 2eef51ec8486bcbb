#include "ui/training/ensemble_page.h"

#include <QHeaderView>

#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/queue.h"
#include "ui/page_table.h"
#include "ui/training/deep_options_dialog.h"
#include "ui/widgets/dimension_box.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<EnsemblePage>(Section::Models, 20, "ensemble", Audience::Leads, Placement::More);

void stress(QTableWidget* table, int line, int cell) {
    QFont strong = table->font();
    strong.setBold(true);
    table->item(line, cell)->setFont(strong);
}

void fitRows(QTableWidget* table) {
    const int scrollBar = table->columnCount() > 5 ? 14 : 0;
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() + table->rowCount() * table->rowHeight(0) +
                          scrollBar + 4);
}

} // namespace

// Every change that it shows also turns the fast loop.
EnsemblePage::EnsemblePage(Workspace& workspace)
    : Page(workspace, pageTitle(), {}),
      loop_(workspace.loops().deep),
      train_(button(
          "train", tr("Train"), [this] { loop_.train(); }, "primary")),
      encoder_(new EncoderBar(workspace, *banner())),
      use_(button("useDeep", tr("Use this model"), [this] { use(shown_.id); })),
      retire_(button("retire", tr("Use the filter alone"), [this] { use({}); })) {
    header()->addWidget(dimension_);
    header()->addWidget(button("options", tr("Options…"), [this] { editOptions(); }));
    header()->addWidget(train_);
    auto* empty = new EmptyState("models");
    empty->setText(tr("No deep model yet"), tr("Train one once you have a few hundred labels. It takes some minutes, "
                                               "and you can go on labelling meanwhile."));
    stack_->addWidget(empty);
    stack_->addWidget(buildResults());
    body()->addWidget(failure_);
    body()->addWidget(encoder_);
    body()->addWidget(stack_, 1);
    setFocusProxy(train_);

    connect(dimension_, &QComboBox::currentIndexChanged, this, &EnsemblePage::invalidate);
    connect(model_, &QComboBox::currentIndexChanged, this, &EnsemblePage::invalidate);
    connect(&workspace.loop(), &FastLoop::advanced, this, &EnsemblePage::invalidate);
    connect(&loop_, &DeepLoop::turned, this, &EnsemblePage::invalidate);
    onOpen(confusion_, [this](int line, int cell) { openCell(line, cell - 1); });
}

QWidget* EnsemblePage::buildResults() {
    scores_->setSelectionMode(QAbstractItemView::NoSelection);
    confusion_->setSelectionBehavior(QAbstractItemView::SelectItems);
    model_->setMaximumWidth(QWIDGETSIZE_MAX);
    QHBoxLayout* tables = row({column({label(tr("Members compared, by macro-F1"), "heading"), scores_, Stretch()}),
                               column({label(tr("What the ensemble confuses"), "heading"), confusion_,
                                       paragraph(tr("Click a cell to see its posts."), "muted"), Stretch()})},
                              20);
    tables->setStretch(0, 1);
    tables->setStretch(1, 1);
    tables_ = boxed(tables);
    return scrolling(column({row({model_, Stretch(), retire_, use_}), verdict_, tables_, notes_, Stretch()}, 12));
}

void EnsemblePage::refresh() {
    offerDimensions(dimension_, project().scheme(), hasModel);
    encoder_->refresh();
    train_->setEnabled(!loop_.busy());
    loop_.failure().isEmpty() ? failure_->dismiss() : failure_->complain(loop_.failure());
    listModels();
    if (models_.empty())
        return;

    Shown wanted{.id = model_->currentData().toString().toStdString(),
                 .dimension = project().scheme().dimensions[chosenDimension(dimension_, project().scheme())]};
    workspace().read(
        runner(),
        [wanted](const Project& project, const Progress&) {
            Shown shown = wanted;
            const auto reading = DeepPredictions::load(project, shown.id);
            shown.damaged = !reading;
            if (reading)
                shown.confusion = reading->confusion(shown.dimension);
            return shown;
        },
        [this](Shown shown) { showModel(std::move(shown)); });
}

void EnsemblePage::listModels() {
    const std::size_t known = models_.size();
    models_ = deepModels(project());
    QList<std::pair<QString, QVariant>> items;
    for (const DeepModel& model : models_) {
        const QString title = tr("Model %L1 · %2 · %L3 labels")
                                  .arg(items.size() + 1)
                                  .arg(moment(QDateTime::fromMSecsSinceEpoch(model.time)))
                                  .arg(model.examples());
        items.prepend({isDeepModelInUse(project(), model.id) ? tr("%1 · in use").arg(title) : title, qt(model.id)});
    }
    if (const QSignalBlocker quiet(model_); models_.size() != known)
        model_->clear(); // So that the newest is selected.
    refill(model_, items);
    stack_->setCurrentIndex(models_.empty() ? 0 : 1);
    retire_->setVisible(!deepModelInUse(project()).empty() || !deepTaggersInUse(project()).empty());
}

void EnsemblePage::showModel(Shown shown) {
    shown_ = std::move(shown);
    const auto model = std::ranges::find(models_, shown_.id, &DeepModel::id);
    if (model == models_.end())
        return;
    const bool helps = !model->parts.empty() ||
                       std::ranges::any_of(model->taggers, &ml::TaggerTest::deepIsBetter, &DeepModel::Tagger::test);
    const std::string inUse = model->parts.empty() ? deepTaggersInUse(project()) : deepModelInUse(project());
    use_->setEnabled(!shown_.damaged && helps && shown_.id != inUse);
    const DeepModel::Tagger* tagger = model->tagger(shown_.dimension.id);
    const QString summary = tagger ? tagger->summary() : model->promotionSummary();
    verdict_->setText(shown_.damaged ? tr("This model is damaged, and the suggestions do without it. Train again.")
                                     : summary);

    QStringList notes;
    const DeepModel::Part* part = model->part(shown_.dimension.id);
    tables_->setVisible(part != nullptr);
    if (part) {
        showScores(*model, *part);
        showConfusion();
        notes << part->basis() << part->selfTraining();
    }
    std::ranges::transform(model->notices, std::back_inserter(notes), qt);
    notes_->setText(notes.join(' '));
}

void EnsemblePage::showScores(const DeepModel& model, const DeepModel::Part& part) {
    QStringList header{tr("Member"), tr("Weight")};
    QList<QStringList> rows;
    for (std::size_t member = 0; member < model.members.size(); ++member)
        rows.append({qt(model.members[member]), decimal(part.weights[member])});
    rows.append({{tr("Together"), ""}, {tr("Pseudo-labels"), ""}});
    for (std::size_t number = 0; number < part.rounds.size(); ++number) {
        const DeepModel::Round& round = part.rounds[number];
        header << (number == 0 ? tr("Labels only") : tr("Round %L1").arg(number));
        auto line = rows.begin();
        for (const ml::Metrics& member : round.members)
            *line++ << decimal(member.macroF1, 3);
        *line++ << decimal(round.combined.macroF1, 3);
        *line << decimal(round.pseudoLabels, 0);
    }
    fill(scores_, header, rows);
    scores_->horizontalHeader()->setSectionResizeMode(
        0, header.size() > 4 ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    for (const int cell : {0, static_cast<int>(part.kept) + 2})
        stress(scores_, static_cast<int>(model.members.size()), cell);
    fitRows(scores_);
}

QString EnsemblePage::labelAt(int position) const {
    return position < std::ssize(shown_.dimension.labels) ? qt(shown_.dimension.labels[position].name) : tr("none");
}

void EnsemblePage::showConfusion() {
    QStringList header{tr("Gold ↓  Predicted →")};
    QList<QStringList> rows;
    for (const auto& line : shown_.confusion) {
        header << labelAt(static_cast<int>(rows.size()));
        rows.append({header.back()});
        for (const std::vector<PostKey>& cell : line)
            rows.back() << QLocale().toString(cell.size());
    }
    fill(confusion_, header, rows);
    confusion_->horizontalHeader()->setSectionResizeMode(
        0, header.size() > 4 ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    for (int line = 0; line < rows.size(); ++line)
        stress(confusion_, line, line + 1);
    fitRows(confusion_);
}

void EnsemblePage::openCell(int truth, int predicted) {
    if (predicted < 0 || shown_.confusion[truth][predicted].empty())
        return;
    const std::vector<PostKey> posts = shown_.confusion[truth][predicted];
    // The caption gives their gold away.
    if (banner()->attempt([&] { recordExposure(project(), me(), posts); }))
        emit workspace().postsRequested(tr("Posts whose gold is “%1”, and for which the ensemble predicted “%2”.")
                                            .arg(labelAt(truth), labelAt(predicted)),
                                        posts);
}

void EnsemblePage::editOptions() {
    DeepOptionsDialog dialog(this, deepSettings(project()));
    if (dialog.exec() == QDialog::Accepted)
        banner()->attempt([&] { changeDeepSettings(project(), me(), dialog.options()); });
}

void EnsemblePage::use(const std::string& id) {
    banner()->attempt([&] { useDeepModel(project(), me(), id); });
    invalidate();
}

} // namespace crivo::ui
