#include "ui/head_start/language_model_page.h"

#include <QListWidget>

#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<LanguageModelPage>(Section::Models, 60, "languageModel");

enum Offer { LabelNew, LabelKnown, Backtranslate, Translate };

} // namespace

LanguageModelPage::LanguageModelPage(Workspace& workspace)
    : Page(workspace, tr("Language model"), Project::Topic::Documents | Project::Topic::Posts) {
    annotators_->setAccessibleName(tr("Machine annotators"));
    auto* top = row({buildEndpoint(), buildErrand()}, 14);
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    auto* labels =
        column({row({label(tr("Machine annotators"), "heading"), Stretch(), forget_}),
                paragraph(tr("A model's labels can start the filter, and the Agreement page compares them with "
                             "people's. They never count in people's alpha or in gold."),
                          "muted"),
                annotators_, Stretch()},
               6);
    labels->setStretch(2, 100);
    body()->addLayout(top);
    body()->addLayout(labels, 1);
    setFocusProxy(address_);
    showEndpoint();
    showFields();
}

QWidget* LanguageModelPage::buildEndpoint() {
    address_->setPlaceholderText(tr("Of a llama.cpp, Ollama or vLLM server"));
    model_->setPlaceholderText(tr("As the server knows it"));
    timeout_->setRange(1, 3600);
    timeout_->setSuffix(tr(" s"));
    auto* form = new QFormLayout;
    form->addRow(tr("Address"), address_);
    form->addRow(tr("Model"), model_);
    form->addRow(tr("Time-out"), timeout_);
    off_ = button("off", tr("Switch off"), [this] {
        forgetEndpoint();
        showEndpoint();
    });
    QPushButton* save = button("save", tr("Save"), [this] {
        if (banner()->attempt(
                [&] { chooseEndpoint(address_->text(), model_->text(), std::chrono::seconds(timeout_->value())); }))
            showEndpoint();
    });
    return card(
        column({row({label(tr("Your model"), "heading"), Stretch(), state_}), form,
                paragraph(tr("This is kept in your own settings, and never in the project. If the server wants a key, "
                             "put it in the environment variable %1.")
                              .arg(llm::keyVariable),
                          "muted"),
                Stretch(), row({Stretch(), off_, save})},
               10));
}

QWidget* LanguageModelPage::buildErrand() {
    work_->addItems({tr("Label posts that nobody has labelled"), tr("Label posts that people have labelled"),
                     tr("Back-translate labelled posts"), tr("Translate a borrowed corpus")});
    language_->setPlaceholderText(tr("Such as Portuguese"));
    via_->setPlaceholderText(tr("Such as French"));
    count_->setRange(1, static_cast<int>(mostBorrowed));
    count_->setValue(static_cast<int>(LlmJobRequest().count));
    fields_->addRow(tr("Work"), work_);
    fields_->addRow(tr("Corpus"), corpus_);
    fields_->addRow(tr("Your language"), language_);
    fields_->addRow(tr("Through"), via_);
    fields_->addRow(tr("Posts, at most"), count_);
    connect(work_, &QComboBox::currentIndexChanged, this, &LanguageModelPage::showFields);
    return card(
        column({label(tr("Put it to work"), "heading"), fields_, purpose_, Stretch(), row({Stretch(), send_})}, 10));
}

void LanguageModelPage::showEndpoint() {
    const auto chosen = chosenEndpoint();
    const llm::Endpoint shown = chosen.value_or(llm::Endpoint{});
    address_->setText(shown.address.toString());
    model_->setText(shown.model);
    timeout_->setValue(static_cast<int>(shown.timeout.count() / 1000));
    state_->setText(chosen ? tr("On") : tr("Off"));
    off_->setEnabled(chosen.has_value());
    send_->setEnabled(chosen.has_value());
}

void LanguageModelPage::showFields() {
    const int offer = work_->currentIndex();
    fields_->setRowVisible(corpus_, offer == Translate);
    fields_->setRowVisible(language_, offer == Translate || offer == Backtranslate);
    fields_->setRowVisible(via_, offer == Backtranslate);
    const QStringList purposes{tr("It follows your guidelines, and the filter learns from its labels while they help."),
                               tr("It follows your guidelines, so that you can see how well it agrees with people."),
                               tr("The filter learns from the new wordings if they help."),
                               tr("The translations become a borrowed corpus of their own.")};
    purpose_->setText(purposes[offer] + ' ' + tr("You see what would go where before anything is sent."));
}

void LanguageModelPage::refresh() {
    QList<std::pair<QString, QVariant>> corpora;
    for (const BorrowedCorpus& corpus : borrowedCorpora(project()))
        corpora.emplace_back(qt(corpus.name), qt(corpus.name));
    refill(corpus_, corpora);
    annotators_->setVisible(annotators_->rowCount() > 0);
    forget_->setVisible(annotators_->rowCount() > 0);
    workspace().read(
        runner(), [](const Project& project, const Progress&) { return machineAnnotators(project); },
        [this](const std::vector<MachineAnnotator>& annotators) {
            QList<QStringList> rows;
            for (const MachineAnnotator& annotator : annotators)
                rows.append({qt(annotator.name), QLocale().toString(static_cast<qulonglong>(annotator.posts.size()))});
            fill(annotators_, {tr("Model"), tr("Posts")}, rows);
            annotators_->selectRow(0);
            annotators_->setVisible(!rows.isEmpty());
            forget_->setVisible(!rows.isEmpty());
        });
}

LlmJobRequest LanguageModelPage::request() const {
    using enum LlmJobRequest::Work;
    const int offer = work_->currentIndex();
    return {.work = std::array{Label, Label, Backtranslate, Translate}[offer],
            .posts = offer == LabelKnown ? LlmJobRequest::Posts::Labelled : LlmJobRequest::Posts::Unlabelled,
            .count = static_cast<std::size_t>(count_->value()),
            .corpus = corpus_->currentText().toStdString(),
            .language = language_->text().simplified().toStdString(),
            .via = via_->text().simplified().toStdString()};
}

bool LanguageModelPage::agreeTo(const LlmJob& job, const QStringList& texts) {
    auto* list = named("posts", new QListWidget);
    list->setUniformItemSizes(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->addItems(texts);
    return confirm(this, tr("Send these posts?"), job.notice(), tr("Send"), list);
}

void LanguageModelPage::send() {
    banner()->attempt([&] {
        LlmJob job;
        QStringList texts;
        workspace().lend(this, tr("Choosing the posts"), [&, asked = request()](Project& lent, const Progress&) {
            lent.read([&] {
                job = planLlmJob(lent, asked);
                for (const std::string& text : textsOf(lent, job))
                    texts << excerpt(text, 140);
            });
        });
        if (!agreeTo(job, texts))
            return;
        llm::ReplyCounts counts;
        workspace().lend(this, tr("Asking the language model"),
                         [&, author = me()](Project& lent, const Progress& progress) {
                             counts = runLlmJob(lent, author, job, progress);
                         });
        banner()->inform(counts.lines().join('\n'));
    });
}

void LanguageModelPage::forget() {
    const QString name = annotators_->item(std::max(0, annotators_->currentRow()), 0)->text();
    if (confirm(this, tr("Remove its labels?"), tr("All labels by “%1” will be removed.").arg(name), tr("Remove")))
        banner()->attempt([&] { forgetMachineAnswers(project(), me(), name.toStdString()); });
}

} // namespace crivo::ui
