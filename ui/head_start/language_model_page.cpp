#include "ui/head_start/language_model_page.h"

#include <QListWidget>

#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "ui/head_start/llm_dialogs.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

const bool registered =
    listPage<LanguageModelPage>(Section::Models, 60, "languageModel", Audience::Leads, Placement::More);

enum Offer { LabelNew, LabelKnown, Try, Backtranslate, Translate };

constexpr std::size_t mostListed = 200;

} // namespace

LanguageModelPage::LanguageModelPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Project::Topic::Documents | Project::Topic::Posts) {
    annotators_->setAccessibleName(tr("Machine annotators"));
    auto* top = row({buildEndpoint(), buildJob()}, 14);
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    const auto offerExport = [this] {
        emit this->workspace().pageRequested("export");
        if (auto* kind = window()->findChild<QAbstractButton*>("language-model"))
            kind->click();
    };
    actions_ = boxed(row({button("showLabels", tr("Show its labels"), [this] { list(false); }),
                          button("showDisagreements", tr("Show its disagreements"), [this] { list(true); }),
                          button("exportLabels", tr("Export…"), offerExport),
                          button("forget", tr("Remove its labels"), [this] { forget(); })}));
    auto* labels = column({row({label(tr("Machine annotators"), "heading"), Stretch(), actions_}),
                           paragraph(tr("A language model's labels can train Crivo's own model, and the Agreement page "
                                        "compares them with people's. They never count in people's alpha or in gold."),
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
    address_->setPlaceholderText(tr("Of llama.cpp, Ollama, vLLM, OpenAI or Azure"));
    model_->setPlaceholderText(tr("As the server knows it"));
    timeout_->setRange(1, 3600);
    timeout_->setSuffix(tr(" s"));
    parallel_->setRange(1, llm::mostParallel);
    auto* form = new QFormLayout;
    form->addRow(tr("Address"), address_);
    form->addRow(tr("Model"), model_);
    form->addRow(tr("Time-out"), timeout_);
    form->addRow(tr("Requests at once"), parallel_);
    off_ = button("off", tr("Switch off"), [this] {
        forgetEndpoint();
        showEndpoint();
    });
    QPushButton* save = button("save", tr("Save"), [this] {
        if (banner()->attempt([&] {
                chooseEndpoint(address_->text(), model_->text(), std::chrono::seconds(timeout_->value()),
                               parallel_->value());
            }))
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

QWidget* LanguageModelPage::buildJob() {
    work_->addItems({tr("Label posts that nobody has labelled"), tr("Label posts that people have labelled"),
                     tr("Try the prompt on labelled posts"), tr("Back-translate labelled posts"),
                     tr("Translate a borrowed corpus")});
    language_->setPlaceholderText(tr("Such as Portuguese"));
    via_->setPlaceholderText(tr("Such as French"));
    count_->setRange(1, static_cast<int>(mostBorrowed));
    count_->setValue(static_cast<int>(LlmJobRequest().count));
    fields_->addRow(tr("Work"), work_);
    fields_->addRow(tr("Corpus"), corpus_);
    fields_->addRow(tr("Your language"), language_);
    fields_->addRow(tr("Through"), via_);
    fields_->addRow(tr("Posts, at most"), count_);
    sample_->setRange(1, 999);
    fields_->addRow(tr("Sample"), sample_);
    prompt_ =
        button("prompt", tr("Edit the prompt…"), [this] { banner()->attempt([&] { editPrompt(this, workspace()); }); });
    connect(work_, &QComboBox::currentIndexChanged, this, &LanguageModelPage::showFields);
    return card(column({label(tr("Run the language model"), "heading"), fields_, purpose_, Stretch(),
                        row({prompt_, Stretch(), send_})},
                       10));
}

void LanguageModelPage::showEndpoint() {
    const auto chosen = chosenEndpoint();
    const llm::Endpoint shown = chosen.value_or(llm::Endpoint{});
    address_->setText(shown.address.toString());
    model_->setText(shown.model);
    timeout_->setValue(static_cast<int>(shown.timeout.count() / 1000));
    parallel_->setValue(shown.parallel);
    state_->setText(chosen ? tr("On") : tr("Off"));
    off_->setEnabled(chosen.has_value());
    send_->setEnabled(chosen.has_value());
}

void LanguageModelPage::showFields() {
    const int offer = work_->currentIndex();
    fields_->setRowVisible(corpus_, offer == Translate);
    fields_->setRowVisible(language_, offer == Translate || offer == Backtranslate);
    fields_->setRowVisible(via_, offer == Backtranslate);
    fields_->setRowVisible(sample_, offer == Try);
    prompt_->setVisible(offer <= Try);
    const QStringList purposes{
        tr("It follows your guidelines. Crivo's own model learns from its labels while they help."),
        tr("It follows your guidelines, so that you can see how well it agrees with people."),
        tr("It gets a score, and no label is kept. Samples of one size share no post."),
        tr("Crivo's own model learns from the new wordings if they help."),
        tr("The translations become a borrowed corpus of their own.")};
    purpose_->setText(purposes[offer] + ' ' + tr("You see what would go where before anything is sent."));
}

void LanguageModelPage::refresh() {
    QList<std::pair<QString, QVariant>> corpora;
    for (const BorrowedCorpus& corpus : borrowedCorpora(project()))
        corpora.emplace_back(qt(corpus.name), qt(corpus.name));
    refill(corpus_, corpora);
    annotators_->setVisible(annotators_->rowCount() > 0);
    actions_->setVisible(annotators_->rowCount() > 0);
    workspace().read(
        runner(), [](const Project& project, const Progress&) { return machineAnnotators(project); },
        [this](const std::vector<MachineAnnotator>& annotators) {
            QList<QStringList> rows;
            for (const MachineAnnotator& annotator : annotators)
                rows.append({qt(annotator.name), QLocale().toString(static_cast<qulonglong>(annotator.posts.size()))});
            fill(annotators_, {tr("Model"), tr("Posts")}, rows);
            annotators_->selectRow(0);
            annotators_->setVisible(!rows.isEmpty());
            actions_->setVisible(!rows.isEmpty());
        });
}

LlmJobRequest LanguageModelPage::request() const {
    using enum LlmJobRequest::Work;
    const int offer = work_->currentIndex();
    return {.work = std::array{Label, Label, Label, Backtranslate, Translate}[offer],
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
        const bool tries = work_->currentIndex() == Try;
        const auto sample = static_cast<std::size_t>(sample_->value());
        LlmJob job;
        QStringList texts;
        workspace().lend(this, tr("Choosing the posts"), [&, asked = request()](Project& lent, const Progress&) {
            lent.read([&] {
                job = tries ? planLlmTrial(lent, asked.count, sample) : planLlmJob(lent, asked);
                for (const std::string& text : textsOf(lent, job))
                    texts << excerpt(text, 140);
            });
        });
        if (!agreeTo(job, texts))
            return;
        LlmTrial result;
        workspace().lend(this, tr("Asking the language model"),
                         [&, author = me()](Project& lent, const Progress& progress) {
                             if (tries)
                                 result = runLlmTrial(lent, author, job, progress);
                             else
                                 result.counts = runLlmJob(lent, author, job, progress);
                         });
        banner()->inform((tries ? result.lines() : result.counts.lines()).join('\n'));
        if (tries)
            showTrial(this, result);
    });
}

QString LanguageModelPage::chosenAnnotator() const {
    return annotators_->item(std::max(0, annotators_->currentRow()), 0)->text();
}

void LanguageModelPage::list(bool onlyDisagreements) {
    const QString name = chosenAnnotator();
    std::vector<LlmLabel> labels;
    const auto read = [&, lead = me()](Project& lent, const Progress&) {
        labels = showLlmLabels(lent, lead, name.toStdString(), onlyDisagreements, mostListed);
    };
    if (!banner()->attempt([&] { workspace().lend(this, tr("Reading the labels"), read); }))
        return;
    const QString summary =
        tr("Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts "
           "does not count as blind.")
            .arg(mostListed);
    showLabels(this, name, labels.empty() ? tr("There are no such labels to show.") : summary, labels);
}

void LanguageModelPage::forget() {
    const QString name = chosenAnnotator();
    if (confirm(this, tr("Remove its labels?"), tr("All labels by “%1” will be removed.").arg(name), tr("Remove")))
        banner()->attempt([&] { forgetMachineAnswers(project(), me(), name.toStdString()); });
}

} // namespace crivo::ui
