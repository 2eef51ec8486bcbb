#include "core/ml/torch/pretrained.h"
#include "core/ml/torch/safetensors.h"
#include "core/workflows/training/deep_projects.h"
#include "core/workflows/training/encoder_files.h"

using namespace crivo;
using namespace crivo::test;

namespace {

/// Applies one of a folder's dense modules, without its activation.
std::vector<float> applyDense(const QString& module, std::span<const float> in) {
    const ml::Safetensors file((module + "/model.safetensors").toStdString());
    const std::vector<std::int64_t> shape = file.shape("linear.weight");
    std::vector<float> out(shape[0]);
    std::vector<float> weights(in.size());
    file.entry("linear.bias", std::array{shape[0]}).read(0, out);
    for (std::size_t row = 0; row < out.size(); ++row) {
        file.entry("linear.weight", shape).read(row * in.size(), weights);
        out[row] += toy::dot(weights, in);
    }
    return out;
}

} // namespace

/// tests/benchmarks/publishing.py loads the same folders with sentence-transformers itself.
class ModelExportTest : public QObject {
    Q_OBJECT

    EmptyHub hub_;
    toy::Posts posts_{100, Kind::Single, 1};

private slots:
    void initTestCase() { qputenv("OMP_NUM_THREADS", "1"); }

    void theFilesHoldTheModelThatWasScored_data() {
        QTest::addColumn<QString>("family");
        for (const char* family : {"bert", "distilbert", "roberta"})
            QTest::newRow(family) << family;
    }

    void theFilesHoldTheModelThatWasScored() {
        QFETCH(QString, family);
        const toy::Checkpoint checkpoint(family, 1, family == "roberta");
        const auto project = topicProject(posts_, 100);
        chooseEncoder(*project, leadOf(*project), fetchEncoder(pathOf(checkpoint)));
        const QString folder = freshPath("model");
        const ExportSummary summary = exportTo(*project, folder, "model", {.splits = SplitOptions{{70, 0, 30}}});
        VERIFY_HAS(contentsOf(folder + "/README.md"),
                   "held-out posts: " + QByteArray::number(summary.macroF1.value(), 'f', 3));

        QVERIFY(QFile::remove(folder + "/modules.json")); // What is left is a plain encoder.
        const auto encoder = ml::loadEncoder(folder.toStdString(), ml::Precision::Full);
        const QByteArrayList lines = contentsOf(folder + "/held-out.csv").trimmed().split('\n').mid(1);
        QCOMPARE_GT(lines.size(), 20);
        std::vector<Choice> truth;
        std::vector<Choice> answers;
        for (const QByteArray& line : lines) {
            const QByteArrayList cells = line.split(',');
            const ml::Matrix pooled = encoder->embed({&posts_.texts[cells[0].mid(1).toInt()], 1}, unwatched);
            std::vector<float> hidden = applyDense(folder + "/2_Dense", pooled[0]);
            std::ranges::transform(hidden, hidden.begin(), [](float value) { return std::max(value, 0.0F); });
            std::vector<float> scores = applyDense(folder + "/3_Dense", hidden);
            ml::toProbabilities(scores, Kind::Single);
            for (int label = 0; label < toy::topics; ++label)
                QCOMPARE_LT(std::abs(scores[label] - cells[3 + label].toFloat()), 1e-4F);
            truth.push_back(posts_.truth[cells[0].mid(1).toInt()]);
            answers.push_back(ml::likeliest(scores));
        }
        QCOMPARE(summary.macroF1.value(), ml::measure(toy::topics, truth, answers).macroF1);
    }

    void whatIsLackingIsNamedAndNothingIsWritten() {
        const auto project = topicProject(posts_, 10);
        const QString folder = freshPath("model");
        const auto failure = [&](const ExportOptions& options) {
            return failureOf([&] { exportTo(*project, folder, "model", options); });
        };
        VERIFY_HAS(failure({}), "no encoder");
        const toy::Checkpoint checkpoint;
        chooseEncoder(*project, leadOf(*project), fetchEncoder(pathOf(checkpoint)));
        VERIFY_HAS(failure({.splits = SplitOptions{{1, 0, 0}}}), "Too few posts");
        VERIFY_HAS(failure({.dimension = "tone"}), "tone");
        QVERIFY(!QFileInfo::exists(folder));
        VERIFY_HAS(failureOf([&] { exportTo(*project, pathOf(checkpoint), "model"); }), "not as an export left it");
    }
};

QTEST_GUILESS_MAIN(ModelExportTest)
#include "model_export_test.moc"
