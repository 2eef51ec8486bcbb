#pragma once

#include "core/sync/transport.h"

namespace crivo::sync {

/// A transport in one file, which holds a whole change log and is passed on by hand. Sending replaces the file with one
/// that holds the sender's changes too, so the same file can go back, or on to the next person.
class Bundle : public Transport {
public:
    static constexpr QLatin1StringView suffix{".crivo-bundle"};

    explicit Bundle(QString path) : path_(std::move(path)) {}

    std::vector<std::string> projects() override;
    void fetch(const std::string& project, const VersionVector& held, const Sink& sink, Report& report) override;
    void send(const std::string& project, Log& log, Report& report) override;

private:
    void read(const std::function<void(QIODevice&)>& work) const;

    QString path_;
    VersionVector carried_;
};

} // namespace crivo::sync
