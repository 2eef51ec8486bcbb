#include "core/ml/augmentation/thesaurus.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <algorithm>
#include <unordered_map>

#include <Eigen/Core>
#include <fmt/ranges.h>

#include "core/ml/features/word_vectors.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

constexpr Format thesaurusFormat{"CRVTHESAURUS", 1};
constexpr std::size_t mostSynonyms = 8;
constexpr std::size_t neighbours = 4;
constexpr std::size_t mostWords = 8000;
constexpr int leastUses = 4;
constexpr std::size_t wordsTrainedOn = 1'500'000;

/// The words with vectors worth having, less the very commonest, which carry grammar.
std::vector<std::string> contentWords(std::span<const std::string> posts) {
    std::unordered_map<std::string, int> uses;
    int total = 0;
    for (const std::string& post : posts)
        for (const text::Token& token : text::tokenize(post, 256))
            if (token.kind == text::TokenKind::Word) {
                ++uses[token.form];
                ++total;
            }
    std::vector<std::pair<int, std::string>> ranked;
    for (const auto& [form, count] : uses)
        if (count >= leastUses && (count * 200 < total || total < 20'000))
            ranked.emplace_back(count, form);
    std::ranges::sort(ranked, std::greater());
    std::vector<std::string> words(std::min(ranked.size(), mostWords));
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = std::move(ranked[i].second);
    return words;
}

} // namespace

Thesaurus Thesaurus::parse(const QByteArray& file) {
    // LibreOffice's files name their encoding, and then have "word|2" before each two lines of "(noun)|this|that".
    const QByteArray firstLine = file.left(file.indexOf('\n')).trimmed();
    const bool office = firstLine == "UTF-8" || firstLine.startsWith("ISO8859") || firstLine.startsWith("KOI8");
    QStringDecoder decoder(office ? firstLine : "UTF-8");
    const QString decoded = decoder.isValid() ? decoder(file) : QString();
    if (!decoder.isValid() || decoder.hasError())
        throw Error(Message::tr("The thesaurus is not in UTF-8. Save it so, and try again."));

    static const QRegularExpression separator("[,;\t]");
    static const QRegularExpression remark(R"(\s*\([^()|]*\))");
    Thesaurus thesaurus;
    QString word;
    int senses = 0;
    for (const QString& line : decoded.split('\n')) {
        QStringList fields = office ? line.split('|') : line.split(separator);
        if (!office) {
            fields = fields.mid(0, 10 * mostSynonyms);
            for (const QString& member : fields)
                thesaurus.add(member, fields);
        } else if (senses == 0) {
            word = fields.front();
            senses = std::max(0, fields.value(1).toInt());
        } else {
            --senses;
            fields.removeFirst();
            fields.removeIf([](const QString& field) { return field.contains("(antonym)"); });
            thesaurus.add(word, fields.replaceInStrings(remark, ""));
        }
    }
    if (thesaurus.size() == 0)
        throw Error(
            Message::tr("The thesaurus has no synonyms. Give each group a line, with commas between its words."));
    return thesaurus;
}

void Thesaurus::add(const QString& word, const QStringList& synonyms) {
    const std::vector<text::Token> tokens = text::tokenize(word.toStdString(), 2);
    if (tokens.size() != 1)
        return;
    for (const QString& synonym : synonyms) {
        const QString tidy = synonym.simplified();
        if (tidy.isEmpty() || tidy.compare(word.trimmed(), Qt::CaseInsensitive) == 0)
            continue;
        std::vector<std::string>& known = synonyms_[tokens.front().form];
        if (known.size() < mostSynonyms && std::ranges::count(known, tidy.toStdString()) == 0)
            known.push_back(tidy.toStdString());
    }
}

Thesaurus Thesaurus::learn(std::span<const std::string> posts, const Progress& progress) {
    const std::vector<std::string> words = contentWords(posts);
    Thesaurus thesaurus;
    if (words.size() <= neighbours)
        return thesaurus;
    const WordVectors trained(posts, {.maxWords = wordsTrainedOn}, 0, progress);
    const Matrix& all = trained.vectors();
    Eigen::MatrixXf vectors(all.columns(), words.size());
    for (Eigen::Index word = 0; word < vectors.cols(); ++word) {
        const std::vector<int> rows = trained.words(words[word]);
        vectors.col(word) =
            Eigen::VectorXf::Map(all[rows.empty() ? 0 : rows.front()].data(), vectors.rows()).normalized();
    }
    for (Eigen::Index word = 0; word < vectors.cols(); ++word) {
        Eigen::VectorXf cosines = vectors.transpose() * vectors.col(word);
        for (Eigen::Index nearest = word; thesaurus.synonyms_[words[word]].size() < neighbours;) {
            cosines[nearest] = -2;
            cosines.maxCoeff(&nearest);
            thesaurus.synonyms_[words[word]].push_back(words[nearest]);
        }
    }
    return thesaurus;
}

std::string Thesaurus::serialize() const {
    return Archive::write(thesaurusFormat, fieldsOf(synonyms_));
}

Thesaurus Thesaurus::deserialize(std::string_view serialized) {
    Thesaurus thesaurus;
    if (serialized.starts_with(thesaurusFormat.signature)) {
        Archive::read(thesaurusFormat, serialized, fieldsOf(thesaurus.synonyms_));
        return thesaurus;
    }
    // Release 0.1.0 stored a line for each word, with tabs before its synonyms.
    for (const QByteArray& line : QByteArrayView(serialized).toByteArray().split('\n')) {
        const QByteArrayList fields = line.split('\t');
        for (const QByteArray& synonym : fields.sliced(1))
            thesaurus.synonyms_[fields.front().toStdString()].push_back(synonym.toStdString());
    }
    return thesaurus;
}

std::span<const std::string> Thesaurus::synonyms(std::string_view form) const {
    const auto found = synonyms_.find(form);
    return found == synonyms_.end() ? std::span<const std::string>() : found->second;
}

} // namespace crivo::ml
