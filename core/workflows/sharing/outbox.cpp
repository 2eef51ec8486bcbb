#include "core/workflows/sharing/outbox.h"

#include "core/workflows/sharing/conversions.h"
#include "db/change_log.h"
#include "db/posts.h"

namespace crivo {

Outbox::Outbox(const Project& project, Progress progress)
    : file_(project.file()),
      snapshot_(file_, db::Access::Read),
      progress_(std::move(progress)),
      versionVector_(db::versionVector(file_)),
      outgoing_(file_) {}

void Outbox::read(const sync::Span& span, const sync::Sink& sink) {
    const auto counted = [this](const auto& take) {
        return [this, &take](const auto& record) {
            count();
            take(converted(record));
        };
    };
    outgoing_.read({span.device, span.first}, span.last, {counted(sink.change), counted(sink.post)});
}

bool Outbox::sift(const sync::Source& source, const sync::Sink& sink) {
    if (!erasureFilter_)
        erasureFilter_.emplace(file_);
    const std::int64_t before = erasureFilter_->removed();
    source({[&](const sync::Change& change) {
                count();
                sink.change(converted(erasureFilter_->pass(converted(change))));
            },
            [&](const sync::Post& post) {
                count();
                if (const auto kept = erasureFilter_->pass(converted(post)))
                    sink.post(converted(*kept));
            }});
    return erasureFilter_->removed() > before;
}

void Outbox::count() {
    if (records_++ % 1000 != 0)
        return;
    const auto all = static_cast<std::int64_t>(db::lastChange(file_)) + static_cast<std::int64_t>(db::lastPost(file_));
    progress_(std::min(1.0, static_cast<double>(records_) / static_cast<double>(all)));
}

} // namespace crivo
