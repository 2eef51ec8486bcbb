#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// Conditions that narrow the posts to a pool. A post must meet them all.
struct Selection {
    /// A post must have one of a lexicon's terms or, if `absent` is set, none of them.
    struct Words {
        std::string lexicon;
        std::string category; ///< Empty for all.
        bool absent = false;
        /// As the lexicon had them, so that a pool which was drawn from never changes. See withCurrentTerms().
        std::vector<std::string> terms;

        bool operator==(const Words&) const = default;
    };

    std::vector<Words> words;
    std::map<std::string, std::vector<std::string>> columns; ///< The values allowed, whatever their case.
    std::string from;  ///< The first day, as in 2026-01-31, or the first month or year. Empty for no limit.
    std::string until; ///< The last.

    bool empty() const { return *this == Selection(); }

    /// A few words for each condition: those on words, then those on columns, then one for the dates.
    QStringList inWords() const;

    /// By its place in that list.
    void remove(std::size_t condition);

    bool operator==(const Selection&) const = default;
};

void to_json(nlohmann::json& json, const Selection& selection);   // NOLINT(readability-identifier-naming)
void from_json(const nlohmann::json& json, Selection& selection); // NOLINT(readability-identifier-naming)

/// Throws if a lexicon or a category is gone, or a column or a date makes no sense.
Selection withCurrentTerms(const Project& project, Selection selection);

/// What new phases draw from. Its terms are not filled in.
Selection readPool(const Project& project);
void savePool(Project& project, MemberId lead, Selection selection);

/// For each post, whether it meets the conditions.
std::vector<bool> selectPosts(const Project& project, const PostCorpus& posts, const Selection& selection);

} // namespace crivo
