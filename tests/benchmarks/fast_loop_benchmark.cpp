// fast_loop_benchmark PROJECT
//
// The time of a turn of the fast loop, without embeddings and then with 384 numbers for every post. Those are made
// up, since their values hardly matter to the time. It labels the project, so give it a copy.

#include <fmt/format.h>

#include "benchmarks/turns.h"
#include "core/project/learner.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void reportTurns(Project& project, std::string_view what) {
    const std::vector<double> times = timeTurns(project, 41).times;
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
    reportTurns(project, "without embeddings");
    inventEmbeddings(project);
    reportTurns(project, "with embeddings");
    return 0;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
