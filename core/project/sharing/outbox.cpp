#include "core/project/sharing/outbox.h"

#include "core/project/sharing/crossing.h"
#include "db/posts.h"

namespace crivo {

Outbox::Outbox(const Project& project, Progress progress)
    : file_(project.file()),
      snapshot_(file_, db::Access::Read),
      progress_(std::move(progress)),
      holdings_(db::holdings(file_)),
      outflow_(file_) {}

void Outbox::read(const sync::Span& span, const sync::Sink& sink) {
    const auto counted = [this](const auto& take) {
        return [this, &take](const auto& record) {
            count();
            take(crossed(record));
        };
    };
    outflow_.read({span.device, span.first}, span.last, {counted(sink.change), counted(sink.post)});
}

bool Outbox::sift(const sync::Source& source, const sync::Sink& sink) {
    if (!sieve_)
        sieve_.emplace(file_);
    const std::int64_t before = sieve_->removed();
    source({[&](const sync::Change& change) {
                count();
                sink.change(crossed(sieve_->pass(crossed(change))));
            },
            [&](const sync::Post& post) {
                count();
                if (const auto kept = sieve_->pass(crossed(post)))
                    sink.post(crossed(*kept));
            }});
    return sieve_->removed() > before;
}

void Outbox::count() {
    if (records_++ % 1000 != 0)
        return;
    const auto all = static_cast<std::int64_t>(db::lastChange(file_)) + static_cast<std::int64_t>(db::lastPost(file_));
    progress_(std::min(1.0, static_cast<double>(records_) / static_cast<double>(all)));
}

} // namespace crivo
