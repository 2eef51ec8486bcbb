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
    explicit BytePairs(const JsonNode& model)
        : ids_(vocabularyOf(model)),
          unknown_(model["unk_token"].isNull() ? gone : ids_.value(model["unk_token"].toString(), gone)),
          fusesUnknown_(model["fuse_unk"].toBool()),
          fallsBackOnBytes_(model["byte_fallback"].toBool()),
          takesWholeWords_(model["ignore_merges"].toBool()) {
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
        if (takesWholeWords_ && ids_.contains(word)) {
            ids.push_back(ids_.value(word));
            return;
        }
        std::vector<Symbol> symbols = symbolsOf(word);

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

    std::vector<Symbol> symbolsOf(const QString& word) const {
        std::vector<Symbol> symbols;
        const auto add = [&](int id) {
            const int at = int(symbols.size());
            const bool isFused = fusesUnknown_ && id == unknown_ && at > 0 && symbols.back().id == unknown_;
            if (id != gone && !isFused)
                symbols.push_back({id, at - 1, at + 1});
        };
        for (const char32_t code : word.toUcs4()) {
            const QString character = QStringView(QChar::fromUcs4(code)).toString();
            if (const int id = ids_.value(character, gone); id != gone || !fallsBackOnBytes_)
                add(id == gone ? unknown_ : id);
            else
                for (const unsigned char byte : character.toUtf8())
                    add(ids_.value(QString::asprintf("<0x%02X>", byte), unknown_));
        }
        return symbols;
    }

    Merge mergeAt(const std::vector<Symbol>& symbols, int left) const {
        if (left < 0 || symbols[left].next >= std::ssize(symbols))
            return {};
        return merges_.value({symbols[left].id, symbols[symbols[left].next].id});
    }

    Vocabulary ids_;
    QHash<std::pair<int, int>, Merge> merges_;
    int unknown_;
    bool fusesUnknown_, fallsBackOnBytes_, takesWholeWords_;
};

/// A score as `tokenizers` reads it from JSON, which is by dividing its digits by a power of ten.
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
    Unigram(const JsonNode& model, ScoreParser parser) : unknown_(model["unk_id"].toInt()) {
        if (model["byte_fallback"].toBool())
            throw unsupportedSetting("byte_fallback");
        for (const JsonNode& pair : model["vocab"].elements()) {
            const QString piece = pair[0].toString();
            ids_.insert(piece, int(scores_.size()));
            const double score = pair[1].toDouble();
            scores_.push_back(parser == ScoreParser::Tokenizers ? asParsedByTokenizers(score) : score);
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

QString subwordModelOf(const JsonNode& model) {
    // Older files do not name their model.
    if (model["vocab"].isArray())
        return model["type"].toString("Unigram");
    return model["type"].toString(model.contains("merges") ? "BPE" : "WordPiece");
}

Subwords makeSubwords(const JsonNode& model, ScoreParser parser) {
    const QString type = subwordModelOf(model);
    if (type == "Unigram")
        return Unigram(model, parser);
    if (type == "BPE")
        return BytePairs(model);
    if (type == "WordPiece")
        return WordPiece(model);
    throw unsupportedCheckpoint(Message::tr("the tokenizer \"%1\"").arg(type));
}

} // namespace crivo::ml
