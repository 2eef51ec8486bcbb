#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/sync/transport.h"
#include "db/transfer.h"

namespace crivo {

/// A project's log, as it is at this moment, for a transport to read.
class Outbox : public sync::Log {
public:
    Outbox(const Project& project, Progress progress);

    const sync::VersionVector& versionVector() const override { return versionVector_; }
    void read(const sync::Span& span, const sync::Sink& sink) override;
    std::string erasures() const override { return db::ErasureFilter::signature(file_); }
    bool sift(const sync::Source& source, const sync::Sink& sink) override;

private:
    void count();

    const db::Connection& file_;
    db::Transaction snapshot_;
    Progress progress_;
    sync::VersionVector versionVector_;
    db::OutgoingChanges outgoing_;
    std::optional<db::ErasureFilter> erasureFilter_;
    std::int64_t records_ = 0;
};

} // namespace crivo
