#include "ui/training/encoder_bar.h"

#include <QFileDialog>

#include "core/hub/hub.h"
#include "core/workflows/training/encoder_files.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {

EncoderBar::EncoderBar(Workspace& workspace, Banner& banner)
    : workspace_(workspace),
      loop_(workspace.loops().deep),
      banner_(banner),
      download_(button("download", tr("Download…"), [this] { offer(wanted_); })),
      resume_(button("resume", tr("Go on embedding"), [this] { loop_.resume(); })),
      choose_(button("chooseEncoder", tr("Choose…"), [this] { choose(); })),
      bar_(new QProgressBar),
      progress_(boxed(row({doing_, bar_, button("cancel", tr("Cancel"), [this] { loop_.cancel(); })}, 14))) {
    bar_->setTextVisible(false);
    bar_->setRange(0, 1000);
    bar_->setAccessibleName(tr("The trainer's progress"));
    QHBoxLayout* top = row({column({name_, state_}, 2), resume_, download_, choose_});
    top->setStretch(0, 1);
    setLayout(column({card(column({top, progress_}, 12))}));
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
        state_->setText(tr("Encoder · %L1 of %L2 posts embedded").arg(embedded).arg(posts));

    wanted_ = encoder ? encoder->name : hub::defaultEncoder;
    download_->setVisible(!encoder || (!present && encoder->onHub));
    download_->setEnabled(!loop_.busy());
    choose_->setEnabled(!loop_.busy());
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
    const auto source =
        askChoice(this, title, tr("It must be of the BERT, DistilBERT, RoBERTa, XLM-R, MPNet or ModernBERT family."),
                  {tr("A model on huggingface.co"), tr("A folder on this machine"), tr("No encoder")});
    if (source == 0)
        offer(askText(this, title, tr("The model's name"), hub::defaultEncoder).value_or("").trimmed());
    else if (source == 1)
        offer(QFileDialog::getExistingDirectory(this, title));
    else if (source == 2)
        banner_.attempt([&] { chooseEncoder(workspace_.project(), workspace_.member().id, std::nullopt); });
}

void EncoderBar::offer(const QString& nameOrFolder) {
    std::int64_t bytes = 0;
    const auto ask = [&] {
        runWithProgress(this, tr("Asking for the size of the download"), [&](const Progress& progress) {
            bytes = downloadSize(nameOrFolder, progress);
            progress(1);
        });
    };
    if (nameOrFolder.isEmpty() || !banner_.attempt(ask))
        return;
    const QString size = QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat);
    if (bytes == 0 ||
        confirm(this, tr("Download the encoder"),
                tr("%1 is a download of %2. No post leaves this machine.").arg(nameOrFolder, size), tr("Download")))
        loop_.adoptEncoder(nameOrFolder);
}

} // namespace crivo::ui
