// window_benchmark PROJECT [WORD [ENCODER]]
//
// Times the real window on a project, which it labels, so give it a copy. WORD is searched for. Each line that it
// prints is a name, a figure and a unit, between tabs. Run it under a display, or with QT_QPA_PLATFORM=offscreen.
//
// With no word it times only the fast loop.
//
// With an encoder it times both loops at once instead. The posts' embeddings are then made up, since a million real
// ones take an hour and their values hardly matter to the time.

#include <QtWidgets>
#include <future>

#include <fmt/format.h>
#include <sys/resource.h>

#include "benchmarks/turns.h"
#include "core/project/cache.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workspace/loops.h"
#include "db/posts.h"
#include "support/windows.h"
#include "ui/annotation/key_button.h"
#include "ui/page_table.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void report(const std::string& what, double figure, std::string_view unit = "ms") {
    fmt::println("{}\t{}\t{}", what, figure, unit);
}

double peakMegabytes(int whose) {
    rusage usage{};
    getrusage(whose, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double processorMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The longest pass of the event loop so far, and what it was for.
struct Stall {
    double longest = 0;
    std::string during;

    void watch(const std::string& what, const std::function<void()>& work) {
        if (const double time = milliseconds(work); time > longest)
            *this = {time, what};
    }

    void watchUntil(const std::string& what, const std::function<bool()>& done) {
        for (; !done(); QThread::usleep(500))
            watch(what, [] { QCoreApplication::processEvents(); });
    }

    /// Until the workers have stopped using the processor. Gives how long that took.
    double watchUntilIdle(const std::string& what) {
        constexpr int glance = 100;
        for (double waited = 0;; waited += glance) {
            const double before = processorMilliseconds();
            watchUntil(what, [end = QDeadlineTimer(glance)] { return end.hasExpired(); });
            if (processorMilliseconds() - before < glance / 5.0)
                return waited;
        }
    }
};

/// Whether a suggestion is shown, and Enter was not just refused.
bool canAccept(const ui::Page& page) {
    const auto isProposed = [](const ui::KeyButton* key) { return key->isVisible() && key->look().proposed; };
    return !page.banner()->isVisible() && std::ranges::any_of(page.findChildren<ui::KeyButton*>(), isProposed);
}

/// Times key presses until `done`. They come faster than a person's, so the filter retrains during the next.
/// Gives the times in ascending order.
std::vector<double> pressTimes(const Window& window, const std::function<bool(std::size_t)>& done) {
    std::string keys;
    for (const Dimension& dimension : window.workspace()->project().scheme().dimensions)
        if (dimension.when.empty())
            keys += dimension.labels.back().key;
    const auto* page = find<ui::Page>(window, "label");
    const auto countLabelled = [&at = *window.workspace()] { return countLabelledWork(at.project(), at.member().id); };
    const std::int64_t before = countLabelled();
    std::size_t chosen = 0;
    std::vector<double> times;
    for (; !done(times.size()); QTest::qWait(25)) {
        const char key = canAccept(*page) ? '\r' : keys[chosen++ % keys.size()];
        times.push_back(milliseconds([&] {
            QTest::keyClick(QApplication::focusWidget(), key);
            QCoreApplication::processEvents(); // It paints the next post.
        }));
    }
    if (std::cmp_less(countLabelled() - before, times.size() / (2 * keys.size())))
        throw std::logic_error("Most key presses labelled nothing.");
    std::ranges::sort(times);
    return times;
}

void timePresses(const Window& window, const std::string& what, std::size_t count) {
    const std::vector<double> times = pressTimes(window, [&](std::size_t presses) { return presses == count; });
    report(what + ", 99th percentile", times[(times.size() - 1) * 99 / 100]);
}

/// The erasure has a connection of its own, and takes the same locks as it would in another program.
void timeErasure(const Window& window) {
    auto erasing = std::async(std::launch::async, [path = window.workspace()->project().path()] {
        Project own(path);
        const std::string id = db::postId(own.file(), db::lastPost(own.file()));
        return milliseconds([&] { erase(own, leadOf(own), {.posts = {id}}); });
    });
    const std::vector<double> times = pressTimes(window, [&](std::size_t presses) {
        return presses > 0 && erasing.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    report("erase a post, while labelling", erasing.get());
    report("longest key press during the erasure", times.back());
}

void timePostsPage(const Window& window, const QString& word, Stall& stall) {
    window.goTo("posts");
    const QAbstractItemModel* model = find<QTableView>(window, "posts")->model();
    const auto time = [&](const std::string& what, const std::function<void()>& ask) {
        stall.watchUntilIdle(what);
        const QSignalSpy listed(model, &QAbstractItemModel::modelReset);
        report(what + ", to the first screen", milliseconds([&] {
                   ask();
                   stall.watchUntil(what, [&] { return !listed.isEmpty(); });
                   stall.watch(what, [] { QCoreApplication::processEvents(); });
               }));
    };
    auto* search = find<QLineEdit>(window, "search");
    time("search for the commonest word", [&] { search->setText(word); });
    search->clear();
    time("filter to the unlabelled", [&] { find<QComboBox>(window, "state")->setCurrentIndex(1); });
    find<QCheckBox>(window, "reveal")->setChecked(true);
    time("sort by score", [&] { find<QComboBox>(window, "order")->setCurrentIndex(1); });
    find<QCheckBox>(window, "reveal")->setChecked(false);
}

/// The page counts as open once it has painted its counts of posts and people.
void timeOverview(const Window& window, Stall& stall) {
    const auto shows = [&](const char* name) { return window.findChild<QLabel*>(name)->text().size() > 1; };
    const auto isPending = [&](const char* name) { return window.findChild<QLabel*>(name)->text() == "…"; };
    double time = milliseconds([&] {
        stall.watch("overview", [&] { window.goTo("overview"); });
        stall.watchUntil("overview", [&] { return shows("totals"); });
        stall.watch("overview", [] { QCoreApplication::processEvents(); });
    });
    report("Overview, to its first figures", time);
    time += milliseconds([&] { stall.watchUntil("overview", [&] { return !isPending("disputesFigure"); }); });
    report("Overview, to agreement and disputes", time);
    time += milliseconds([&] { stall.watchUntil("overview", [&] { return !isPending("modelsFigure"); }); });
    report("Overview, to all its figures", time);
}

void timeWindow(const QString& path, const QString& word) {
    Window window;
    report("open, to the first post", milliseconds([&] {
               window.openAt(path, "label");
               QCoreApplication::processEvents();
           }));
    Stall stall;
    report("then to the first model, with no cache",
           milliseconds([&] { stall.watchUntil("opening", [&] { return !window.workspace()->loop().busy(); }); }));
    report("then to the search index and the backup", stall.watchUntilIdle("opening"));
    timePresses(window, "key press to the next post", 200);
    stall.watchUntilIdle("labelling");
    report("memory while labelling", peakMegabytes(RUSAGE_SELF), "MB");

    // The first post is the longest.
    stall.watch("the longest post", [&] { emit window.workspace()->openRequested(PostKey{1}); });
    timeOverview(window, stall);
    timePostsPage(window, word, stall);
    std::pair<double, const char*> slowest{0, ""};
    for (const ui::PageEntry& entry : ui::pageTable()) {
        stall.watch(entry.name, [&] { window.goTo(entry.name); });
        const double ready = stall.watchUntilIdle(entry.name);
        slowest = ready > slowest.first ? std::pair(ready, entry.name) : slowest;
    }
    report("slowest page, until it is filled", slowest.first);
    report("longest stall", stall.longest);
    report("memory after every page", peakMegabytes(RUSAGE_SELF), "MB");
    fmt::println(stderr, "The slowest page was {}, and the longest stall came on {}.", slowest.second, stall.during);

    window.goTo("label");
    stall.watchUntilIdle("label");
    QEventLoop idle;
    QTimer::singleShot(2000, &idle, &QEventLoop::quit);
    const double before = processorMilliseconds();
    idle.exec();
    report("processor use when idle", (processorMilliseconds() - before) / 2, "ms/s");
    timeErasure(window);
}

void timeLoop(const QString& path, const std::string& what) {
    Project project(path);
    const Turns turns = timeTurns(project, 21);
    report(what, turns.times[turns.times.size() / 2]);
    report(what + ", the full fit in a pause", turns.fullFits[turns.fullFits.size() / 2]);
}

void timeFeatures(const QString& path) {
    const Project project(path);
    QDir(cacheFolder(project)).removeRecursively();
    report("word and character features", milliseconds([&] { readCorpus(project); }));
}

void inventEmbeddings(const QString& path, const QString& name) {
    Project project(path);
    const EncoderChoice encoder = fetchEncoder(name);
    const auto posts = readCorpus(project);
    std::minstd_rand random(posts->texts.size());
    ml::EmbeddingCache cache(embeddingFolder(), encoder.fingerprint, encoder.width);
    for (std::span keys(posts->texts); !keys.empty();) {
        ml::Matrix numbers(std::min<std::size_t>(keys.size(), 10'000), encoder.width);
        std::ranges::generate(numbers.values(), [&] { return float(random() % 201) - 100; });
        cache.append(keys.first(numbers.rows()), numbers);
        keys = keys.subspan(numbers.rows());
    }
    chooseEncoder(project, leadOf(project), encoder);
}

void timeBothLoops(const QString& path) {
    const Window window(path);
    Stall().watchUntilIdle("opening");
    auto& deep = window.workspace()->loops().deep;
    const double training = milliseconds([&] {
        deep.train();
        QTest::qWait(20'000);
        timePresses(window, "key press while both loops run", 500);
        Stall().watchUntil("training", [&] { return !deep.busy(); });
    });
    if (!deep.failure().isEmpty())
        throw Error(deep.failure());
    Stall().watchUntilIdle("training");
    report("deep loop", training / 1000, "s");
    report("deep loop, the trainer's memory", peakMegabytes(RUSAGE_CHILDREN), "MB");
    report("memory with embeddings", peakMegabytes(RUSAGE_SELF), "MB");
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2)
        throw std::invalid_argument("Usage: window_benchmark PROJECT [WORD [ENCODER]]");
    const QString& path = arguments[1];
    if (arguments.size() == 2) {
        timeLoop(path, "retrain and re-rank");
    } else if (arguments.size() > 3) {
        inventEmbeddings(path, arguments[3]);
        timeLoop(path, "retrain and re-rank, with embeddings");
        timeBothLoops(path);
    } else {
        timeWindow(path, arguments[2]);
        timeLoop(path, "retrain and re-rank");
        timeFeatures(path);
    }
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
