#include "core/ml/torch/subwords.h"

#include <QHash>
#include <QLocale>
#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

using Vocabulary = QHash<QString, int>;

Vocabulary vocabularyOf(const JsonNode& model) {
    Vocabulary ids;
    for (const auto& [token, id] : model["vocab"].members())
        ids.insert(token, id.toInt());
    return ids;
}

/// Takes the longest known piece again and again. One stretch without any makes the whole word unknown.
class WordPiece {
public:
    explicit WordPiece(const JsonNode& model)
        : ids_(vocabularyOf(model)),
          prefix_(model["continuing_subword_prefix"].toString("##")),
          unknown_(ids_.value(model["unk_token"].toString("[UNK]"))),
          longest_(model["max_input_chars_per_word"].toInt(100)) {}

    void operator()(const QString& word, std::vector<int>& ids) const {
        const std::size_t before = ids.size();
        bool known = word.toUcs4().size() <= longest_;
        for (qsizetype begin = 0; known && begin < word.size();) {
            QString piece = begin == 0 ? word : prefix_ + word.sliced(begin);
            qsizetype end = word.size();
            for (; end > begin && !ids_.contains(piece); --end)
                piece.chop(1);
            known = end > begin;
            ids.push_back(ids_.value(piece));
            begin = end;
        }
        if (!known) {
            ids.resize(before);
            ids.push_back(unknown_);
        }
    }

private:
    Vocabulary ids_;
    QString prefix_;
    int unknown_;
    int longest_;
};

/// Starts from single characters, and joins neighbours in the order in which the merges were learned.
class BytePairs {
public:
    explicit BytePairs(const JsonNode& model) : ids_(vocabularyOf(model)) {
        if (!model["end_of_word_suffix"].toString().isEmpty() ||
            !model["continuing_subword_prefix"].toString().isEmpty())
            throw unsupportedCheckpoint(Message::tr("BPE that is not byte-level"));
        int rank = 0;
        for (const auto& merge : model["merges"].elements()) {
            const QStringList pair = merge.isArray() ? merge.toStrings() : merge.toString().split(' ');
            if (pair.size() == 2 && ids_.contains(pair[0] + pair[1]))
                merges_.insert({ids_.value(pair[0]), ids_.value(pair[1])}, {rank++, ids_.value(pair[0] + pair[1])});
        }
    }

    void operator()(const QString& word, std::vector<int>& ids) const {
        std::vector<Symbol> symbols;
        for (const QChar character : word)
            if (const int at = int(symbols.size()); ids_.contains(QString(character)))
                symbols.push_back({ids_.value(QString(character)), at - 1, at + 1});

        // A queue keeps a post that is one endless word from taking quadratic time.
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
        const auto offer = [&](int left) {
            if (const Merge merge = mergeAt(symbols, left); merge.rank >= 0)
                queue.emplace(merge.rank, left);
        };
        for (int left = 0; left < std::ssize(symbols); ++left)
            offer(left);
        while (!queue.empty()) {
            const auto [rank, left] = queue.top();
            queue.pop();
            const Merge merge = mergeAt(symbols, left);
            if (merge.rank != rank)
                continue;
            Symbol& right = symbols[symbols[left].next];
            right.id = gone;
            symbols[left].id = merge.id;
            symbols[left].next = right.next;
            if (right.next < std::ssize(symbols))
                symbols[right.next].previous = left;
            offer(symbols[left].previous);
            offer(left);
        }
        for (const Symbol& symbol : symbols)
            if (symbol.id != gone)
                ids.push_back(symbol.id);
    }

private:
    static constexpr int gone = -1;

    struct Symbol {
        int id, previous, next;
    };

    struct Merge {
        int rank = -1;
        int id = gone;
    };

    Merge mergeAt(const std::vector<Symbol>& symbols, int left) const {
        if (left < 0 || symbols[left].next >= std::ssize(symbols))
            return {};
        return merges_.value({symbols[left].id, symbols[symbols[left].next].id});
    }

    Vocabulary ids_;
    QHash<std::pair<int, int>, Merge> merges_;
};

/// A score as `tokenizers` reads it from JSON, which is by dividing its digits by a power of ten. The error in the last
/// bit decides between cuts that tie, such as "n nn" and "nn n".
double asParsedByTokenizers(double score) {
    const QByteArray text = QByteArray::number(std::abs(score), 'f', QLocale::FloatingPointShortest);
    const qsizetype point = text.indexOf('.');
    const qulonglong digits = QByteArray(text).replace(".", "").toULongLong();
    if (point < 0 || digits == 0)
        return score;
    return std::copysign(double(digits) / std::pow(10.0, double(text.size() - point - 1)), score);
}

/// Finds the most probable way to cut the word, by Viterbi's algorithm.
class Unigram {
public:
    explicit Unigram(const JsonNode& model) : unknown_(model["unk_id"].toInt()) {
        for (const JsonNode& pair : model["vocab"].elements()) {
            const QString piece = pair[0].toString();
            ids_.insert(piece, int(scores_.size()));
            scores_.push_back(asParsedByTokenizers(pair[1].toDouble()));
            longest_ = std::max(longest_, piece.size());
            unknownScore_ = std::min(unknownScore_, scores_.back() - 10);
        }
    }

    void operator()(const QString& word, std::vector<int>& ids) const {
        struct Path {
            double score = -std::numeric_limits<double>::infinity();
            qsizetype from = 0;
            int id = 0;
        };
        std::vector<Path> best(word.size() + 1);
        best[0].score = 0;
        for (qsizetype begin = 0, width = 0; begin < word.size(); begin += width) {
            width = word[begin].isHighSurrogate() && begin + 1 < word.size() ? 2 : 1;
            for (qsizetype size = width; size <= std::min(std::max(longest_, width), word.size() - begin); ++size) {
                const int id = ids_.value(QStringView(word).sliced(begin, size), -1);
                if (id < 0 && size > width)
                    continue;
                const double score = best[begin].score + (id < 0 ? unknownScore_ : scores_[id]);
                if (score > best[begin + size].score)
                    best[begin + size] = {score, begin, id < 0 ? unknown_ : id};
            }
        }
        // A run of unknown characters is one token.
        std::vector<int> backwards;
        for (qsizetype end = word.size(); end > 0; end = best[end].from)
            if (best[end].id != unknown_ || backwards.empty() || backwards.back() != unknown_)
                backwards.push_back(best[end].id);
        ids.insert(ids.end(), backwards.rbegin(), backwards.rend());
    }

private:
    Vocabulary ids_;
    std::vector<double> scores_;
    qsizetype longest_ = 0;
    int unknown_;
    double unknownScore_ = 0;
};

} // namespace

Subwords makeSubwords(const JsonNode& model) {
    // Older files do not name their model.
    const QString type = model["type"].toString();
    if (type == "Unigram" || (type.isEmpty() && model["vocab"].isArray()))
        return Unigram(model);
    if (type == "BPE" || (type.isEmpty() && model.contains("merges")))
        return BytePairs(model);
    if (type == "WordPiece" || type.isEmpty())
        return WordPiece(model);
    throw unsupportedCheckpoint(Message::tr("the tokenizer \"%1\"").arg(type));
}

} // namespace crivo::ml
