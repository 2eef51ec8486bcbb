#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "core/ml/augmentation/labelled_text.h"
#include "core/text/lexicon.h"

// Domain adaptation after Santos (2022, section 4.4) and Sarwar and Murdock. A post is split into phrases, which insult
// or name a target, and their context. Phrases are what a lexicon finds.

namespace crivo::ml {

/// The words that most mark the target posts of a corpus. They stand in for a lexicon, and have no category.
std::vector<text::Lexicon::Term> indicativeWords(std::span<const LabelledText> corpus, const Choice& target);

/// Finds phrases, and swaps them for others of the same category. Threads may share it.
class PhraseLexicon {
public:
    explicit PhraseLexicon(std::vector<text::Lexicon::Term> terms);

    /// In order and apart. Of overlapping ones, the first and longest is kept.
    std::vector<text::TermMatcher::Hit> phrasesIn(std::string_view post) const;

    /// The post with each phrase swapped for another of its category. Nothing if no category has another.
    std::optional<std::string> swapped(std::string_view post, std::uint64_t seed) const;

private:
    std::vector<text::Lexicon::Term> terms_;
    text::TermMatcher matcher_;
    std::map<std::string, std::vector<std::size_t>> ofCategory_;
};

/// The posts of one domain, as templates for the phrases of another. Threads may share it.
class TemplatePosts {
public:
    /// The lexicon must outlive it.
    TemplatePosts(std::vector<std::string> posts, const PhraseLexicon& lexicon);

    struct Filled {
        std::size_t index = 0;
        std::string text;
    };

    /// The template whose context is most like the post's, by the cosine of TF-IDF, with the post's phrases in place of
    /// its own or, if it has none, of its rarest word. Nothing if the post has no phrase, or no word in common with any
    /// template.
    std::optional<Filled> fill(std::string_view post) const;

private:
    float rarity(const std::string& word) const;

    const PhraseLexicon& lexicon_;
    std::vector<std::string> posts_;
    std::unordered_map<std::string, std::vector<std::uint32_t>> postsWith_;
    std::vector<float> lengths_;
};

} // namespace crivo::ml
