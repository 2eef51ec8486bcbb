#include "core/ml/torch/tokenizer.h"

#include <algorithm>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

bool isInWord(const QString& text, qsizetype at) {
    return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark() || text[at] == '_');
}

} // namespace

Tokenizer::Tokenizer(const std::filesystem::path& folder) {
    TokenizerParts parts = readTokenizerParts(folder);
    normalizer_ = makeNormalizer(parts.normalizer);
    if (readObject(folder / "sentence_bert_config.json")["do_lower_case"].toBool())
        normalizer_ = [own = normalizer_](const QString& text) { return own(text.toLower()); };
    preTokenizer_ = makePreTokenizer(parts.preTokenizer);
    subwords_ = makeSubwords(parts.model, parts.rebuilt ? ScoreParser::Python : ScoreParser::Tokenizers);
    opening_ = parts.opening;
    closing_ = parts.closing;

    for (AddedToken& token : parts.added)
        if (token.normalized)
            token.content = normalizer_(token.content);
    std::ranges::stable_sort(parts.added, std::greater(), [](const AddedToken& token) { return token.content.size(); });
    for (const AddedToken& token : parts.added)
        if (!token.content.isEmpty())
            (token.normalized ? normalized_ : raw_)[token.content.front()].push_back(token);
}

void Tokenizer::split(const QString& text, const AddedTokens& tokens, std::vector<int>& ids,
                      const std::function<void(const QString&)>& between) {
    qsizetype done = 0;
    for (qsizetype at = 0; !tokens.isEmpty() && at < text.size(); ++at) {
        const auto candidates = tokens.constFind(text[at]);
        if (candidates == tokens.cend())
            continue;
        const auto token = std::ranges::find_if(
            *candidates, [&](const AddedToken& each) { return QStringView(text).sliced(at).startsWith(each.content); });
        if (token == candidates->end())
            continue;
        qsizetype begin = at;
        qsizetype end = at + token->content.size();
        at = end - 1;
        if (token->singleWord && (isInWord(text, begin - 1) || isInWord(text, end)))
            continue;
        while (token->stripsLeft && begin > done && text[begin - 1].isSpace())
            --begin;
        while (token->stripsRight && end < text.size() && text[end].isSpace())
            ++end;
        if (begin > done)
            between(text.sliced(done, begin - done));
        ids.push_back(token->id);
        done = end;
    }
    if (done < text.size())
        between(text.sliced(done));
}

std::vector<int> Tokenizer::encode(std::string_view text, std::size_t limit) const {
    std::vector<int> ids = {opening_};
    const auto encodeWords = [&](const QString& normal) {
        for (const QString& word : preTokenizer_(normal))
            if (ids.size() < limit)
                subwords_(word, ids);
    };
    // Qt would drop a byte-order mark at the very start, which to a tokenizer is a character like any other.
    split(QString::fromUtf8(QByteArray(" ").append(text)).sliced(1), raw_, ids,
          [&](const QString& plain) { split(normalizer_(plain), normalized_, ids, encodeWords); });
    ids.resize(std::min(ids.size(), limit - 1));
    ids.push_back(closing_);
    return ids;
}

} // namespace crivo::ml
