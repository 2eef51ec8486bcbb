#pragma once

#include "core/sync/transport.h"
#include "db/transfer.h"

/// Converts between the types of db/ and core/sync. Neither depends on the other, so each has its own types for
/// changes.
namespace crivo {

inline sync::Change converted(const db::StoredChange& change) {
    return {change.id.device,
            change.id.sequence,
            static_cast<std::int64_t>(change.clock),
            change.time,
            static_cast<std::int64_t>(change.author),
            change.kind,
            change.content,
            change.payload};
}

inline db::StoredChange converted(const sync::Change& change) {
    return {{change.device, change.sequence},
            db::Clock{change.clock},
            change.time,
            db::MemberId{change.author},
            change.kind,
            change.content,
            change.payload};
}

inline sync::Post converted(const db::PostView& post) {
    return {post.id, post.text, post.parent, post.thread, post.title, post.author, post.date, post.extra};
}

inline db::PostView converted(const sync::Post& post) {
    return {{}, post.id, post.text, post.parent, post.thread, post.title, post.author, post.date, post.extra};
}

/// Adapts a sink to the other layer's sink type. The result must not outlive `sink`.
template <class Other, class Sink>
Other converted(const Sink& sink) {
    return {[&sink](const auto& change) { sink.change(converted(change)); },
            [&sink](const auto& post) { sink.post(converted(post)); }};
}

} // namespace crivo
