#pragma once

#include "core/sync/carrier.h"
#include "db/transfer.h"

/// Neither db/ nor core/sync knows the other, so each has its own names for what crosses between them.
namespace crivo {

inline sync::Change crossed(const db::StoredChange& change) {
    return {change.id.device,
            change.id.sequence,
            static_cast<std::int64_t>(change.clock),
            change.time,
            static_cast<std::int64_t>(change.author),
            change.kind,
            change.content,
            change.payload};
}

inline db::StoredChange crossed(const sync::Change& change) {
    return {{change.device, change.sequence},
            db::Clock{change.clock},
            change.time,
            db::MemberId{change.author},
            change.kind,
            change.content,
            change.payload};
}

inline sync::Post crossed(const db::PostView& post) {
    return {post.id, post.text, post.parent, post.thread, post.title, post.author, post.date, post.extra};
}

inline db::PostView crossed(const sync::Post& post) {
    return {{}, post.id, post.text, post.parent, post.thread, post.title, post.author, post.date, post.extra};
}

/// A sink of the other kind, which lasts as long as `sink` does.
template <class Other, class Sink>
Other crossed(const Sink& sink) {
    return {[&sink](const auto& change) { sink.change(crossed(change)); },
            [&sink](const auto& post) { sink.post(crossed(post)); }};
}

} // namespace crivo
