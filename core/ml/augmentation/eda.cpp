#include "core/ml/augmentation/eda.h"

#include <algorithm>
#include <random>

#include "core/base/hash.h"
#include "core/ml/features/corpus.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

constexpr std::size_t changedOneIn = 10;

/// A post's words, to be edited in place. What lies between them stays as it was typed.
class EditedPost {
public:
    EditedPost(std::string_view post, const Thesaurus& thesaurus) {
        std::size_t end = 0;
        for (const text::Token& token : text::tokenize(post, mostTokens)) {
            if (token.kind != text::TokenKind::Word)
                continue;
            if (const auto synonyms = thesaurus.synonyms(token.form); !synonyms.empty())
                replaceable_.emplace_back(words_.size(), synonyms);
            gaps_.push_back(post.substr(end, token.begin - end));
            words_.emplace_back(post.substr(token.begin, token.end - token.begin));
            end = token.end;
        }
        tail_ = post.substr(end);
    }

    std::size_t size() const { return words_.size(); }

    void replace(std::mt19937_64& random) {
        if (replaceable_.empty())
            return;
        const auto& [place, synonyms] = pick(replaceable_, random);
        words_[place] = pick(synonyms, random);
    }

    void insert(std::mt19937_64& random) {
        if (replaceable_.empty())
            return;
        const std::string& synonym = pick(pick(replaceable_, random).second, random);
        pick(words_, random) += ' ' + synonym;
    }

    void swap(std::mt19937_64& random) {
        const std::size_t first = random() % size();
        if (size() > 1)
            std::swap(words_[first], words_[(first + 1 + random() % (size() - 1)) % size()]);
    }

    void remove(std::mt19937_64& random) {
        if (size() > 2)
            pick(words_, random).clear();
    }

    std::string text() const {
        std::string text;
        for (std::size_t i = 0; i < size(); ++i)
            text.append(gaps_[i]).append(words_[i]);
        return text.append(tail_);
    }

private:
    template <class Range>
    static std::ranges::range_reference_t<Range> pick(Range& range, std::mt19937_64& random) {
        return range[random() % range.size()];
    }

    std::vector<std::string> words_;
    std::vector<std::string_view> gaps_; // Before each word.
    std::string_view tail_;
    std::vector<std::pair<std::size_t, std::span<const std::string>>> replaceable_;
};

} // namespace

std::vector<std::string> easyAugmentations(std::string_view post, const Thesaurus& thesaurus, std::uint64_t seed) {
    const EditedPost original(post, thesaurus);
    std::mt19937_64 random(stableHash(post, seed));
    std::vector<std::string> copies;
    for (const auto operation : {&EditedPost::replace, &EditedPost::insert, &EditedPost::swap, &EditedPost::remove}) {
        EditedPost draft = original;
        for (std::size_t words = 0; words < draft.size(); words += changedOneIn)
            (draft.*operation)(random);
        if (std::string copy = draft.text(); copy != post && std::ranges::count(copies, copy) == 0)
            copies.push_back(std::move(copy));
    }
    return copies;
}

} // namespace crivo::ml
