#pragma once

#include <QElapsedTimer>

#include "core/workspace/fast_loop.h"
#include "core/workspace/workspace.h"

namespace crivo {

/// The work that the trainer does for an open project, in the background and one piece at a time. By default, it embeds
/// the posts that lack an embedding, if this machine has the project's encoder. It downloads only when told to.
class DeepLoop : public QObject {
    Q_OBJECT

public:
    enum class Activity { Resting, Fetching, Embedding, Training, Tuning };

    DeepLoop(Workspace& workspace, const FastLoop& fast);

    /// Whether a download, training or tuning that someone asked for is running. Embedding pauses for it, and resumes
    /// afterwards.
    bool busy() const { return activity_ != Activity::Resting && activity_ != Activity::Embedding; }
    double share() const { return share_; }
    /// The current activity and its remaining time. Empty when idle.
    QString summary() const;
    /// Why the last piece of work failed. Empty if it did not.
    const QString& failure() const { return failure_; }
    /// Whether embedding was cancelled or has failed, and waits for resume().
    bool paused() const { return paused_; }

    /// These do nothing while busy(), or unless a lead is at the keyboard.
    void train();
    void tune();
    void adoptEncoder(const QString& nameOrFolder);

    void cancel();
    void resume();

signals:
    void progressed();
    /// The loop has started another activity, or has become idle.
    void turned();
    /// A run has ended, and its model is in the project's history.
    void finished();
    /// Tuning has ended. The summary says whether the tuned encoder is in use.
    void tuned(const QString& summary);

private:
    void embedIfNeeded();
    void begin(Activity activity);
    void advance(double share);
    void fail(const QString& message);

    Workspace& workspace_;
    const FastLoop& fast_;
    Activity activity_ = Activity::Resting;
    double share_ = 0;
    QElapsedTimer clock_;
    QString failure_;
    bool paused_ = false;
    std::string embedded_; // Identifies the work of the last embedding run, so that it is not repeated.
    JobRunner runner_;
};

} // namespace crivo
