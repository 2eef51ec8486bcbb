// labelling_benchmark PROJECT [PRESSES]
//
// Times the real window on a project, which it labels, so give it a copy: opening, key presses, turns of the fast loop,
// search, and the longest stall on each page. Run it under a display, or with QT_QPA_PLATFORM=offscreen.

#include <QtWidgets>

#include <fmt/format.h>

#include "benchmarks/turns.h"
#include "core/project/browse.h"
#include "core/project/search.h"
#include "support/windows.h"
#include "ui/page_table.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void report(const std::string& what, std::vector<double> times) {
    std::ranges::sort(times);
    if (times.size() == 1)
        fmt::println("{:<34}{:8.1f} ms", what, times.front());
    else
        fmt::println("{:<34}{:8.1f} ms median, {:.1f} ms at the 99th percentile, {:.1f} ms at most", what,
                     times[times.size() / 2], times[(times.size() - 1) * 99 / 100], times.back());
}

/// The longest that one pass of the event loop takes while it runs for a while.
double longestStall(int duration) {
    double longest = 0;
    for (const QDeadlineTimer end(duration); !end.hasExpired(); QThread::msleep(1))
        longest = std::max(longest, milliseconds([] { QCoreApplication::processEvents(); }));
    return longest;
}

/// Accepts the suggestion, or gives the first label where there is none.
void answer(const Window& window) {
    const char first = window.workspace()->project().scheme().dimensions[0].labels[0].key;
    const bool blind = window.findChild<QLabel*>("standing")->isVisible();
    QTest::keyClick(QApplication::focusWidget(), blind ? first : '\r');
    QCoreApplication::processEvents(); // It paints the next post.
}

void timeWindow(const QString& path, int presses) {
    Window window;
    report("open to the first post", {milliseconds([&] {
               window.open(path);
               QCoreApplication::processEvents();
           })});
    const auto settle = [&] {
        std::ignore = QTest::qWaitFor([&] { return !window.workspace()->loop().busy(); }, 600'000);
    };
    report("then to the first model", {milliseconds(settle)});

    // The presses come faster than a person's, and each has the loop retrain while the next is timed.
    std::vector<double> times;
    for (int press = 0; press < presses; ++press) {
        times.push_back(milliseconds([&] { answer(window); }));
        QTest::qWait(25);
    }
    report("key press to the next post", times);

    for (const ui::PageEntry& entry : ui::pageTable()) {
        const double showing = milliseconds([&] { window.goTo(entry.name); });
        report(fmt::format("longest stall on {}", entry.name), {std::max(showing, longestStall(1000))});
    }
}

void timeLoop(const QString& path) {
    Project project(path);
    const Turns turns = timeTurns(project, 40);
    report("retrain and re-rank", turns.times);

    const Viewer viewer{leadOf(project), true};
    for (const auto& [what, query] : {std::pair("search for a common word", PostQuery{.search = "the"}),
                                      std::pair("search for a rarer word", PostQuery{.search = "people"}),
                                      std::pair("filter to the unlabelled", PostQuery{.state = State::None}),
                                      std::pair("sort by score", PostQuery{.order = PostQuery::Order::HighestScore})})
        report(what, {milliseconds([&, asked = query] { findPosts(project, turns.outlook.get(), viewer, asked); })});
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        throw std::invalid_argument("Usage: labelling_benchmark PROJECT [PRESSES]");
    report("index for search", {milliseconds([&] { prepareSearch(Project(arguments[1])); })});
    timeWindow(arguments[1], arguments.value(2, "500").toInt());
    timeLoop(arguments[1]);
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
