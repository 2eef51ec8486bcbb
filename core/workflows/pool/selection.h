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
        /// A copy of the lexicon's terms, so that a pool never changes after it was sampled. See withCurrentTerms().
        std::vector<std::string> terms;

        bool operator==(const Words&) const = default;
    };

    std::vector<Words> words;
    std::map<std::string, std::vector<std::string>> columns; ///< The allowed values. Case is ignored.
    std::string from;  ///< The first day, as in 2026-01-31, or the first month or year. Empty for no limit.
    std::string until; ///< The last day, month or year, in the same form.

    bool empty() const { return *this == Selection(); }

    /// A few words for each condition: those on words, then those on columns, then one for the dates.
    QStringList inWords() const;

    /// Removes a condition, given its index in inWords().
    void remove(std::size_t condition);

    bool operator==(const Selection&) const = default;
};

void to_json(nlohmann::json& json, const Selection& selection);
void from_json(const nlohmann::json& json, Selection& selection);

/// Fills in the terms from the lexicons. Throws if a lexicon or a category is gone, or a column or a date is invalid.
Selection withCurrentTerms(const Project& project, Selection selection);

/// The selection that new phases sample from. Its terms are not filled in.
Selection readPool(const Project& project);
void savePool(Project& project, MemberId lead, Selection selection);

/// For each post, whether it meets the conditions.
std::vector<bool> selectPosts(const Project& project, const PostCorpus& posts, const Selection& selection);

} // namespace crivo
