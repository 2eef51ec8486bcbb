#include "core/workspace/fast_loop.h"

#include <QDir>

namespace crivo {

FastLoop::FastLoop(Project& project) : reader_(project.path(), Project::Mode::Read) {
    connect(&project, &Project::changed, this, [this](Project::Topics topics) {
        if (topics & ~(Project::Topic::Notes | Project::Topic::Queue))
            turn();
    });
    connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
        failure_ = message;
        emit advanced();
    });
    // Embeddings come in small batches, and a learning cycle for each would keep the pages busy.
    lull_.setSingleShot(true);
    lull_.setInterval(3000);
    connect(&lull_, &QTimer::timeout, this, &FastLoop::refit);
    connect(&embeddings_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!lull_.isActive())
            lull_.start();
    });
    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, &FastLoop::refit);
    refit();
}

void FastLoop::watchEmbeddings() {
    const bool awaited = snapshot_->embeddings && snapshot_->embeddings->count() < snapshot_->posts->keys.size();
    const QStringList watched = embeddings_.directories();
    if (awaited && watched.isEmpty())
        embeddings_.addPath(QDir(embeddingFolder()).path());
    else if (!awaited && !watched.isEmpty())
        embeddings_.removePaths(watched);
}

QString FastLoop::summary() const {
    if (!failure_.isEmpty())
        return tr("the model could not train, but labels are saved: %1").arg(failure_);
    if (!snapshot_)
        return tr("reading the posts…");
    return snapshot_->summary();
}

void FastLoop::turn() {
    runner_.run([this](const Progress& progress) { return cycle_.advance(reader_, progress); },
                std::bind_front(&FastLoop::take, this));
}

void FastLoop::refit() {
    runner_.run([this](const Progress& progress) { return cycle_.update(reader_, 1, progress); },
                std::bind_front(&FastLoop::take, this));
}

void FastLoop::take(const std::shared_ptr<const ModelSnapshot>& snapshot) {
    forQueue_ = snapshot;
    if (snapshot->fullFit) {
        pause_.start();
        emit reranked();
        return;
    }
    pause_.stop();
    snapshot_ = snapshot;
    failure_.clear();
    watchEmbeddings();
    emit advanced();
}

} // namespace crivo
