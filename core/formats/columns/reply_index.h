#pragma once

#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "core/formats/records.h"

namespace crivo::formats {

/// Who replies to whom in a whole source, for files that number the turns of each thread, or list them in order.
///
/// A post's parent is the one post of its thread with the number before its own. If there is none, or several, it gets
/// no parent: a neighbour must never pass for one.
class ReplyIndex {
public:
    /// With `inOrder`, the turns are numbered as they come.
    explicit ReplyIndex(bool inOrder) : inOrder_(inOrder) {}

    /// Call it for all records, and then finish(). Throws BadInput if a turn is no whole number.
    void add(const Record& record);
    void finish();

    /// Its own parent if it has one. Valid while the record and this object are.
    std::string_view parentOf(const Record& record) const;

    bool hasReply(const Record& record) const { return repliedTo_.contains(std::string(record.id)); }

private:
    struct Turn {
        std::int64_t number = 0;
        std::string id;
    };

    bool inOrder_;
    boost::unordered_flat_map<std::string, std::vector<Turn>> threads_;
    boost::unordered_flat_map<std::string, std::string> parents_;
    boost::unordered_flat_set<std::string> repliedTo_;
};

} // namespace crivo::formats
