#include "ui/training/encoder_bar.h"

#include <QFileDialog>

#include "core/hub/hub.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/encoder_prior.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {

EncoderBar::EncoderBar(Workspace& workspace, Banner& banner)
    : workspace_(workspace),
      loop_(workspace.loops().deep),
      banner_(banner),
      download_(button("download", tr("Download…"), [this] { offer(wanted_); })),
      resume_(button("resume", tr("Go on embedding"), [this] { loop_.resume(); })),
      choose_(button("chooseEncoder", tr("Choose…"), [this] { choose(); })),
      try_(button("tryEncoder", tr("Try a text…"), [this] { tryText(); })),
      bar_(new QProgressBar),
      progress_(boxed(row({doing_, bar_, button("cancel", tr("Cancel"), [this] { loop_.cancel(); })}, 14))) {
    bar_->setTextVisible(false);
    bar_->setRange(0, 1000);
    bar_->setAccessibleName(tr("The trainer's progress"));
    QHBoxLayout* top = row({column({name_, state_}, 2), adapter_, resume_, download_, try_, choose_});
    top->setStretch(0, 1);
    setLayout(column({card(column({top, progress_}, 12))}));
    connect(adapter_, &QCheckBox::clicked, this, &EncoderBar::switchAdapter);
    connect(&loop_, &DeepLoop::progressed, this, &EncoderBar::showProgress);
}

void EncoderBar::refresh() {
    const auto encoder = chosenEncoder(workspace_.project());
    const bool present = localEncoder(workspace_.project()).has_value();
    const auto& snapshot = workspace_.loop().snapshot();
    const std::size_t posts = snapshot ? snapshot->posts->keys.size() : 0;
    const std::size_t embedded = snapshot && snapshot->embeddings ? snapshot->embeddings->count() : 0;

    name_->setText(encoder ? encoder->name.left(200) : tr("No pretrained encoder"));
    if (!encoder)
        state_->setText(
            tr("An encoder knows what words mean before your first label, so the models need far fewer labels. Without "
               "one, the ensemble learns from the project's own words."));
    else if (!present)
        state_->setText(tr("The project's encoder is not on this machine. Training needs it, and labelling does not."));
    else
        state_->setText(
            (tr("Encoder · %L1 of %L2 posts embedded").arg(embedded).arg(posts) + '\n' + describePrior(*encoder))
                .trimmed());

    wanted_ = encoder ? encoder->name : hub::defaultEncoder;
    download_->setVisible(!encoder || (!present && encoder->onHub));
    download_->setEnabled(!loop_.busy());
    choose_->setEnabled(!loop_.busy());
    const bool builtIn = encoder && std::ranges::contains(encoder->adapters, builtInAdapterId());
    adapter_->setVisible(present && (builtIn || encoder->name == hub::defaultEncoder));
    adapter_->setChecked(builtIn);
    adapter_->setEnabled(!loop_.busy());
    try_->setVisible(present && !describePrior(*encoder).isEmpty());
    resume_->setVisible(present && loop_.paused());
    showProgress();
}

void EncoderBar::showProgress() {
    const QString summary = loop_.summary();
    progress_->setVisible(!summary.isEmpty());
    doing_->setText(summary.left(1).toUpper() + summary.mid(1));
    bar_->setValue(qRound(loop_.share() * bar_->maximum()));
}

void EncoderBar::choose() {
    const QString title = tr("Choose an encoder");
    const auto source = askChoice(
        this, title, tr("It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family."),
        {tr("A model on huggingface.co"), tr("A folder on this machine"), tr("No encoder")});
    if (source == 0)
        offer(askText(this, title, tr("The model's name"), hub::defaultEncoder).value_or("").trimmed());
    else if (source == 1)
        offer(QFileDialog::getExistingDirectory(this, title));
    else if (source == 2)
        banner_.attempt([&] { chooseEncoder(workspace_.project(), workspace_.member().id, std::nullopt); });
}

void EncoderBar::switchAdapter(bool on) {
    const auto change = [on, lead = workspace_.member().id](Project& project, const Progress& progress) {
        on ? useDefaultAdapter(project, lead, progress) : useNoAdapter(project, lead);
    };
    if (confirm(this, tr("Change the encoder?"),
                tr("The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models' "
                   "history stay as they are."),
                tr("Change it")))
        banner_.attempt([&] { workspace_.lend(this, tr("Changing the encoder"), change); });
    refresh();
}

void EncoderBar::tryText() {
    const QString title = tr("Try a text");
    const auto text = askText(this, title, tr("See what the encoder says of a text before it has any of your labels."));
    HeadScores scores;
    const auto score = [&](Project& project, const Progress& progress) {
        scores = scoreWithHeads(project, std::array{text->toStdString()}, progress);
    };
    if (!text || !banner_.attempt([&] { workspace_.lend(this, title, score); }))
        return;
    QStringList lines;
    for (std::size_t head = 0; head < scores.heads.size(); ++head)
        lines << tr("%1: %2").arg(qt(scores.heads[head]), decimal(scores.probabilities[0][head]));
    tell(this, title, lines.join('\n'));
}

void offerEncoder(QWidget* parent, Workspace& workspace, Banner& banner, const QString& nameOrFolder) {
    std::int64_t bytes = 0;
    const auto ask = [&] {
        runWithProgress(parent, EncoderBar::tr("Asking for the size of the download"), [&](const Progress& progress) {
            bytes = downloadSize(nameOrFolder, progress);
            progress(1);
        });
    };
    if (nameOrFolder.isEmpty() || !banner.attempt(ask))
        return;
    const QString size = QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat);
    if (bytes == 0 ||
        confirm(parent, EncoderBar::tr("Download the encoder"),
                EncoderBar::tr("%1 is a download of %2. No post leaves this machine.").arg(nameOrFolder, size),
                EncoderBar::tr("Download")))
        workspace.loops().deep.adoptEncoder(nameOrFolder);
}

} // namespace crivo::ui
