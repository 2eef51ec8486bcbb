#include "core/base/job_runner.h"

#include "core/base/error.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace crivo {
namespace {

/// By default glibc gives each concurrent worker its own heap, which keeps all the memory that the worker has freed.
void shareHeaps() {
#ifdef __GLIBC__
    [[maybe_unused]] static const int once = mallopt(M_ARENA_MAX, QThread::idealThreadCount());
#endif
}

/// Linux ignores Qt's thread priorities, but has a nice value for each thread.
void giveWayToTheWindow() {
#ifdef __GLIBC__
    setpriority(PRIO_PROCESS, 0, std::max(getpriority(PRIO_PROCESS, 0), 5));
#endif
}

} // namespace

JobRunner::JobRunner() {
    shareHeaps();
    connect(this, &JobRunner::advanced, this, &JobRunner::progressed, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
    cancel();
    if (running_) {
        running_->result.wait();
        running_->worker->wait();
    }
}

void JobRunner::cancel() {
    interrupt();
    if (running_)
        running_->wanted = false;
}

void JobRunner::interrupt() {
    waiting_ = nullptr;
    if (running_)
        running_->stop = true;
}

void JobRunner::request(Job job) {
    waiting_ = std::move(job);
    if (!running_)
        startWaiting();
}

void JobRunner::startWaiting() {
    running_ = std::make_unique<Run>();
    std::promise<Delivery> promise;
    running_->result = promise.get_future();
    running_->worker.reset(QThread::create(
        [this, job = std::exchange(waiting_, nullptr), &run = *running_, promise = std::move(promise)]() mutable {
            Delivery delivery = perform(std::exchange(job, nullptr), run);
            promise.set_value(std::move(delivery));
        }));
    connect(running_->worker.get(), &QThread::finished, this, &JobRunner::finish);
    running_->worker->start(QThread::LowPriority);
}

void JobRunner::finish() {
    const Delivery deliver = running_->result.get();
    const bool wanted = running_->wanted;
    running_->worker->wait();
    running_ = nullptr;
    if (waiting_)
        startWaiting();
    if (wanted && deliver)
        deliver();
    if (!busy())
        emit idle();
}

JobRunner::Delivery JobRunner::perform(const Job& job, const Run& run) {
    giveWayToTheWindow();
    double reported = -1;
    try {
        return job([&](double share) {
            if (run.stop)
                throw Cancelled();
            if (std::abs(share - reported) >= 0.01)
                emit advanced(reported = share, QPrivateSignal());
        });
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::exception& failure) {
        return [this, message = messageOf(failure)] { emit failed(message); };
    }
}

} // namespace crivo
