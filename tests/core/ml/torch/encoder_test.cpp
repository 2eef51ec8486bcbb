#include <QTest>
#include <numbers>

#include "core/hub/hub.h"
#include "core/ml/torch/byte_product.h"
#include "core/ml/torch/checkpoint.h"
#include "core/ml/torch/pretrained.h"
#include "core/ml/torch/tiny_checkpoint.h"
#include "core/ml/torch/tokenizer.h"

using namespace crivo;
using namespace crivo::ml;
using ml::Matrix;
using Ids = std::vector<int>;

namespace {

/// The network as the papers write it, for one post at a time.
class ObviousNetwork {
public:
    explicit ObviousNetwork(const toy::Checkpoint& checkpoint) : weights_(checkpoint.weights) {}

    Matrix tokens(const Ids& ids, int firstPosition) const {
        Matrix x(ids.size(), width);
        const auto segments = weights_.find("embeddings.token_type_embeddings.weight");
        for (std::size_t t = 0; t < ids.size(); ++t)
            for (std::size_t i = 0; i < width; ++i)
                x[t][i] = weights_.at("embeddings.word_embeddings.weight")[ids[t] * width + i] +
                          weights_.at("embeddings.position_embeddings.weight")[(firstPosition + t) * width + i] +
                          (segments == weights_.end() ? 0 : segments->second[i]);
        x = addAndNormalize(x, Matrix(ids.size(), width), "embeddings.LayerNorm");
        for (int layer = 0; layer < toy::Checkpoint::layers; ++layer) {
            const QString name = QString("encoder.layer.%1.").arg(layer);
            x = addAndNormalize(x, dense(attend(x, name + "attention.self."), name + "attention.output.dense"),
                                name + "attention.output.LayerNorm");
            Matrix inner = dense(x, name + "intermediate.dense");
            for (float& value : inner.values())
                value *= (1 + std::erf(value / std::numbers::sqrt2_v<float>)) / 2;
            x = addAndNormalize(x, dense(inner, name + "output.dense"), name + "output.LayerNorm");
        }
        return x;
    }

private:
    static constexpr std::size_t width = toy::Checkpoint::width;

    Matrix dense(const Matrix& x, const QString& name) const {
        const std::vector<float>& bias = weights_.at(name + ".bias");
        Matrix y(x.rows(), bias.size());
        for (std::size_t t = 0; t < y.rows(); ++t)
            for (std::size_t i = 0; i < bias.size(); ++i)
                y[t][i] = bias[i] + toy::dot(x[t], std::span(weights_.at(name + ".weight")).subspan(i * x.columns()));
        return y;
    }

    Matrix addAndNormalize(Matrix x, const Matrix& y, const QString& name) const {
        for (std::size_t t = 0; t < x.rows(); ++t) {
            std::ranges::transform(x[t], y[t], x[t].begin(), std::plus());
            const float mean = std::accumulate(x[t].begin(), x[t].end(), 0.0F) / width;
            const float deviation = std::sqrt(toy::dot(x[t], x[t]) / width - mean * mean);
            for (std::size_t i = 0; i < width; ++i)
                x[t][i] =
                    (x[t][i] - mean) / deviation * weights_.at(name + ".weight")[i] + weights_.at(name + ".bias")[i];
        }
        return x;
    }

    Matrix attend(const Matrix& x, const QString& name) const {
        constexpr std::size_t size = width / toy::Checkpoint::heads;
        const Matrix query = dense(x, name + "query");
        const Matrix key = dense(x, name + "key");
        const Matrix value = dense(x, name + "value");
        Matrix y(x.rows(), width);
        for (std::size_t t = 0; t < x.rows(); ++t) {
            for (std::size_t i = 0; i < width; ++i) {
                const std::size_t head = i / size * size;
                float total = 0;
                for (std::size_t u = 0; u < x.rows(); ++u) {
                    const float weight =
                        std::exp(toy::dot(query[t].subspan(head, size), key[u].subspan(head)) / std::sqrt(float(size)));
                    y[t][i] += weight * value[u][i];
                    total += weight;
                }
                y[t][i] /= total;
            }
        }
        return y;
    }

    const std::map<QString, std::vector<float>>& weights_;
};

Matrix embed(const std::filesystem::path& folder, const std::vector<std::string>& texts,
             Precision precision = Precision::Full) {
    return loadEncoder(folder, precision)->embed(texts, unwatched);
}

float lowestCosine(Matrix a, Matrix b) {
    normalizeRows(a);
    normalizeRows(b);
    float lowest = 1;
    for (std::size_t row = 0; row < a.rows(); ++row)
        lowest = std::min(lowest, toy::dot(a[row], b[row]));
    return lowest;
}

/// A modules.json with one module after the pooling.
QByteArray modules(const QByteArray& last) {
    return QByteArray(R"([{"type": "sentence_transformers.models.Transformer"},
                          {"path": "1_Pooling", "type": "sentence_transformers.models.Pooling"},
                          {"path": "2_LAST", "type": "sentence_transformers.models.LAST"}])")
        .replace("LAST", last);
}

QString failureOf(const toy::Folder& folder) {
    try {
        embed(folder.path(), {"bako"});
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private slots:
    void wordPieceTakesTheLongestPieces() {
        const toy::Folder folder;
        folder.write("vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nca\ncafe\n##s\n!\n中\n##fe\n");
        const Tokenizer tokenizer(folder.path());
        QCOMPARE(tokenizer.encode("CAFÉS! ca中x cafex [SEP]"), Ids({2, 5, 6, 7, 4, 8, 1, 1, 3, 3}));
        QCOMPARE(tokenizer.encode("ca ca ca", 4), Ids({2, 4, 4, 3}));
        folder.write("tokenizer_config.json", R"({"do_lower_case": false})");
        QCOMPARE(Tokenizer(folder.path()).encode("Cafe cafe"), Ids({2, 1, 5, 3}));
    }

    void bytePairsMergeInTheOrderLearned() {
        const toy::Folder folder;
        folder.write(
            "vocab.json",
            R"({"<s>": 0, "</s>": 2, "a": 4, "b": 5, "Ġ": 6, "ab": 7, "Ġa": 8, "Ã": 9, "©": 10, "abab": 11, "<mask>": 12})");
        folder.write("merges.txt", "#version: 0.2\na b\nĠ a\nab ab\n");
        QCOMPARE(Tokenizer(folder.path()).encode("abab ab aé <mask>"), Ids({0, 11, 6, 7, 8, 9, 10, 6, 12, 2}));
    }

    void unigramFindsTheLikeliestCut() {
        const toy::Folder folder;
        folder.write("tokenizer.json", R"({"normalizer": {"type": "NFKC"}, "pre_tokenizer": {"type": "Metaspace"},
            "post_processor": {"cls": ["<s>", 0], "sep": ["</s>", 1]},
            "model": {"unk_id": 2, "vocab": [["<s>", 0], ["</s>", 0], ["<unk>", 0], ["▁", -1], ["▁ab", -3], ["c", -9], ["▁a", -4], ["bc", -4]]}})");
        QCOMPARE(Tokenizer(folder.path()).encode("ａbc ab😀😀"), Ids({0, 6, 7, 4, 2, 1}));
    }

    void everyFamilyMatchesTheObviousNetwork() {
        // Posts of several lengths, two of them equal, and one too long for the network.
        const std::vector<std::string> texts = {"bako calo dako", "", "eamo", "dalo",
                                                QByteArray("cako ").repeated(40).toStdString()};
        for (const QString family : {"bert", "distilbert", "roberta", "xlm-roberta"}) {
            const toy::Checkpoint checkpoint(family, 1, family == "xlm-roberta");
            const int first = family.endsWith("roberta") ? 2 : 0;
            const Matrix embeddings = embed(checkpoint.path(), texts);
            for (std::size_t post = 0; post < texts.size(); ++post) {
                const Matrix tokens = ObviousNetwork(checkpoint)
                                          .tokens(Tokenizer(checkpoint.path()).encode(texts[post], 24 - first), first);
                for (std::size_t i = 0; i < tokens.columns(); ++i) {
                    float mean = 0;
                    for (std::size_t t = 0; t < tokens.rows(); ++t)
                        mean += tokens[t][i] / float(tokens.rows());
                    QCOMPARE_LT(std::abs(embeddings[post][i] - mean), 1e-4);
                }
            }
        }
    }

    void poolsAsTheCheckpointSays() {
        const toy::Checkpoint checkpoint;
        checkpoint.write("modules.json", modules("Normalize"));
        checkpoint.write("1_Pooling/config.json",
                         R"({"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false})");
        Matrix tokens = ObviousNetwork(checkpoint).tokens({2, 4, 3}, 0);
        normalizeRows(tokens);
        QCOMPARE_LT(std::abs(toy::dot(embed(checkpoint.path(), {"bako"})[0], tokens[0]) - 1), 1e-4);
    }

    void appliesADenseLayerAfterThePooling() {
        const toy::Checkpoint checkpoint;
        checkpoint.write("modules.json", modules("Dense"));
        checkpoint.write("1_Pooling/config.json", R"({"pooling_mode": "max"})");
        checkpoint.write("2_Dense/config.json", R"({"out_features": 1, "activation_function": "torch.nn.Tanh"})");
        // One output, which is a half of the first input: 0x3F00 is 0.5 as a brain float.
        const QByteArray header = R"({"linear.weight": {"dtype": "BF16", "shape": [1, 32], "data_offsets": [0, 64]}})";
        checkpoint.write("2_Dense/model.safetensors", char(header.size()) + QByteArray(7, 0) + header +
                                                          QByteArray::fromHex("003F") + QByteArray(62, 0));
        const Matrix tokens = ObviousNetwork(checkpoint).tokens({2, 4, 3}, 0);
        const Matrix embedding = embed(checkpoint.path(), {"bako"});
        QCOMPARE(embedding.columns(), 1);
        QCOMPARE_LT(std::abs(embedding[0][0] - std::tanh(std::max({tokens[0][0], tokens[1][0], tokens[2][0]}) / 2)),
                    1e-4);
    }

    void byteProductsAreExactAtTheExtremes() {
        constexpr std::size_t inputs = 24;
        constexpr std::size_t outputs = 32;
        if (!hasByteProduct(inputs, outputs))
            QSKIP("This processor keeps to floats.");
        std::vector<std::int8_t> weights(outputs * inputs);
        std::vector<std::uint8_t> rows(blockRows * inputs);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] = std::int8_t(i % 7 < 4 ? largestByteWeight() : -largestByteWeight());
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i] = i % 5 < 3 ? 255 : i % 251;
        std::vector<std::int32_t> products(blockRows * outputs);
        makeByteProduct(weights, inputs)(rows.data(), products.data());
        for (std::size_t i = 0; i < products.size(); ++i) {
            const auto row = std::span(rows).subspan(i / outputs * inputs, inputs);
            QCOMPARE(products[i], std::inner_product(row.begin(), row.end(), &weights[i % outputs * inputs], 0));
        }
    }

    void theFastPathStaysCloseWhateverTheBatch() {
        const toy::Checkpoint checkpoint;
        const toy::Posts posts(200, Kind::Multi, 1);
        const Matrix fast = embed(checkpoint.path(), posts.texts, Precision::Fast);
        const Matrix full = embed(checkpoint.path(), posts.texts);
        QCOMPARE(fast != full, hasByteProduct(32, 32));
        QCOMPARE_GT(lowestCosine(fast, full), 0.999);
        QCOMPARE_GT(lowestCosine(embed(checkpoint.path(), {posts.texts[0]}, Precision::Fast), fast), 0.99999);
    }

    void aDamagedCheckpointNamesItsFile() {
        for (const char* name : {"config.json", "model.safetensors", "vocab.txt"}) {
            const toy::Checkpoint checkpoint;
            const QByteArray whole = readFile(checkpoint.path() / name);
            for (const QByteArray& damaged : {QByteArray(), whole.first(10), QByteArray(whole.size(), '\xFF')}) {
                checkpoint.write(name, damaged);
                QVERIFY2(failureOf(checkpoint).contains(name), name);
            }
        }
        const toy::Checkpoint checkpoint;
        checkpoint.write("model.safetensors", readFile(checkpoint.path() / "model.safetensors").chopped(4));
        QVERIFY(failureOf(checkpoint).contains("cut short"));
        checkpoint.write("config.json", readFile(checkpoint.path() / "config.json").replace("\"bert\"", "\"gpt2\""));
        QVERIFY(failureOf(checkpoint).contains("gpt2"));
    }

    /// The numbers are those of `tokenizers` and sentence-transformers.
    void aRealCheckpointMatchesItsReference() {
        const QString name = qEnvironmentVariable("CRIVO_TEST_ENCODER");
        if (name.isEmpty())
            QSKIP("Set CRIVO_TEST_ENCODER to sentence-transformers/all-MiniLM-L6-v2, or to a folder of that name.");
        using Reference = std::pair<Ids, std::vector<float>>;
        const std::map<QString, Reference> references = {
            {"all-MiniLM-L6-v2",
             {{101, 19330, 2050, 1010, 25989, 999, 1996, 7668, 7480, 2012, 1023, 100, 102},
              {0.0085005F, 0.0339368F, 0.0191139F, 0.0378182F, 0.0385849F, 0.0192593F}}},
            {"paraphrase-multilingual-MiniLM-L12-v2",
             {{0, 91906, 4, 3307, 38, 581, 26216, 9803, 7, 99, 483, 21119, 2},
              {0.1840015F, -0.1860576F, -0.0773588F, 0.4979514F, -0.3395368F, -0.0572209F}}}};
        QVERIFY2(references.contains(name.section('/', -1)), "There are no reference numbers for this model.");
        const auto& [ids, numbers] = references.at(name.section('/', -1));

        const auto settings = hub::Settings::fromEnvironment();
        const auto found = hub::locate(name, settings);
        const auto folder = found ? *found : hub::download(hub::plan(name, settings), settings);
        const std::string text = "Olá, mundo! The café opens at 9 😀";
        QCOMPARE(Tokenizer(folder).encode(text), ids);
        const Matrix full = embed(folder, {text});
        for (std::size_t i = 0; i < numbers.size(); ++i)
            QCOMPARE_LT(std::abs(full[0][i] - numbers[i]), 1e-4);
        QCOMPARE_GT(lowestCosine(embed(folder, {text}, Precision::Fast), full), 0.99);
    }
};

QTEST_GUILESS_MAIN(EncoderTest)
#include "encoder_test.moc"
