#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/data/matrix.h"

namespace crivo::ml {

struct WordVectorOptions {
    /// GloVe or fastText vectors, as text. Without a file, skip-gram vectors are trained on the posts.
    std::filesystem::path file;
    int width = 50;
    int window = 5;
    int negatives = 5;
    int epochs = 15;
    std::size_t maxWords = 3'000'000; ///< Over all epochs. A large pool gets fewer of them.
};

/// A vector for each word that a corpus repeats, and from those a vector for any post.
///
/// The fastText library is not used because it trains only from a file, which would leave a copy of the posts on disk,
/// and has no Doc2Vec.
class WordVectors {
public:
    WordVectors() = default;

    /// Trains skip-gram with negative sampling (Mikolov et al.). A file in `options` supplies the words' vectors in
    /// their place, and adds its own commonest words. Throws Error if that file cannot be read.
    WordVectors(std::span<const std::string> texts, const WordVectorOptions& options, std::uint64_t seed,
                const Progress& progress);

    /// The rows of a text's words. Row 0 stands for every unknown word.
    std::vector<int> words(std::string_view text) const;

    /// Centred, and scaled alike whatever their source.
    const Matrix& vectors() const { return vectors_; }

    /// Doc2Vec (Le and Mikolov's distributed bag of words): the vector, of length 1, that best predicts a post's words.
    /// It is inferred in the same way for every post, whether or not it was among the texts.
    Matrix documents(std::span<const std::vector<int>> posts) const;

    void transfer(Archive& archive);

private:
    void collectVocabulary(std::span<const std::string> texts);
    void trainSkipGram(std::span<const std::string> texts, const WordVectorOptions& options, std::uint64_t seed,
                       const Progress& progress);
    void readFile(const std::filesystem::path& file, const Progress& progress);

    std::vector<std::string> forms_;
    std::unordered_map<std::string, int> rows_;
    std::vector<float> counts_; ///< In the corpus, for the words that come from it.
    Matrix vectors_;
    Matrix contexts_; ///< Skip-gram's output vectors, for the same words as `counts_`.
};

} // namespace crivo::ml
