#include <QSaveFile>

#include "app/trainer/job.h"
#include "core/base/progress_part.h"
#include "core/ml/torch/pretrained.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/training/encoder_prior.h"
#include "core/workflows/training/tuning.h"

namespace crivo::trainer {
namespace {

nlohmann::json meanMetrics(std::span<const ml::PromotionTest> tests, ml::Metrics ml::PromotionTest::* side) {
    ml::Metrics sum;
    for (const ml::PromotionTest& test : tests) {
        sum.macroF1 += (test.*side).macroF1;
        sum.loss += (test.*side).loss;
    }
    return {sum.macroF1 / double(tests.size()), sum.loss / double(tests.size())};
}

/// For tuneEncoder() and, without a scratch folder for the test, for tuneToFile().
nlohmann::json tune(const JsonNode& request, const Progress& progress) {
    Project project(request["project"].toString(), Project::Mode::Read);
    const TuningOptions options{stringsIn(request, "corpora"), std::size_t(request["posts"].toInt64()),
                                request["seed"].toString().toULongLong()};
    const ml::TuningSet set = project.read([&] { return readTuningSet(project, options); });
    QSaveFile file(request["output"].toString());
    const auto requireWritten = [&](bool written) {
        if (!written)
            throw Error(Message::tr("Cannot write to %1. Check the folder and the free space.").arg(file.fileName()));
    };
    // A trainer that is stopped leaves no file behind, so this is only a trial.
    requireWritten(QSaveFile(file.fileName()).open(QIODevice::WriteOnly));

    const bool tested = request.contains("scratch");
    const double trained = tested ? 0.9 : 1;
    std::vector<ml::Adapter> adapters = readAdapters(project, stringsIn(request, "start"));
    adapters.push_back(ml::trainAdapter(*encoderFor(request, adapters), set, options.seed, part(progress, 0, trained)));
    const std::string bytes = adapters.back().serialize();
    requireWritten(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) >= 0 &&
                   file.commit());
    if (!tested)
        return {{"posts", set.texts.size()}};

    const EncoderChoice present = requireLocalEncoder(project);
    const std::vector<ml::PromotionTest> tests =
        compareEncoders(project, {*encoderFor(request, adapters), headsOf(present, adapters)},
                        {*encoderFor(request), headsOf(present, readAdapters(project, present.adapters))},
                        pathIn(request, "scratch"), part(progress, trained, 1));
    return {{"posts", set.texts.size()},
            {"before", meanMetrics(tests, &ml::PromotionTest::champion)},
            {"after", meanMetrics(tests, &ml::PromotionTest::challenger)},
            {"helps", ml::isNoWorse(tests)}};
}

const bool registered = listJob("tune", tune);

} // namespace
} // namespace crivo::trainer
