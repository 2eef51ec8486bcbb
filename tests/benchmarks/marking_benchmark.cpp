// marking_benchmark PROJECT
//
// Times the tagger, and key presses in the real window, on a project that has only the spans `why`. It labels the
// project. Each press accepts the suggested spans or says that there is nothing to mark, saves, and paints the next
// post. It prints as window_benchmark does. Run it under a display, or with QT_QPA_PLATFORM=offscreen.

#include <QtWidgets>

#include <fmt/format.h>

#include "benchmarks/turns.h"
#include "core/ml/tagging/fast_tagger.h"
#include "core/project/votes.h"
#include "support/windows.h"
#include "ui/annotation/key_button.h"
#include "ui/annotation/marked_text.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void timeTagger(const QString& path) {
    const Project project(path);
    const ml::SpanDataset dataset = readTrainingData(project, *readCorpus(project), {}).front().spans;
    std::array<double, 5> times{};
    std::ranges::generate(times, [&] { return milliseconds([&] { ml::FastTagger::train(dataset); }); });
    std::ranges::sort(times);
    fmt::println("train the tagger\t{}\tms", times[times.size() / 2]);
}

void timeMarking(const QString& path) {
    const Window window(path);
    if (!QTest::qWaitFor([&] { return window.workspace()->loop().snapshot() != nullptr; }, 120'000))
        throw std::runtime_error("The first model never came.");
    const Project& project = window.workspace()->project();
    const auto* text = find<ui::MarkedText>(window, "post");
    const auto* nothing = find<ui::KeyButton>(window, "nothing:why");
    const std::size_t before = readVotes(project).size();

    std::vector<double> times;
    for (; times.size() < 100; QTest::qWait(25)) {
        const bool accepts = !text->marks().empty() || nothing->look().proposed;
        times.push_back(milliseconds([&] {
            QTest::keyClick(QApplication::focusWidget(), accepts ? Qt::Key_Return : Qt::Key_Minus);
            QCoreApplication::processEvents(); // It paints the next post.
        }));
    }
    if (readVotes(project).size() - before != times.size())
        throw std::runtime_error("Some key presses saved nothing.");
    std::ranges::sort(times);
    fmt::println("key press to the next post, with spans, 99th percentile\t{}\tms",
                 times[(times.size() - 1) * 99 / 100]);
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (argc != 2)
        throw std::invalid_argument("Usage: marking_benchmark PROJECT");
    timeTagger(QApplication::arguments()[1]);
    timeMarking(QApplication::arguments()[1]);
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
