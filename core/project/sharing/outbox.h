#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/sync/carrier.h"
#include "db/transfer.h"

namespace crivo {

/// A project's log, as it is at this moment, for a carrier to read.
class Outbox : public sync::Log {
public:
    Outbox(const Project& project, Progress progress);

    const sync::Holdings& holdings() const override { return holdings_; }
    void read(const sync::Span& span, const sync::Sink& sink) override;
    std::string erasures() const override { return db::Sieve::signature(file_); }
    bool sift(const sync::Source& source, const sync::Sink& sink) override;

private:
    void count();

    const db::Connection& file_;
    db::Transaction snapshot_;
    Progress progress_;
    sync::Holdings holdings_;
    db::Outflow outflow_;
    std::optional<db::Sieve> sieve_;
    std::int64_t records_ = 0;
};

} // namespace crivo
