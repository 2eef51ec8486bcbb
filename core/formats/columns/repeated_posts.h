#pragma once

#include <QSet>

#include "core/formats/columns/layout.h"
#include "core/formats/format.h"

namespace crivo::formats {

/// Notices that a table has a row for each vote, although no column is known to name the annotators. Read as it is,
/// such a table would lose all but one vote on each post or, with no ids, would make a post of each vote.
class RepeatedPosts {
public:
    /// The layout is read anew for each row, so it may change between them.
    RepeatedPosts(const Input& input, const Format& format, const Layout& layout);

    /// Both throw BadInput, which names the columns that may hold the annotators.
    void add(const Row& row, std::span<const RawAnswer> answers);
    void finish() const;

private:
    bool isSuspect(std::span<const RawAnswer> answers) const;
    void askForAnnotators() const;

    const Input& input_;
    const Format& format_;
    const Layout& layout_;
    bool hasUnreadLabels_;
    QSet<quint64> seen_;
    QSet<quint64> repeated_; ///< The first few of them.
    std::int64_t repeats_ = 0;
};

} // namespace crivo::formats
