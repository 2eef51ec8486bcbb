#include "core/workflows/pool/selection.h"

#include <QDate>
#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "core/project/stored_json.h"
#include "core/sampling/term_hits.h"
#include "core/text/fold.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/pool/lexicons.h"
#include "db/documents.h"

namespace crivo {

// NOLINTBEGIN(modernize-*, readability-*): the library's macros and names
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Selection::Words, lexicon, category, absent, terms)

void to_json(nlohmann::json& json, const Selection& selection) {
    json = std::tuple(selection.words, selection.columns, selection.from, selection.until);
}

void from_json(const nlohmann::json& json, Selection& selection) {
    selection = {json.at(0), json.at(1), json.at(2), json.at(3)};
}
// NOLINTEND(modernize-*, readability-*)

namespace {

constexpr const char* shelf = "pool";

void checkDate(const std::string& date) {
    const std::string day = date + std::string("0000-01-01").substr(std::min<std::size_t>(date.size(), 10));
    const bool whole = date.size() == 4 || date.size() == 7 || date.size() == 10;
    if (!date.empty() && (!whole || !QDate::fromString(QString::fromStdString(day), Qt::ISODate).isValid()))
        throw Error(Message::tr("“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.").arg(date));
}

template <class Allows>
void keepValues(std::vector<bool>& selected, const Column& column, Allows allows) {
    std::vector<bool> allowed;
    std::ranges::transform(column.values, std::back_inserter(allowed), allows);
    for (std::size_t post = 0; post < selected.size(); ++post)
        selected[post] = selected[post] && allowed[column.valueOf[post]];
}

} // namespace

QStringList Selection::inWords() const {
    QStringList parts;
    for (const Words& rule : words) {
        const std::string source = rule.category.empty() ? rule.lexicon : rule.lexicon + ": " + rule.category;
        parts << (rule.absent ? Message::tr("has no term of %1") : Message::tr("has a term of %1")).arg(source);
    }
    for (const auto& [column, values] : columns)
        parts << Message::tr("%1 is %2").arg(column, fmt::to_string(fmt::join(values, " | ")));
    if (!from.empty() && !until.empty())
        parts << Message::tr("dated from %1 to %2").arg(from, until);
    else if (!from.empty() || !until.empty())
        parts << (until.empty() ? Message::tr("dated %1 or later") : Message::tr("dated %1 or earlier"))
                     .arg(from + until);
    return parts;
}

void Selection::remove(std::size_t condition) {
    if (condition < words.size())
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(condition));
    else if (condition < words.size() + columns.size())
        columns.erase(std::next(columns.begin(), static_cast<std::ptrdiff_t>(condition - words.size())));
    else
        from = until = "";
}

Selection withCurrentTerms(const Project& project, Selection selection) {
    for (Selection::Words& rule : selection.words) {
        const Lexicon lexicon = requireLexicon(project, rule.lexicon);
        rule.terms = lexicon.texts(rule.category);
        if (rule.terms.empty())
            throw Error((rule.category.empty() ? Message::tr("The lexicon “%1” has no terms.").arg(lexicon.name)
                                               : Message::tr("The lexicon “%1” has no terms in the category “%2”.")
                                                     .arg(lexicon.name, rule.category)) +
                        ' ' + Message::tr("Add some, or take that condition out of the pool."));
    }
    for (const auto& [column, values] : selection.columns)
        requireColumn(project, column);
    checkDate(selection.from);
    checkDate(selection.until);
    return selection;
}

Selection readPool(const Project& project) {
    const auto document = db::readDocument(project.file(), shelf, shelf);
    return document ? fromStored<Selection>(document->content) : Selection();
}

void savePool(Project& project, MemberId lead, Selection selection) {
    project.requireLead(lead);
    for (Selection::Words& rule : selection.words)
        rule.terms.clear();

    // Old conditions that have become invalid must not stop the user from removing others.
    const Selection before = readPool(project);
    Selection added = selection;
    std::erase_if(added.words, [&](const auto& rule) { return std::ranges::count(before.words, rule) > 0; });
    std::erase_if(added.columns, [&](const auto& column) { return before.columns.contains(column.first); });
    withCurrentTerms(project, added);
    project.record(lead, db::StoreDocument{shelf, shelf, selection.empty() ? "" : toStored(selection)});
}

std::vector<bool> selectPosts(const Project& project, const PostCorpus& posts, const Selection& selection) {
    std::vector<bool> selected(posts.keys.size(), true);
    for (const Selection::Words& rule : selection.words) {
        std::vector<bool> hit(selected.size());
        sampling::forEachHit(posts.corpus, rule.terms, [&](std::size_t post, std::size_t) { hit[post] = true; });
        for (std::size_t post = 0; post < selected.size(); ++post)
            selected[post] = selected[post] && hit[post] != rule.absent;
    }
    const std::vector<std::string> known = postColumns(project);
    for (const auto& [name, values] : selection.columns) {
        std::set<std::string> wanted;
        std::ranges::transform(values, std::inserter(wanted, wanted.end()), text::nameKey);
        // Undoing an import can remove a column that an old pool uses.
        const bool gone = std::ranges::count(known, name) == 0;
        keepValues(selected, gone ? Column::constant(selected.size()) : readColumn(project, posts, name),
                   [&](const std::string& value) { return wanted.contains(text::nameKey(value)); });
    }
    if (!selection.from.empty() || !selection.until.empty())
        keepValues(selected, readDays(project, posts), [&](const std::string& day) {
            return !day.empty() && day >= selection.from && day.substr(0, selection.until.size()) <= selection.until;
        });
    return selected;
}

} // namespace crivo
