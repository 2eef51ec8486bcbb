#pragma once

#include <QSet>

#include "core/formats/columns/layout.h"
#include "core/formats/format.h"

namespace crivo::formats {

/// Notices that a table has a row for each vote, although no column is known to name the annotators. Read as it is,
/// such a table would lose all but one vote on each post or, with no ids, would make a post of each vote. So would a
/// table whose ids only number its rows.
class RepeatedPosts {
public:
    /// The layout is read anew for each row, so it may change between them.
    RepeatedPosts(const Input& input, const Format& format, const Layout& layout);

    /// Both throw BadInput, which asks for the column of annotators, or about that of ids.
    void add(const Row& row, std::span<const RawAnswer> answers);
    void finish() const;

private:
    /// The posts of some rows, as hashes.
    struct Tally {
        QSet<quint64> seen;
        QSet<quint64> repeated; ///< The first few of them.
        std::int64_t repeats = 0;

        /// Returns whether the post is a repeat.
        bool add(quint64 post);
    };
    /// How much it takes to ask. Copies of a text are common, so where no vote would be lost it takes a clear pattern.
    enum class Evidence { Any, Clear };

    bool lacksAnnotators(std::span<const RawAnswer> answers) const;
    void watchIds(const Row& row);
    void checkIds() const;
    void askForAnnotators(const Layout& layout, const Tally& posts, Evidence needed) const;

    const Input& input_;
    const Format& format_;
    const Layout& layout_;
    bool hasUnreadLabels_;
    Tally posts_;

    bool idsMayNumberRows_; ///< They were guessed, and none has repeated. The next three are kept only while it holds.
    Tally ids_, texts_;
    Tally votes_; ///< Texts, each with its annotator.
};

} // namespace crivo::formats
