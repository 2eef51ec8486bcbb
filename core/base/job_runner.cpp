#include "core/base/job_runner.h"

namespace crivo {

JobRunner::JobRunner() {
    worker_.setMaxThreadCount(1);
}

JobRunner::~JobRunner() {
    cancel();
    worker_.waitForDone();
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
    running_ = std::make_shared<Run>();
    worker_.start([this, job = std::exchange(waiting_, nullptr), run = running_] {
        QMetaObject::invokeMethod(this, [this, run, deliver = perform(job, *run)] {
            running_ = nullptr;
            if (waiting_)
                startWaiting();
            if (run->wanted && deliver)
                deliver();
            if (!busy())
                emit idle();
        });
    });
}

JobRunner::Delivery JobRunner::perform(const Job& job, const Run& run) {
    double reported = -1;
    try {
        return job([&](double share) {
            if (run.stop)
                throw Cancelled();
            if (std::abs(share - reported) >= 0.01)
                QMetaObject::invokeMethod(this, [this, done = reported = share] { emit progressed(done); });
        });
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::exception& failure) {
        return [this, message = QString::fromUtf8(failure.what())] { emit failed(message); };
    }
}

} // namespace crivo
