#include "core/workflows/sharing/inbox.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/project/cache.h"
#include "core/scheme/revision.h"
#include "core/scheme/scheme_file.h"
#include "core/sync/change_batch.h"
#include "core/workflows/sharing/conversions.h"
#include "db/change_log.h"
#include "db/members.h"
#include "db/posts.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

/// Only probabilities are stored as floating-point numbers. A huge one in an integer field would be converted
/// differently by different processors, and copies would diverge.
void checkFractions(std::string_view json) {
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const auto startsFraction = [&](char a, char b) { return isDigit(a) && (b == '.' || b == 'e' || b == 'E'); };
    constexpr int tooManyDigits = 19; // May not fit in 64 bits. The parser then reads a floating-point number.
    if (std::ranges::adjacent_find(json, startsFraction) == json.end() &&
        std::ranges::search_n(json, tooManyDigits, true, {}, isDigit).empty())
        return; // The usual case, which needs no second parse.
    const auto check = [](int /*depth*/, nlohmann::json::parse_event_t /*event*/, const nlohmann::json& value) {
        if (value.is_number_float() && std::abs(value.get<double>()) > 1e9)
            throw db::Damaged(Message::tr("It is damaged."));
        return true;
    };
    std::ignore = nlohmann::json::parse(json, check, false);
}

/// A bad value in these settings would make the project impossible to open, or change its identity.
void checkSetting(const db::Configure& act, const std::string& project) {
    try {
        if (act.name == "scheme") {
            checkFractions(act.value);
            checkFractions(act.before);
            completed(parseScheme(act.value));
            if (!act.before.empty())
                parseScheme(act.before);
        }
    } catch (const Error& failure) {
        throw db::Damaged(messageOf(failure));
    }
    if (act.name == "project" && act.value != project)
        throw db::Damaged(Message::tr("It belongs to another project."));
}

} // namespace

Inbox::Inbox(Project& project, std::string id, sync::Transport& transport, sync::Report& report,
             const Progress& progress)
    : project_(project),
      id_(std::move(id)),
      spool_(cacheFolder(project) + "/arriving"),
      held_(db::versionVector(project.file())),
      reached_(held_) {
    for (const db::MemberRow& row : db::readMembers(project.file()))
        known_.insert(row.member.id);

    const auto fetch = [&](const sync::Sink& spool) {
        bool wanted = false;
        const auto keep = [&](const auto& take, const auto& record) {
            if (wanted)
                take(record);
            if (wanted && ++records_ % 1000 == 0)
                progress(0);
        };
        const auto change = [&](const sync::Change& arriving) {
            wanted = accept(arriving, report);
            keep(spool.change, arriving);
        };
        const auto post = [&](const sync::Post& arriving) {
            if (!arriving.id.empty() && QUtf8StringView(arriving.id).isValidUtf8())
                keep(spool.post, arriving);
        };
        transport.fetch(id_, held_, {change, post}, report);
    };
    if (!spool_.open() || !sync::writeBatch(spool_, id_, fetch) || !spool_.flush())
        throw Error(Message::tr("Could not set the team's changes aside in %1: %2. Free some space there.")
                        .arg(cacheFolder(project), spool_.errorString()));
    holdBackStrangers(report);
}

bool Inbox::isHeavy() const {
    const db::Connection& file = project_.file();
    const bool large = db::lastChange(file) > db::ChangeKey{20'000} || db::lastPost(file) > PostKey{100'000};
    return reached_ != held_ && (records_ > 10'000 || spool_.size() > 32 << 20 || (touchesAll_ && large));
}

std::int64_t Inbox::takeIn(const Progress& progress) {
    std::int64_t added = 0;
    if (reached_ == held_)
        return added;
    project_.absorb([&](db::Connection& file, db::ChangeLog& log) {
        db::IncomingChanges incoming(file, log);
        bool wanted = false;
        std::int64_t done = 0;
        const auto add = [&](const auto& record) {
            if (wanted)
                incoming.add(converted(record));
            if (++done % 1000 == 0)
                progress(static_cast<double>(done) / static_cast<double>(records_));
        };
        const auto change = [&](const sync::Change& arriving) {
            wanted = arriving.sequence <= sync::lastOf(reached_, arriving.device);
            add(arriving);
        };
        sync::readBatch(spool_, {change, add});
        added = incoming.finish(known_.empty() ? std::nullopt : std::optional(project_.owner().id));
    });
    return added;
}

bool Inbox::accept(const sync::Change& change, sync::Report& report) {
    if (change.sequence != sync::lastOf(reached_, change.device) + 1)
        return false;
    try {
        checkFractions(change.content);
        const db::Act act = db::checkedAct(project_.file(), converted(change));
        if (const auto* setting = std::get_if<db::Configure>(&act))
            checkSetting(*setting, id_);
        notePeople(change, act);
    } catch (const db::Damaged&) {
        report.problems
            << Message::tr("Change %1 of the device %2 is not valid, so it and that device's later ones were left out.")
                   .arg(change.sequence)
                   .arg(change.device, 16, 16, QChar('0'));
        return false;
    } catch (const db::StorageError&) {
        report.problems << Message::tr("Some changes were made by a newer Crivo. Update Crivo to receive them.");
        return false;
    }
    touchesAll_ |= change.kind == db::Merge::kind || change.kind == db::Retract::kind || change.kind == db::Erase::kind;
    reached_[change.device] = change.sequence;
    return true;
}

void Inbox::notePeople(const sync::Change& change, const db::Act& act) {
    const auto mention = [&](MemberId member) {
        if (!known_.contains(member))
            firstMentions_.emplace(std::pair(change.device, member), change.sequence);
    };
    mention(MemberId{change.author});
    std::visit(
        [&](const auto& content) {
            if constexpr (requires { content.annotator; })
                mention(content.annotator);
            else if constexpr (requires { content.member; })
                joinings_.emplace(content.member.id, db::ChangeId{change.device, change.sequence});
        },
        act);
}

// Holding back one device's changes may hold back an enrolment, and so another device's changes too.
void Inbox::holdBackStrangers(sync::Report& report) {
    const auto arrives = [&](const db::ChangeId& change) {
        return change.sequence <= sync::lastOf(reached_, change.device);
    };
    for (bool settled = false; !std::exchange(settled, true);) {
        for (const auto& [mention, sequence] : firstMentions_) {
            const auto& [device, member] = mention;
            const auto [first, last] = joinings_.equal_range(member);
            if (!arrives({device, sequence}) ||
                std::any_of(first, last, [&](const auto& joining) { return arrives(joining.second); }))
                continue;
            reached_[device] = sequence - 1;
            if (sequence == 1)
                reached_.erase(device);
            ++report.waiting;
            settled = false;
        }
    }
}

} // namespace crivo
