#include "core/ml/data/posts.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/text/tokens.h"

namespace crivo::ml {

Text::Text(std::string original, std::string parentText) : raw(std::move(original)), parent(std::move(parentText)) {
    for (const std::string& word : wordsOf(raw))
        words.push_back(stableHash(word));
}

Posts postsOf(std::span<const Text> texts) {
    Posts posts;
    for (const Text& text : texts)
        posts.texts.push_back(&text);
    return posts;
}

std::vector<std::string> stringsOf(const Texts& texts, std::string Text::* field) {
    std::vector<std::string> strings(texts.size());
    std::ranges::transform(texts, strings.begin(), field);
    return strings;
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (text::Token& token : text::tokenize(text, mostTokens))
        if (token.kind != text::TokenKind::Symbol)
            words.push_back(std::move(token.form));
    return words;
}

} // namespace crivo::ml
