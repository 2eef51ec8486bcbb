#include "db/changes.h"

#include <nlohmann/json.hpp>

#include "db/storage_error.h"

namespace nlohmann {

template <class T>
struct adl_serializer<std::optional<T>> {
    static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
    static void from_json(const json& in, std::optional<T>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
    }
};

} // namespace nlohmann

namespace crivo::db {

// These names are the stored format. A field may be added, with a default, but none may be renamed.
// NOLINTBEGIN(modernize-*, readability-*): the library's macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ChangeId, device, sequence)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Member, id, name, lead, groups, inGold, inTraining)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Answer, labels, blind, guidelines)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Work, state, answers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Pool, size, imports, freeings, selection)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Configure, name, value, before)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Enrol, member, scope, before)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Merge, from, into)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Namesake, part, name, member, gold)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImportSource, size, content, places, namesakes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Import, file, posts, answers, extraColumns, knownPosts, knownAnswers,
                                                source, contextPosts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Serve, annotator, reason, posts, probability, pool, phase,
                                                probabilities)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Release, annotator, posts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StoreDocument, shelf, name, content)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Rule, post, rulings, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Erase, posts, author)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Exposure, annotator, posts, comments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Annotate, post, annotator, before, after, step, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImportAnswers, post, annotator, after, import, text, asOf)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Note, post, annotator, text, isFreeText)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Retract, change, seen)
// NOLINTEND(modernize-*, readability-*)

namespace {

template <std::size_t Index = 0>
Act decodeAs(std::string_view kind, const nlohmann::json& content) {
    if constexpr (Index == std::variant_size_v<Act>) {
        throw StorageError(Message::tr("The project holds a change made by a newer Crivo. Update Crivo to open it."));
    } else {
        using Candidate = std::variant_alternative_t<Index, Act>;
        return kind == Candidate::kind ? Act(content.get<Candidate>()) : decodeAs<Index + 1>(kind, content);
    }
}

} // namespace

std::string_view kindOf(const Act& act) {
    return std::visit([](const auto& content) { return content.kind; }, act);
}

bool isOwnWork(MemberId author, const Act& act) {
    return std::visit(
        [&]<class Kind>(const Kind& content) {
            if constexpr (requires { content.annotator; })
                return content.annotator == author;
            else if constexpr (std::is_same_v<Kind, Enrol>)
                return content.member.id == author && content.scope >= Enrol::Scope::New &&
                       content.scope <= Enrol::Scope::Copy;
            else
                return std::is_same_v<Kind, Import>;
        },
        act);
}

// FNV-1a, ignoring spaces and line ends, which a spreadsheet may have changed. The hash is too short to reveal an
// erased text.
TextMark markOf(std::string_view text) {
    std::uint32_t hash = 2166136261;
    for (const unsigned char byte : text)
        if (byte > ' ')
            hash = (hash ^ byte) * 16777619;
    return static_cast<TextMark>((hash ^ hash >> 20) % (1 << 20) + 1);
}

std::string encode(const Act& act) {
    return std::visit([](const auto& content) { return nlohmann::json(content).dump(); }, act);
}

Act decode(std::string_view kind, std::string_view json) {
    try {
        return decodeAs(kind, nlohmann::json::parse(json));
    } catch (const nlohmann::json::exception&) {
        throw Damaged(Message::tr("The project's change log is damaged."));
    }
}

} // namespace crivo::db
