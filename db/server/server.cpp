#include "db/server/server.h"

#include <algorithm>
#include <array>

namespace crivo::db {
namespace {

using Array = Postgres::Array;
using Row = Postgres::Row;

constexpr int format = 1;

/// Sends one device's changes in batches of about a megabyte.
class Upload {
public:
    Upload(Postgres& connection, ChangeId first) : connection_(connection), next_(first) {}

    void add(const StoredChange& change) {
        if (posts_ > 0 || bytes_ >= batchSize || change.author != author_)
            flush();
        author_ = change.author;
        position_ = 0;
        clocks_.add(static_cast<std::int64_t>(change.clock));
        times_.add(change.time);
        kinds_.add(change.kind);
        contents_.add(change.content);
        payloads_.add(change.payload);
        ++changes_;
        bytes_ += change.content.size() + change.payload.size();
    }

    void add(const PostView& post) {
        if (bytes_ >= batchSize)
            flush();
        const std::array values{post.id,    post.text,   post.parent, post.thread,
                                post.title, post.author, post.date,   post.extra};
        for (std::size_t field = 0; field < values.size(); ++field) {
            fields_[field].add(values[field]);
            bytes_ += values[field].size();
        }
        ++posts_;
    }

    void flush() {
        if (changes_ > 0)
            connection_.run("SELECT crivo.add_changes($1, $2, $3, $4, $5, $6, $7, $8)",
                            {next_.device, next_.sequence, static_cast<std::int64_t>(author_), clocks_.take(),
                             times_.take(), kinds_.take(), contents_.take(), payloads_.take()});
        next_.sequence += std::exchange(changes_, 0);
        if (posts_ > 0) {
            std::vector<Postgres::Value> arguments{next_.device, next_.sequence - 1, position_};
            for (Array& field : fields_)
                arguments.push_back(field.take());
            connection_.run("SELECT crivo.add_posts($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)", arguments);
        }
        position_ += std::exchange(posts_, 0);
        bytes_ = 0;
    }

private:
    static constexpr std::size_t batchSize = 1 << 20;

    Postgres& connection_;
    ChangeId next_;
    MemberId author_{};
    Array clocks_{Array::Of::Numbers}, times_{Array::Of::Numbers};
    Array kinds_{Array::Of::Texts}, contents_{Array::Of::Texts}, payloads_{Array::Of::Bytes};
    std::vector<Array> fields_{8, Array(Array::Of::Bytes)};
    std::int64_t changes_ = 0;
    std::int64_t posts_ = 0;
    std::int64_t position_ = 0;
    std::size_t bytes_ = 0;
};

/// The first change of each device that `offered` has and `held` lacks.
std::vector<ChangeId> firstMissing(const VersionVector& offered, VersionVector held) {
    std::vector<ChangeId> missing;
    for (const auto& [device, last] : offered)
        if (last > held[device])
            missing.push_back({device, held[device] + 1});
    return missing;
}

} // namespace

Server::Server(const ServerAddress& address, const Postgres::Pulse& pulse) : connection_(address, pulse) {
    try {
        connection_.run("SELECT id, format::bigint FROM crivo.project", {}, [&](const Row& row) {
            if (row.number(1) > format)
                throw StorageError(
                    Message::tr("%1 was set up by a newer Crivo. Update Crivo to use it.").arg(address.shown()));
            project_ = row.bytes(0);
        });
        if (const auto member = connection_.number("SELECT crivo.me()"))
            member_ = MemberId{*member};
    } catch (const Refused& refusal) {
        if (refusal.code() == "42501")
            throw StorageError(
                Message::tr("Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.")
                    .arg(address.shown()));
        if (refusal.code() == "42P01")
            throw StorageError(Message::tr("%1 holds no project. Check the address, or prepare it with “crivo host”.")
                                   .arg(address.shown()));
        throw;
    }
}

void Server::fetch(const VersionVector& held, const ChangeSink& sink) {
    const std::vector<ChangeId> missing = firstMissing(versionVector(), held);
    if (missing.empty())
        return;
    Array devices(Array::Of::Numbers);
    Array sequences(Array::Of::Numbers);
    for (const ChangeId& first : missing) {
        devices.add(first.device);
        sequences.add(first.sequence);
    }
    // One statement sees one state of the tables, so no import comes without its posts.
    connection_.run(
        "SELECT wanted.device, found.* FROM unnest($1::bigint[], $2::bigint[]) AS wanted (device, first), LATERAL ("
        "  SELECT sequence, 0::bigint AS position, clock, time, author, convert_to(kind, 'UTF8'),"
        "    convert_to(content, 'UTF8'), payload, NULL, NULL, NULL, NULL, NULL"
        "  FROM crivo.changes WHERE device = wanted.device AND sequence >= first"
        "  UNION ALL SELECT sequence, position, NULL, NULL, NULL, id, text, parent, thread, title, author, date, extra"
        "  FROM crivo.posts WHERE device = wanted.device AND sequence >= first"
        ") AS found ORDER BY 1, 2, 3",
        {devices.take(), sequences.take()}, [&](const Row& row) {
            const auto text = [&](int index) { return row.bytes(6 + index); };
            if (row.number(2) == 0)
                sink.change({{row.number(0), row.number(1)},
                             Clock{row.number(3)},
                             row.number(4),
                             MemberId{row.number(5)},
                             text(0),
                             text(1),
                             text(2)});
            else
                sink.post({{}, text(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7)});
        });
}

Server::Receipt Server::send(const VersionVector& held, const Reader& read) {
    Receipt receipt;
    if (firstMissing(held, versionVector()).empty())
        return receipt;
    connection_.begin();
    connection_.script("SELECT crivo.take_turn(); SAVEPOINT device");
    for (const ChangeId& first : firstMissing(held, versionVector())) {
        const std::int64_t last = held.at(first.device);
        const std::int64_t count = last - first.sequence + 1;
        connection_.script("RELEASE device; SAVEPOINT device");
        try {
            Upload upload(connection_, first);
            read(first, last,
                 {[&](const StoredChange& change) { upload.add(change); },
                  [&](const PostView& post) { upload.add(post); }});
            upload.flush();
            receipt.taken += count;
        } catch (const Refused& refusal) {
            if (!refusal.code().startsWith("CR"))
                throw;
            (refusal.code() == "CR001" ? receipt.notTheirs : receipt.forLeads) += count;
            connection_.script("ROLLBACK TO device");
        }
    }
    connection_.script("COMMIT");
    return receipt;
}

VersionVector Server::versionVector() {
    VersionVector held;
    connection_.run("SELECT device, last FROM crivo.devices", {},
                    [&](const Row& row) { held[row.number(0)] = row.number(1); });
    return held;
}

} // namespace crivo::db
