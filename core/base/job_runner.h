#pragma once

#include <QObject>
#include <QThread>
#include <atomic>
#include <functional>
#include <future>
#include <memory>

#include "core/base/progress.h"

namespace crivo {

/// Runs jobs one at a time on a worker thread. The latest request wins: it replaces any that is still waiting.
///
/// Everything but the work itself happens on the owner's thread. Destroying the runner cancels its job and waits.
class JobRunner : public QObject {
    Q_OBJECT

public:
    JobRunner();
    ~JobRunner() override;

    /// Calls `work(progress)` on the worker, and then `done(result)` here.
    template <class Work, class Done>
    void run(Work work, Done done) {
        request([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Drops the waiting job, and makes the running one stop at its next report of progress, with no result.
    void cancel();

    /// Like cancel(), but a job that finishes anyway still delivers its result. Use it for work that changes something.
    void interrupt();

    bool busy() const { return running_ != nullptr; }

signals:
    void progressed(double share);
    void failed(const QString& message);
    void idle();

    /// Emitted on the worker thread.
    void advanced(double share, QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Progress&)>;
    struct Run {
        std::atomic<bool> stop = false;
        bool wanted = true;
        std::future<Delivery> result;
        std::unique_ptr<QThread> worker;
    };

    void request(Job job);
    void startWaiting();
    void finish();
    Delivery perform(const Job& job, const Run& run);

    Job waiting_;
    std::unique_ptr<Run> running_;
};

} // namespace crivo
