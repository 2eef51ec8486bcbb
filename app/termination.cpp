#include "app/termination.h"

#include <QCoreApplication>
#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>

#include "core/project/draft_file.h"
#include "core/workspace/shutdown.h"

namespace crivo::app {
namespace {

// Posting to a semaphore is one of the few things that a signal handler may do.
sem_t signalled;
volatile std::sig_atomic_t received = 0;
std::atomic<bool> exitsEventLoop = false;

void onSignal(int number) {
    received = number;
    sem_post(&signalled);
}

void awaitSignal() {
    while (sem_wait(&signalled) != 0) {
    }
    if (exitsEventLoop) {
        checkpointOpenProjects([] {}); // SIGKILL may follow at any moment.
        if (QCoreApplication* running = QCoreApplication::instance())
            QMetaObject::invokeMethod(running, [] { QCoreApplication::exit(); });
        std::this_thread::sleep_for(std::chrono::seconds(8));
    }
    checkpointOpenProjects([] {
        DraftFile::removeAll();
        std::signal(received, SIG_DFL);
        std::raise(received);
    });
}

} // namespace

void handleTermination() {
    sem_init(&signalled, 0, 0);
    std::thread(awaitSignal).detach();
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, onSignal) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
    std::atexit([] { checkpointOpenProjects([] {}); }); // Qt calls exit() when it loses the display.
}

void exitEventLoopOnTermination() {
    exitsEventLoop = true;
}

} // namespace crivo::app
