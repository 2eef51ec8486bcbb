// crivo-trainer JOB LOCALE reads a request, as one line of JSON, and answers with such lines: any number of
// {"progress"}, and then a {"result"} or an {"error"}. It ends when its input is closed, so that it never outlives the
// program that asked.

#include <QElapsedTimer>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <sys/resource.h>
#endif

#include "app/trainer/job.h"
#include "core/base/error.h"
#include "core/language/language.h"
#include "core/project/stored_json.h"

namespace {

void giveWay() {
#ifdef Q_OS_WIN
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
#else
    setpriority(PRIO_PROCESS, 0, std::max(getpriority(PRIO_PROCESS, 0), 10));
#endif
}

void say(const char* subject, const nlohmann::json& value) {
    std::cout << crivo::toStored(nlohmann::json{{subject, value}}) << '\n' << std::flush;
}

crivo::JsonNode readRequest() {
    std::cin.tie(nullptr);
    std::string line;
    std::getline(std::cin, line);
    std::thread([] {
        std::cin.ignore(std::numeric_limits<std::streamsize>::max());
        std::_Exit(1);
    }).detach();
    return crivo::JsonNode::parse(line);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): if the trainer ends without a word, its caller says so
int main(int argc, char** argv) {
    giveWay();
    // A library that calls exit() would wait for ever for the thread that holds the standard input.
    std::ignore = std::atexit([] { std::_Exit(1); });
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("crivo");
    QCoreApplication::setApplicationName("crivo");
    if (argc != 3) {
        std::cerr << "crivo-trainer is started by crivo. Try “crivo train --help”.\n";
        return 2;
    }

    crivo::speak(QString::fromLocal8Bit(argv[2]));
    std::mutex speaking;
    QElapsedTimer silence;
    silence.start();
    const auto progress = [&](double share) {
        const std::scoped_lock turn(speaking);
        if (silence.hasExpired(100)) {
            say("progress", share);
            silence.start();
        }
    };
    // Unlike a return, _Exit does not wait for the thread that holds the standard input.
    try {
        say("result", crivo::trainer::jobNamed(QString::fromLocal8Bit(argv[1]))(readRequest(), progress));
        std::_Exit(0);
    } catch (const std::exception& failure) {
        say("error", crivo::messageOf(failure).toStdString());
        std::_Exit(1);
    }
}
