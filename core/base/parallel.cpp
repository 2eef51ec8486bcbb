#include "core/base/parallel.h"

#include <QThread>
#include <atomic>
#include <future>
#include <mutex>

#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/thread_clock.hpp>

namespace crivo {
namespace {

thread_local double helpedSeconds = 0;

/// The number of cores that are free for more threads. A thread that only waits for its helpers frees its core.
std::atomic<int> idleCores = QThread::idealThreadCount() - 1;

bool claimCore() {
    if (idleCores.fetch_sub(1) > 0)
        return true;
    ++idleCores;
    return false;
}

} // namespace

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;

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
        for (std::size_t item = next++; item < count; item = next++)
            attempt(item);
        ++idleCores;
        return processorSeconds();
    };

    std::vector<std::future<double>> helpers;
    for (std::size_t item = next++; item < count; item = next++) {
        // Cores become idle as other work ends, so check for them before every item.
        for (std::size_t taken = next; taken < count && claimCore(); ++taken)
            helpers.push_back(std::async(std::launch::async, help));
        attempt(item);
    }
    for (std::future<double>& helper : helpers) {
        ++idleCores;
        helpedSeconds += helper.get();
        --idleCores;
    }
    if (failure)
        std::rethrow_exception(failure);
}

void inParallel(std::size_t count, std::size_t stretch, const std::function<void(std::size_t, std::size_t)>& work) {
    inParallel((count + stretch - 1) / stretch,
               [&](std::size_t item) { work(item * stretch, std::min(count, (item + 1) * stretch)); });
}

double processorSeconds() {
    const boost::chrono::duration<double> own = boost::chrono::thread_clock::now().time_since_epoch();
    return own.count() + helpedSeconds;
}

} // namespace crivo
