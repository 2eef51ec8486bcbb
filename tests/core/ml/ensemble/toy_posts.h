#pragma once

#include <QDir>
#include <QTemporaryDir>
#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "core/ml/ensemble/ensemble.h"

namespace crivo::toy {

/// A folder that lasts as long as the object.
class Folder {
public:
    std::filesystem::path path() const { return QDir(folder_.path()).filesystemPath(); }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_.filePath(name));
        QFileInfo(file).dir().mkpath(".");
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
            qFatal("cannot write a test's file");
    }

private:
    QTemporaryDir folder_;
};

inline constexpr int topics = 3;
inline constexpr int wordsPerTopic = 8;

/// Topic 3 has the words that any post may use.
inline std::string word(int topic, int index) {
    return {char('b' + topic), 'a', char('k' + index), 'o'};
}

/// Posts whose words give away their topics. Topic 0 is the commonest.
struct Posts {
    std::vector<std::string> texts;
    std::vector<std::string> parents; ///< May be empty.
    std::vector<Choice> truth;
    Kind kind;

    Posts(std::size_t count, Kind question, unsigned seed) : kind(question) {
        std::mt19937 random(seed);
        while (texts.size() < count) {
            Choice& choice = truth.emplace_back();
            if (kind != Kind::Multi)
                choice = {int(random() % 4) % topics};
            for (int topic = 0; kind == Kind::Multi && topic < topics; ++topic)
                if (random() % 3 == 0)
                    choice.push_back(topic);
            std::string& text = texts.emplace_back();
            for (int i = 0; i < 4; ++i) {
                text += word(topics, int(random() % wordsPerTopic)) + ' ';
                for (const int topic : choice)
                    text += word(topic, int(random() % wordsPerTopic)) + ' ';
            }
        }
    }

    /// The texts as classifiers read them. They last as long as this object.
    ml::Posts posts() const {
        std::vector<ml::Text>& read = read_.emplace_back();
        for (std::size_t post = 0; post < texts.size(); ++post)
            read.emplace_back(texts[post], parents.empty() ? "" : parents[post]);
        return ml::postsOf(read);
    }

    /// With the first `labelled` posts as its examples.
    ml::Dataset dataset(std::size_t labelled) const {
        ml::Dataset dataset{.kind = kind, .labels = topics, .posts = posts()};
        for (std::size_t post = 0; post < texts.size(); ++post)
            post < labelled ? dataset.examples.push_back({post, truth[post]}) : dataset.unlabelled.push_back(post);
        return dataset;
    }

    std::unique_ptr<ml::Ensemble> train(std::size_t labelled, const ml::DeepSettings& options,
                                        ml::Setup setup = {}) const {
        const ml::Dataset examples = dataset(labelled);
        setup.deep = options;
        auto ensemble = std::make_unique<ml::Ensemble>(setup.fittedTo(examples));
        ensemble->fit(examples, {});
        return ensemble;
    }

    /// The macro-F1 of a model on these posts.
    double score(const ml::Classifier& model) const {
        return ml::measure(topics, truth, model.predict(posts()).choices).macroF1;
    }

private:
    mutable std::deque<std::vector<ml::Text>> read_;
};

inline ml::Matrix matrix(const std::vector<std::vector<float>>& rows) {
    ml::Matrix made(rows.size(), rows.front().size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        made.set(row, rows[row]);
    return made;
}

inline float dot(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

} // namespace crivo::toy
