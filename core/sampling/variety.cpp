#include "core/sampling/variety.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace crivo::sampling {
namespace {

constexpr float nearCopy = 0.6F;
constexpr std::size_t contenders = 20;

constexpr float unrelated = 0.4F; // Embeddings with a lower cosine count as not similar at all.

struct Contender : Candidate {
    float likeness = 0;
};

/// Similar embeddings alone never make two posts near-duplicates.
float likenessOf(const ml::Corpus& corpus, const ml::Embeddings* embeddings, std::size_t a, std::size_t b) {
    const float cosine = embeddings ? embeddings->similarity(a, b) : 0;
    return std::max(corpus.similarity(a, b), std::min(nearCopy, cosine - unrelated));
}

float closest(const ml::Corpus& corpus, const ml::Embeddings* embeddings, std::size_t post,
              const std::vector<std::size_t>& recent) {
    float likeness = 0;
    for (const std::size_t other : recent | std::views::reverse | std::views::take(varietyMemory)) {
        likeness = std::max(likeness, likenessOf(corpus, embeddings, post, other));
        if (likeness > nearCopy)
            break;
    }
    return likeness;
}

} // namespace

std::vector<std::size_t> pickVaried(const ml::Corpus& corpus,
                                    const std::function<std::optional<Candidate>()>& nextCandidate,
                                    std::vector<std::size_t> recent, float variety, std::size_t count,
                                    const ml::Embeddings* embeddings) {
    std::vector<std::size_t> picked;
    std::vector<Contender> field;
    std::deque<std::size_t> heldBack;
    const auto holdBack = [&](const Contender& contender) {
        if (contender.likeness > nearCopy)
            heldBack.push_back(contender.post);
        return contender.likeness > nearCopy;
    };

    while (picked.size() < count) {
        while (field.size() < contenders) {
            const auto candidate = nextCandidate();
            if (!candidate)
                break;
            if (const Contender contender{*candidate, closest(corpus, embeddings, candidate->post, recent)};
                !holdBack(contender))
                field.push_back(contender);
        }

        if (!field.empty()) {
            const auto best = std::ranges::max_element(field, {}, [&](const Contender& contender) {
                return contender.priority - variety * contender.likeness;
            });
            picked.push_back(best->post);
            field.erase(best);
        } else if (!heldBack.empty()) {
            picked.push_back(heldBack.front());
            heldBack.pop_front();
        } else {
            break;
        }

        recent.push_back(picked.back());
        for (Contender& contender : field)
            contender.likeness =
                std::max(contender.likeness, likenessOf(corpus, embeddings, contender.post, picked.back()));
        std::erase_if(field, holdBack);
    }
    return picked;
}

} // namespace crivo::sampling
