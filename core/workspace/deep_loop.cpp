#include "core/workspace/deep_loop.h"

#include <QRandomGenerator>

#include "core/base/error.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/encoder_prior.h"
#include "core/workflows/training/trainer_process.h"
#include "core/workflows/training/training.h"
#include "core/workflows/training/tuning.h"

namespace crivo {

DeepLoop::DeepLoop(Workspace& workspace, const FastLoop& fast) : workspace_(workspace), fast_(fast) {
    connect(&fast, &FastLoop::advanced, this, &DeepLoop::embedIfNeeded);
    connect(&runner_, &JobRunner::progressed, this, &DeepLoop::advance);
    connect(&runner_, &JobRunner::failed, this, &DeepLoop::fail);
    embedIfNeeded();
}

QString DeepLoop::summary() const {
    const QStringList doing{"", tr("downloading the encoder"), tr("embedding the posts"), tr("training the ensemble"),
                            tr("tuning the encoder")};
    const QString& words = doing[static_cast<int>(activity_)];
    if (activity_ == Activity::Resting || share_ <= 0)
        return words;
    const QString percent = QLocale().toString(qRound(share_ * 100)) + '%';
    if (share_ < 0.03 && clock_.elapsed() < 20'000)
        return tr("%1: %2").arg(words, percent);
    const int minutes = qRound(double(clock_.elapsed()) / 60'000 * (1 - share_) / share_);
    return tr("%1: %2, %3")
        .arg(words, percent, minutes < 1 ? tr("under a minute left") : tr("about %L1 min left").arg(minutes));
}

void DeepLoop::train() {
    if (busy() || !workspace_.member().lead)
        return;
    begin(Activity::Training);
    workspace_.write(
        runner_,
        [lead = workspace_.member().id](Project& project, const Progress& progress) {
            return trainDeepModel(project, lead, QRandomGenerator::global()->generate64(), progress);
        },
        [this](const DeepModel&) {
            begin(Activity::Resting);
            emit finished();
        });
}

void DeepLoop::tune() {
    if (busy() || !workspace_.member().lead)
        return;
    begin(Activity::Tuning);
    workspace_.write(
        runner_,
        [lead = workspace_.member().id](Project& project, const Progress& progress) {
            return tuneEncoder(project, lead, {.seed = QRandomGenerator::global()->generate64()}, progress);
        },
        [this](const TuningOutcome& outcome) {
            begin(Activity::Resting);
            resume();
            emit tuned(outcome.summary());
        });
}

void DeepLoop::adoptEncoder(const QString& nameOrFolder) {
    if (busy() || !workspace_.member().lead)
        return;
    begin(Activity::Fetching);
    workspace_.write(
        runner_,
        [nameOrFolder, lead = workspace_.member().id](Project& project, const Progress& progress) {
            crivo::adoptEncoder(project, lead, nameOrFolder, progress);
            return true;
        },
        [this](bool) {
            begin(Activity::Resting);
            resume();
        });
}

void DeepLoop::cancel() {
    paused_ = paused_ || activity_ == Activity::Embedding;
    begin(Activity::Resting);
    embedIfNeeded();
}

void DeepLoop::resume() {
    paused_ = false;
    embedded_.clear();
    failure_.clear();
    if (activity_ == Activity::Resting)
        begin(Activity::Resting);
    embedIfNeeded();
}

void DeepLoop::embedIfNeeded() {
    const auto& snapshot = fast_.snapshot();
    if (paused_ || activity_ != Activity::Resting || !snapshot || !snapshot->embeddings)
        return;
    try {
        const std::string wanted = embeddingWork(workspace_.project(), *snapshot);
        if (wanted.empty() || std::exchange(embedded_, wanted) == wanted || !localEncoder(workspace_.project()))
            return;
        begin(Activity::Embedding);
        runner_.run(std::bind_front(runTrainer, "embed", trainerRequest(workspace_.project())),
                    [this](const JsonNode&) {
                        begin(Activity::Resting);
                        embedIfNeeded();
                    });
    } catch (const std::exception& failure) {
        fail(messageOf(failure));
    }
}

void DeepLoop::begin(Activity activity) {
    runner_.cancel();
    activity_ = activity;
    if (busy()) {
        embedded_.clear();
        failure_.clear();
    }
    clock_.start();
    advance(0);
    emit turned();
}

void DeepLoop::advance(double share) {
    share_ = share;
    emit progressed();
}

void DeepLoop::fail(const QString& message) {
    paused_ = paused_ || !busy();
    failure_ = message;
    begin(Activity::Resting);
}

} // namespace crivo
