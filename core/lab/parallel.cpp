#include "core/lab/parallel.h"

#include <QSemaphore>
#include <QThreadPool>
#include <atomic>
#include <mutex>

#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/thread_clock.hpp>

namespace crivo::lab {
namespace {

thread_local double helpedSeconds = 0;

/// How many more threads there are cores for. A thread that only waits for its helpers lends its own.
std::atomic<int> idleCores = QThread::idealThreadCount() - 1;

bool claimCore() {
    if (idleCores.fetch_sub(1) > 0)
        return true;
    ++idleCores;
    return false;
}

QThreadPool& helpers() {
    static QThreadPool pool;
    [[maybe_unused]] static const bool ready = [] {
        pool.setMaxThreadCount(8 * QThread::idealThreadCount());
        pool.setThreadPriority(QThread::LowPriority);
        return true;
    }();
    return pool;
}

} // namespace

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    double helped = 0;
    QSemaphore ended;

    const auto attempt = [&](std::size_t item) {
        try {
            work(item);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    };
    const auto help = [&] {
        const double start = processorSeconds();
        for (std::size_t item = next++; item < count; item = next++)
            attempt(item);
        {
            const std::scoped_lock lock(mutex);
            helped += processorSeconds() - start;
        }
        ++idleCores;
        ended.release();
    };

    int started = 0;
    for (std::size_t item = next++; item < count; item = next++) {
        // Cores fall idle as other work ends, so it looks for them before every item.
        for (std::size_t taken = next; taken < count && claimCore(); ++taken, ++started) {
            if (!helpers().tryStart(help)) {
                ++idleCores;
                break;
            }
        }
        attempt(item);
    }
    if (!ended.tryAcquire(started)) {
        ++idleCores;
        ended.acquire(started);
        --idleCores;
    }
    helpedSeconds += helped;
    if (failure)
        std::rethrow_exception(failure);
}

double processorSeconds() {
    const boost::chrono::duration<double> own = boost::chrono::thread_clock::now().time_since_epoch();
    return own.count() + helpedSeconds;
}

} // namespace crivo::lab
