#include "ui/models/deep_loop.h"

#include <QRandomGenerator>

#include "core/project/deep/deep_settings.h"
#include "core/project/deep/trainer_process.h"
#include "core/project/deep/training.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

DeepLoop::DeepLoop(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.loop(), &FastLoop::advanced, this, &DeepLoop::embedIfNeeded);
    connect(&runner_, &JobRunner::progressed, this, &DeepLoop::advance);
    connect(&runner_, &JobRunner::failed, this, &DeepLoop::fail);
    embedIfNeeded();
}

QString DeepLoop::summary() const {
    const QStringList doing{"", tr("downloading the encoder"), tr("embedding the posts"), tr("training the ensemble")};
    const QString& words = doing[static_cast<int>(activity_)];
    if (activity_ == Activity::Resting || share_ <= 0)
        return words;
    if (share_ < 0.03 && clock_.elapsed() < 20'000)
        return tr("%1: %2").arg(words, percent(share_));
    const int minutes = qRound(double(clock_.elapsed()) / 60'000 * (1 - share_) / share_);
    return tr("%1: %2, %3")
        .arg(words, percent(share_), minutes < 1 ? tr("under a minute left") : tr("about %L1 min left").arg(minutes));
}

void DeepLoop::train() {
    if (busy() || !workspace_.member().lead)
        return;
    attempt([&] {
        ensemble::Options options = deepSettings(workspace_.project());
        options.seed = QRandomGenerator::global()->generate64();
        const auto training = std::make_shared<Training>(workspace_.project(), workspace_.member().id, options);
        begin(Activity::Training);
        runner_.run(
            [training](const Progress& progress) {
                training->run(progress);
                return true;
            },
            [this, training](bool) {
                attempt([&] {
                    training->record(workspace_.project());
                    begin(Activity::Resting);
                    emit finished();
                });
            });
    });
}

void DeepLoop::adoptEncoder(const QString& nameOrFolder) {
    if (busy() || !workspace_.member().lead)
        return;
    begin(Activity::Fetching);
    runner_.run([nameOrFolder](const Progress& progress) { return fetchEncoder(nameOrFolder, progress); },
                [this, lead = workspace_.member().id](const EncoderChoice& choice) {
                    attempt([&] {
                        chooseEncoder(workspace_.project(), lead, choice);
                        begin(Activity::Resting);
                        resume();
                    });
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
    const auto& outlook = workspace_.loop().outlook();
    if (paused_ || activity_ != Activity::Resting || !outlook || !outlook->embeddings)
        return;
    attempt([&] {
        const std::string wanted = embeddingWork(workspace_.project(), *outlook);
        if (wanted.empty() || std::exchange(embedded_, wanted) == wanted || !localEncoder(workspace_.project()))
            return;
        begin(Activity::Embedding);
        runner_.run(std::bind_front(runTrainer, "embed", trainerRequest(workspace_.project())),
                    [this](const QJsonObject&) {
                        begin(Activity::Resting);
                        embedIfNeeded();
                    });
    });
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
    workspace_.setStatus("deep", activity_ != Activity::Resting || failure_.isEmpty()
                                     ? summary()
                                     : tr("the trainer failed, but labels are saved: see Models"));
    emit progressed();
}

void DeepLoop::fail(const QString& message) {
    paused_ = paused_ || !busy();
    failure_ = message;
    begin(Activity::Resting);
}

void DeepLoop::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& failure) {
        fail(QString::fromUtf8(failure.what()));
    }
}

} // namespace crivo::ui
