#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <map>

#include <QFloat16>

#include "core/ml/ensemble/toy_posts.h"

namespace crivo::toy {

/// A checkpoint of two narrow layers with random weights, whose vocabulary is that of toy::Posts.
class Checkpoint : public Folder {
public:
    static constexpr int width = 32;
    static constexpr int heads = 4;
    static constexpr int layers = 2;
    static constexpr int vocabulary = 4 + (topics + 1) * wordsPerTopic;

    /// By BERT's names, whatever the family.
    std::map<QString, std::vector<float>> weights;

    explicit Checkpoint(const QString& family = "bert", unsigned seed = 1, bool half = false)
        : family_(family), half_(half), random_(seed) {
        QByteArray words = "[PAD]\n[UNK]\n[CLS]\n[SEP]";
        for (int i = 0; i < vocabulary - 4; ++i)
            words += '\n' + QByteArray::fromStdString(word(i / wordsPerTopic, i % wordsPerTopic));
        write("vocab.txt", words);

        QString config = R"({"model_type": "%1", "num_hidden_layers": 2, "hidden_size": 32, "num_attention_heads": 4,
                             "intermediate_size": 64, "vocab_size": %2, "max_position_embeddings": 24})";
        if (family == "distilbert")
            config.replace("num_hidden_layers", "n_layers")
                .replace("hidden_size", "dim")
                .replace("num_attention_heads", "n_heads")
                .replace("intermediate_size", "hidden_dim");
        write("config.json", config.arg(family).arg(vocabulary).toUtf8());

        add("embeddings.word_embeddings.weight", {vocabulary, width}, 0, 1);
        add("embeddings.position_embeddings.weight", {24, width}, 0, 0.2F);
        if (family != "distilbert")
            add("embeddings.token_type_embeddings.weight", {2, width}, 0, 0.2F);
        addNorm("embeddings.LayerNorm");
        for (int layer = 0; layer < layers; ++layer) {
            const QString prefix = QString("encoder.layer.%1.").arg(layer);
            for (const char* name : {"self.query", "self.key", "self.value", "output.dense"})
                addDense(prefix + "attention." + name, width, width);
            addDense(prefix + "intermediate.dense", 64, width);
            addDense(prefix + "output.dense", width, 64);
            addNorm(prefix + "attention.output.LayerNorm");
            addNorm(prefix + "output.LayerNorm");
        }
        const QByteArray header = QJsonDocument(header_).toJson(QJsonDocument::Compact);
        const qint64 length = header.size();
        write("model.safetensors", QByteArray(reinterpret_cast<const char*>(&length), 8) + header + data_);
    }

private:
    QString storedName(QString name) const {
        if (family_ == "distilbert") {
            for (const auto& [from, to] : {std::pair{"encoder", "transformer"},
                                           {"self.query", "q_lin"},
                                           {"self.key", "k_lin"},
                                           {"self.value", "v_lin"},
                                           {"attention.output.dense", "attention.out_lin"},
                                           {"attention.output.LayerNorm", "sa_layer_norm"},
                                           {"intermediate.dense", "ffn.lin1"},
                                           {"output.dense", "ffn.lin2"},
                                           {"output.LayerNorm", "output_layer_norm"}})
                name.replace(from, to);
            return "distilbert." + name;
        }
        return family_ == "bert" ? name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")
                                 : "roberta." + name;
    }

    void add(const QString& name, const QJsonArray& shape, float mean, float spread) {
        const qsizetype begin = data_.size();
        for (int i = 0; i < shape[0].toInt() * shape.at(1).toInt(1); ++i) {
            // Rounded, so that both widths of number hold the same weights.
            const qfloat16 rounded(std::normal_distribution(mean, spread)(random_));
            const float value = weights[name].emplace_back(rounded);
            data_ += half_ ? QByteArrayView(reinterpret_cast<const char*>(&rounded), 2)
                           : QByteArrayView(reinterpret_cast<const char*>(&value), 4);
        }
        header_[storedName(name)] = QJsonObject{
            {"dtype", half_ ? "F16" : "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{begin, data_.size()}}};
    }

    void addDense(const QString& name, int outputs, int inputs) {
        add(name + ".weight", {outputs, inputs}, 0, 0.1F);
        add(name + ".bias", {outputs}, 0, 0.1F);
    }

    void addNorm(const QString& name) {
        add(name + ".weight", {width}, 1, 0.1F);
        add(name + ".bias", {width}, 0, 0.1F);
    }

    QString family_;
    bool half_;
    std::mt19937 random_;
    QJsonObject header_;
    QByteArray data_;
};

} // namespace crivo::toy
