#include <QDir>
#include <QTest>

// LibTorch has a member named "slots".
#pragma push_macro("slots")
#undef slots
#include "core/ml/torch/transformer.h"
#pragma pop_macro("slots")
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::ml;
using namespace crivo::test;

namespace {

/// What make_references.py has written for one checkpoint.
struct Reference {
    JsonNode expected;
    std::filesystem::path checkpoint;
    std::vector<std::string> texts;

    explicit Reference(const QString& folder)
        : expected(readObject(QDir(folder).filesystemPath() / "expected.json")),
          checkpoint(expected["checkpoint"].toString(folder).toStdString()) {
        for (const JsonNode& post : expected["posts"].elements())
            texts.push_back(post["text"].toString().toStdString());
    }

    /// The largest difference from the numbers that each post has under `key`.
    double distance(const Matrix& rows, const char* key) const {
        double largest = 0;
        for (std::size_t post = 0; post < texts.size(); ++post) {
            const std::vector<JsonNode> numbers = expected["posts"][post][key].elements();
            if (numbers.size() != rows.columns())
                return INFINITY;
            for (std::size_t i = 0; i < numbers.size(); ++i)
                if (const double gap = std::abs(rows[post][i] - numbers[i].toDouble());
                    gap > largest || std::isnan(gap))
                    largest = gap;
        }
        return largest;
    }
};

Matrix logitsOf(const Transformer& network, const std::vector<std::string>& texts) {
    Matrix logits(texts.size(), network.head()->labels().size());
    const auto keep = [&](std::span<const std::size_t> posts, const Packed& states) {
        const Matrix rows = toMatrix((*network.head())(states));
        for (std::size_t i = 0; i < posts.size(); ++i)
            logits.set(posts[i], rows[i]);
    };
    network.run(texts, network.architecture().layers, keep, unwatched);
    return logits;
}

/// A copy of a tiny checkpoint, to be changed.
std::filesystem::path copyOf(const QString& name) {
    const std::filesystem::path copy = freshPath(name).toStdString();
    std::filesystem::copy(QFINDTESTDATA("references/" + name).toStdString(), copy,
                          std::filesystem::copy_options::recursive);
    return copy;
}

void replaceIn(const std::filesystem::path& file, const QByteArray& from, const QByteArray& to) {
    QByteArray bytes = readFile(file);
    QVERIFY(bytes.contains(from));
    overwrite(QString::fromStdString(file), bytes.replace(bytes.indexOf(from), from.size(), to));
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void computesWhatTransformersDoes_data() {
        QTest::addColumn<QString>("folder");
        const QDir all(qEnvironmentVariable("CRIVO_TEST_REFERENCES", QFINDTESTDATA("references")));
        const QStringList names = all.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << all.filePath(name);
    }

    void computesWhatTransformersDoes() {
        QFETCH(QString, folder);
        const Reference reference(folder);
        const Transformer network(reference.checkpoint, Precision::Full);
        const Tokenizer tokenizer(reference.checkpoint);
        for (const JsonNode& post : reference.expected["posts"].elements()) {
            QList<int> expected;
            for (const JsonNode& id : post["ids"].elements())
                expected << id.toInt();
            const auto ids = tokenizer.encode(post["text"].toString().toStdString(), network.architecture().maxTokens);
            QCOMPARE(QList<int>(ids.begin(), ids.end()), expected);
        }
        Matrix full = network.embed(reference.texts, unwatched);
        qInfo("embeddings differ by %.1e", reference.distance(full, "embedding"));
        QCOMPARE_LT(reference.distance(full, "embedding"), 1e-4);

        Matrix fast = Transformer(reference.checkpoint, Precision::Fast).embed(reference.texts, unwatched);
        normalizeRows(fast);
        normalizeRows(full);
        const auto cosine = toTensor(fast).mul(toTensor(full)).sum(1).min().item<float>();
        qInfo("the fast path's lowest cosine is %.4f", cosine);
        QCOMPARE_GT(cosine, 0.98);

        const JsonNode scores = reference.expected["scores of the first"];
        QCOMPARE(network.head().has_value(), scores.isObject());
        if (!network.head())
            return;
        const Matrix logits = logitsOf(network, reference.texts);
        qInfo("logits differ by %.1e", reference.distance(logits, "logits"));
        QCOMPARE_LT(reference.distance(logits, "logits"), 1e-4);
        const Tensor all = toTensor(logits);
        const Matrix shares = toMatrix(network.head()->kind() == Kind::Multi ? all.sigmoid() : all.softmax(1));
        for (std::size_t i = 0; const QString& label : network.head()->labels())
            QCOMPARE_LT(std::abs(shares[0][i++] - scores[label.toStdString()].toDouble(-1)), 1e-4);
    }

    void everyWeightOfALayerCanBeTrained() {
        for (const char* name : {"mpnet", "modernbert", "modernbert_of_transformers_4"}) {
            const Transformer network(copyOf(name), Precision::Full);
            for (int index = 0; index < network.architecture().layers; ++index) {
                Layer layer = network.readLayer(index);
                const std::vector<Tensor> weights = layer.train(false);
                layer({Randomness(1).uniform({12, 16}, -1, 1, network.device()), {12}}).square().sum().backward();
                QVERIFY(weights.size() >= 5);
                for (const Tensor& weight : weights)
                    QCOMPARE_GT(weight.grad().abs().sum().item<float>(), 0);
            }
        }
    }

    void refusesWhatItWouldComputeOtherwise_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* cause, const char* name, const char* file, const char* from, const char* to) {
            QTest::newRow(cause) << name << file << QByteArray(from) << QByteArray(to);
        };
        row("is_decoder", "bert", "config.json", R"("is_decoder": false)", R"("is_decoder": true)");
        row("Python code", "bert", "config.json", "{", R"({"auto_map": {"AutoModel": "own.Model"},)");
        row("quantization_config", "bert", "config.json", "{", R"({"quantization_config": {},)");
        row("relative positions", "bert", "config.json", "{", R"({"position_embedding_type": "alibi",)");
        row("mish", "bert", "config.json", "gelu", "mish");
        row("BertJapanese", "bert", "tokenizer_config.json", "{", R"({"tokenizer_class": "BertJapaneseTokenizer",)");
        row("truncation_side", "bert", "tokenizer_config.json", "{", R"({"truncation_side": "left",)");
        row("rope_type", "modernbert", "config.json", "default", "yarn");
        row("use_regex", "modernbert", "tokenizer.json", R"("use_regex":true)", R"("use_regex":false)");
        row("lasttoken", "prompted", "1_Pooling/config.json", R"("cls")", R"("lasttoken")");
        row("custom", "prompted", "modules.json", "sentence_transformers", "custom");
        row("SparseEncoder", "prompted", "config_sentence_transformers.json", "SentenceTransformer", "SparseEncoder");
        row("use_residual", "prompt_left_out", "2_Dense/config.json", "}", R"(, "use_residual": true})");
    }

    void refusesWhatItWouldComputeOtherwise() {
        QFETCH(QString, name);
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const auto folder = copyOf(name);
        replaceIn(folder / file.toStdString(), from, to);
        const QString failure = failureOf([&] { loadEncoder(folder); });
        VERIFY_HAS(failure, "Crivo cannot run");
        VERIFY_HAS(failure, QTest::currentDataTag());
    }

    void aDamagedSentencePieceModelIsNamed() {
        const auto file = copyOf("camembert") / "sentencepiece.bpe.model";
        const QByteArray whole = readFile(file);
        for (const QByteArray& damaged : {QByteArray(), whole.chopped(1), QByteArray(100, '\xFF')}) {
            overwrite(QString::fromStdString(file), damaged);
            VERIFY_HAS(failureOf([&] { loadEncoder(file.parent_path()); }), "not a SentencePiece model");
        }
    }

    void theFingerprintChangesOnlyWithTheEmbeddings() {
        const auto folder = copyOf("prompted");
        const auto settings = folder / "config_sentence_transformers.json";
        const std::string prompted = fingerprint(folder);
        replaceIn(settings, R"("default_prompt_name": "a")", R"("default_prompt_name": null)");
        const std::string plain = fingerprint(folder);
        QVERIFY(plain != prompted);
        std::filesystem::remove(settings);
        QCOMPARE(fingerprint(folder), plain);
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "reference_test.moc"
