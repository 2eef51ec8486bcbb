// fast_loop_benchmark PROJECT
//
// The time of a turn of the fast loop, without embeddings and then with 384 numbers for every post. Those are made
// up, since their values hardly matter to the time. It labels the project, so give it a copy.

#include <QElapsedTimer>

#include <fmt/format.h>

#include "core/project/desk.h"
#include "core/project/learner.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void timeTurns(Project& project, std::string_view what) {
    Learner learner;
    auto outlook = learner.update(project);
    Desk desk(project, leadOf(project), 1);
    desk.resume();
    std::vector<double> times;
    for (int turn = 0; turn < 41; ++turn) {
        desk.setOutlook(outlook);
        if (desk.accept())
            desk.choose(0, 0);
        QElapsedTimer timer;
        timer.start();
        outlook = learner.update(project);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    fmt::println("{:<22}{:6.1f} ms median, {:.1f} ms at most", what, times[times.size() / 2], times.back());
}

void inventEmbeddings(Project& project) {
    const EncoderChoice encoder{"invented", false, std::string(16, '0'), 384};
    const std::vector<std::uint64_t> keys = Learner().update(project)->posts->texts;
    ensemble::Matrix numbers(keys.size(), encoder.width);
    std::minstd_rand random(keys.size());
    std::ranges::generate(numbers.values(), [&] { return float(random() % 201) - 100; });
    ensemble::EmbeddingCache(embeddingFolder(), encoder.fingerprint, encoder.width).append(keys, numbers);
    chooseEncoder(project, leadOf(project), encoder);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 2)
        throw std::invalid_argument("Usage: fast_loop_benchmark PROJECT");
    Project project(QCoreApplication::arguments()[1]);
    timeTurns(project, "without embeddings");
    inventEmbeddings(project);
    timeTurns(project, "with embeddings");
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
