#include "core/sampling/term_hits.h"

#include <unordered_map>
#include <utility>

#include "core/text/lexicon.h"

namespace crivo::sampling {

// Each word of the vocabulary is looked up once, so most tokens cost one test of a bit.
void forEachHit(const ml::Corpus& corpus, const std::vector<std::string>& terms,
                const std::function<void(std::size_t, std::size_t)>& visit) {
    const text::TermMatcher matcher(terms);
    const ml::Vocabulary& vocabulary = corpus.vocabulary();
    std::vector<bool> startsSome(vocabulary.size());
    std::unordered_map<ml::WordId, std::vector<std::size_t>> starts;
    for (ml::WordId word = 0; word < vocabulary.size(); ++word) {
        if (auto found = matcher.startingAt(text::matchingForm(vocabulary.form(word))); !found.empty()) {
            startsSome[word] = true;
            starts[word] = std::move(found);
        }
    }

    std::vector<std::size_t> lastPost(terms.size(), corpus.size());
    for (std::size_t post = 0; post < corpus.size(); ++post) {
        const auto tokens = corpus.tokens(post);
        for (auto token = tokens.begin(); token != tokens.end(); ++token) {
            const ml::WordId word = (*token).word;
            if (!startsSome[word])
                continue;
            const auto wordAt = [&](std::size_t place) {
                return text::matchingForm(vocabulary.form(token[static_cast<std::ptrdiff_t>(place)].word));
            };
            for (const std::size_t term : starts[word])
                if (matcher.goesOn(term, tokens.end() - token, wordAt) && std::exchange(lastPost[term], post) != post)
                    visit(post, term);
        }
    }
}

} // namespace crivo::sampling
