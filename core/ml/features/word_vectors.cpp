#include "core/ml/features/word_vectors.h"

#include <QFile>
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include <Eigen/Core>

#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

constexpr std::size_t longestPost = 256;
constexpr std::size_t largestVocabulary = 100'000;
constexpr std::size_t wordsAddedByFile = 50'000;

Eigen::Map<Eigen::VectorXf> view(std::span<float> row) {
    return {row.data(), std::ssize(row)};
}

Eigen::Map<const Eigen::VectorXf> view(std::span<const float> row) {
    return {row.data(), std::ssize(row)};
}

/// The step that skip-gram and Doc2Vec share: make a vector tell one true word from a few random ones.
class NegativeSampling {
public:
    NegativeSampling(std::span<const float> counts, int negatives) : negatives_(negatives) {
        const float total = std::accumulate(counts.begin(), counts.end(), 0.0F);
        for (int word = 0; word < std::ssize(counts); ++word) {
            noise_.insert(noise_.end(), std::size_t(std::pow(counts[word], 0.75F)), word);
            kept_.push_back(counts[word] > 0 ? std::sqrt(1e-3F * total / counts[word]) : 0);
        }
    }

    /// Drops unknown words, and most occurrences of frequent ones.
    std::vector<int> thin(std::span<const int> words, std::minstd_rand& random) const {
        std::vector<int> thinned;
        for (const int word : words)
            if (word < std::ssize(kept_) && float(random() % 4096) < 4096 * kept_[word])
                thinned.push_back(word);
        return thinned;
    }

    /// The contexts learn too, unless they are const.
    template <class Contexts>
    void step(std::span<float> vector, int word, Contexts& contexts, float rate, std::minstd_rand& random) {
        change_.setZero(std::ssize(vector));
        for (int i = 0; i <= negatives_; ++i) {
            auto context = view(contexts[i == 0 ? word : noise_[random() % noise_.size()]]);
            const float pull = rate * (float(i == 0) - 1 / (1 + std::exp(-view(vector).dot(context))));
            change_ += pull * context;
            if constexpr (!std::is_const_v<Contexts>)
                context += pull * view(vector);
        }
        view(vector) += change_;
    }

private:
    int negatives_;
    std::vector<int> noise_;
    std::vector<float> kept_;
    Eigen::VectorXf change_;
};

/// Rows of zeros, which are words without a vector, stay so.
void standardize(Matrix& vectors) {
    Positions known = firstPositions(vectors.rows());
    std::erase_if(known, [&](std::size_t row) { return isZero(vectors[row]); });
    Eigen::VectorXf mean = Eigen::VectorXf::Zero(Eigen::Index(vectors.columns()));
    for (const std::size_t row : known)
        mean += view(vectors[row]) / float(known.size());
    for (const std::size_t row : known)
        view(vectors[row]) -= mean;
    if (const float length = view(vectors.values()).norm(); length > 0)
        view(vectors.values()) *= std::sqrt(float(known.size())) / length;
}

} // namespace

WordVectors::WordVectors(std::span<const std::string> texts, const WordVectorOptions& options, std::uint64_t seed,
                         const Progress& progress) {
    collectVocabulary(texts);
    const double share = options.file.empty() ? 1 : 0.5;
    trainSkipGram(texts, options, seed, [&](double done) { progress(share * done); });
    if (!options.file.empty())
        readFile(options.file, [&](double done) { progress(share + share * done); });
    standardize(vectors_);
}

void WordVectors::collectVocabulary(std::span<const std::string> texts) {
    std::unordered_map<std::string, int> counts;
    for (const std::string& post : texts)
        for (const text::Token& token : text::tokenize(post, longestPost))
            ++counts[token.form];
    std::vector<std::pair<int, std::string>> repeated;
    for (const auto& [form, count] : counts)
        if (count > 1)
            repeated.emplace_back(count, form);
    std::ranges::sort(repeated, std::greater());
    repeated.resize(std::min(repeated.size(), largestVocabulary));

    forms_ = {""};
    counts_ = {0};
    for (const auto& [count, form] : repeated) {
        rows_.emplace(form, int(forms_.size()));
        forms_.push_back(form);
        counts_.push_back(float(count));
    }
}

void WordVectors::trainSkipGram(std::span<const std::string> texts, const WordVectorOptions& options,
                                std::uint64_t seed, const Progress& progress) {
    std::minstd_rand random(seed + 1);
    vectors_ = contexts_ = Matrix(forms_.size(), options.width);
    std::uniform_real_distribution<float> start(-0.5F / float(options.width), 0.5F / float(options.width));
    std::ranges::generate(vectors_.values().subspan(options.width), [&] { return start(random); });

    std::vector<std::vector<int>> posts(texts.size());
    std::ranges::transform(texts, posts.begin(), [&](const std::string& post) { return words(post); });
    const auto size = std::size_t(std::accumulate(counts_.begin(), counts_.end(), 1.0));
    const std::size_t steps =
        posts.size() * std::clamp<std::size_t>(options.maxWords / size, 1, std::max(options.epochs, 1));
    NegativeSampling sampling(counts_, options.negatives);
    for (std::size_t step = 0; step < steps; ++step) {
        const double done = double(step) / double(steps);
        if (step % posts.size() == 0)
            std::ranges::shuffle(posts, random);
        if (step % 1024 == 0)
            progress(done);
        const std::vector<int> post = sampling.thin(posts[step % posts.size()], random);
        for (int centre = 0; centre < std::ssize(post); ++centre) {
            const int reach = 1 + int(random() % std::max(options.window, 1));
            for (int other = std::max(0, centre - reach); other <= centre + reach && other < std::ssize(post); ++other)
                if (other != centre)
                    sampling.step(vectors_[post[centre]], post[other], contexts_, float(0.05 * (1 - done)), random);
        }
    }
}

void WordVectors::readFile(const std::filesystem::path& file, const Progress& progress) {
    QFile in(file);
    const auto unusable = [&](const QString& reason) {
        return Error(Message::tr("Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.")
                         .arg(in.fileName(), reason));
    };
    if (!in.open(QIODevice::ReadOnly))
        throw unusable(in.errorString());

    std::map<int, std::vector<float>> found;
    const std::size_t limit = forms_.size() + wordsAddedByFile;
    qsizetype width = 0;
    for (int line = 1; !in.atEnd(); ++line) {
        if (line % 4096 == 0)
            progress(double(in.pos()) / double(in.size()));
        const QByteArray entry = in.readLine().trimmed();
        const qsizetype numbers = entry.count(' ');
        // fastText starts with the number of words and their width, and a few of GloVe's words have spaces in them.
        if (entry.isEmpty() || (line == 1 && numbers == 1) || (width > 0 && numbers > width))
            continue;
        if (numbers < std::max<qsizetype>(width, 2))
            throw unusable(Message::tr("line %1 has too few numbers").arg(line));
        width = numbers;
        // Several spellings can clean to one word. Such files put the commonest first.
        const auto tokens = text::tokenize(entry.first(entry.indexOf(' ')).toStdString(), 2);
        if (tokens.size() != 1)
            continue;
        if (forms_.size() < limit && rows_.emplace(tokens[0].form, int(forms_.size())).second)
            forms_.push_back(tokens[0].form);
        const auto row = rows_.find(tokens[0].form);
        if (row == rows_.end() || found.contains(row->second))
            continue;
        for (const QByteArray& field : entry.split(' ').sliced(1)) {
            bool valid = false;
            if (!std::isfinite(found[row->second].emplace_back(field.toFloat(&valid))) || !valid)
                throw unusable(Message::tr("line %1 has something other than numbers").arg(line));
        }
    }
    if (found.empty())
        throw unusable(Message::tr("it has no words"));
    vectors_ = Matrix(forms_.size(), width);
    for (const auto& [row, vector] : found)
        vectors_.set(row, vector);
}

std::vector<int> WordVectors::words(std::string_view text) const {
    std::vector<int> words;
    for (const text::Token& token : text::tokenize(text, longestPost)) {
        const auto row = rows_.find(token.form);
        words.push_back(row == rows_.end() ? 0 : row->second);
    }
    return words;
}

Matrix WordVectors::documents(std::span<const std::vector<int>> posts) const {
    constexpr int epochs = 20;
    NegativeSampling sampling(counts_, 5);
    Matrix documents(posts.size(), contexts_.columns());
    for (std::size_t i = 0; i < posts.size(); ++i) {
        // Seeded by the post, so that its vector does not depend on the others.
        std::minstd_rand random(std::accumulate(posts[i].begin(), posts[i].end(), std::int64_t(1)));
        for (int epoch = 0; epoch < epochs; ++epoch)
            for (const int word : sampling.thin(posts[i], random))
                sampling.step(documents[i], word, contexts_, 0.05F * float(epochs - epoch) / epochs, random);
    }
    normalizeRows(documents);
    return documents;
}

void WordVectors::transfer(Archive& archive) {
    archive(forms_, counts_, contexts_, vectors_);
    if (!archive.reading())
        return;
    rows_.clear();
    for (int row = 1; row < std::ssize(forms_); ++row)
        rows_.emplace(forms_[row], row);
}

} // namespace crivo::ml
