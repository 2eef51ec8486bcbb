#include "core/project/roster.h"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/text/fold.h"
#include "db/members.h"

namespace crivo {

Roster::Roster(const std::vector<db::MemberRow>& rows) : rows_(rows) {
    std::set<std::string> taken;
    for (const auto& [member, mergedInto] : rows) {
        if (mergedInto) {
            byName_.emplace(text::nameKey(member.name), *mergedInto);
        } else {
            byId_[member.id] = members_.size();
            // Copies that were offline may have given one name to two people, and exports must keep them apart.
            std::string& name = members_.emplace_back(member).name;
            for (int number = 2; !taken.insert(text::nameKey(name)).second; ++number)
                name = fmt::format("{} ({})", member.name, number);
            byName_[text::nameKey(name)] = member.id;
        }
    }
    for (const auto& [member, mergedInto] : rows)
        if (mergedInto && byId_.contains(*mergedInto))
            byId_.emplace(member.id, byId_.at(*mergedInto));
    // Two leads, each offline, may have made the other an annotator.
    if (!members_.empty() && std::ranges::none_of(members_, &Member::lead))
        members_.front().lead = true;
}

const Member& Roster::operator[](MemberId id) const {
    if (const Member* member = find(id))
        return *member;
    throw Error(Message::tr("That person is not a member of this project."));
}

const Member* Roster::find(MemberId id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : &members_[found->second];
}

const Member* Roster::find(std::string_view name) const {
    const auto found = byName_.find(text::nameKey(name));
    return found == byName_.end() ? nullptr : &(*this)[found->second];
}

const Member& Roster::require(std::string_view name) const {
    if (const Member* member = find(name))
        return *member;
    std::vector<std::string> names;
    std::ranges::transform(members_, std::back_inserter(names), &Member::name);
    throw Error(Message::tr("Nobody in this project is called “%1”. Its members are: %2.")
                    .arg(name, fmt::to_string(fmt::join(names, ", "))));
}

const Member& Roster::firstLead() const {
    const auto found = std::ranges::find(members_, true, &Member::lead);
    if (found == members_.end())
        throw Error(Message::tr("A project needs a lead. Name another one first."));
    return *found;
}

std::vector<Member> Roster::aliasesOf(MemberId id) const {
    std::vector<Member> aliases;
    for (const auto& [member, mergedInto] : rows_)
        if (mergedInto == id)
            aliases.push_back(member);
    return aliases;
}

std::vector<Member> Roster::withAliases(MemberId id) const {
    std::vector<Member> all{(*this)[id]};
    all.append_range(aliasesOf(all.front().id));
    return all;
}

MemberId Roster::idFor(std::string_view name) const {
    for (std::uint64_t salt = 0;; ++salt) {
        const auto id = static_cast<MemberId>(stableHash(text::nameKey(name), salt) >> 16);
        if (!byId_.contains(id))
            return id;
    }
}

} // namespace crivo
