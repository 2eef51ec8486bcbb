#include "core/workflows/pool/lexicons.h"

#include <QFileInfo>
#include <algorithm>
#include <set>

#include "core/formats/records.h"
#include "core/formats/table_writer.h"
#include "core/project/known_files.h"
#include "core/project/stored_json.h"
#include "core/text/fold.h"
#include "core/workflows/pool/selection.h"
#include "db/documents.h"

namespace crivo::text {
// NOLINTBEGIN(modernize-*, readability-*): the library's macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Lexicon::Term, text, category)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Lexicon, name, terms)
// NOLINTEND(modernize-*, readability-*)
} // namespace crivo::text

namespace crivo {
namespace {

std::string tidied(const std::string& text) {
    return QString::fromStdString(text).simplified().toStdString();
}

std::optional<std::string> columnCalled(const std::vector<std::string>& header, const std::set<std::string>& names) {
    const auto found =
        std::ranges::find_if(header, [&](const auto& name) { return names.contains(text::nameKey(name)); });
    return found == header.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Lexicon> readLexicons(const Project& project) {
    std::vector<Lexicon> lexicons;
    for (const db::Document& document : db::readCollection(project.file(), lexiconCollection))
        lexicons.push_back(fromStored<Lexicon>(document.content));
    return lexicons;
}

Lexicon requireLexicon(const Project& project, std::string_view name) {
    if (const auto document = db::readDocument(project.file(), lexiconCollection, text::nameKey(name)))
        return fromStored<Lexicon>(document->content);
    QStringList names;
    for (const Lexicon& lexicon : readLexicons(project))
        names << QString::fromStdString(lexicon.name);
    throw Error(names.isEmpty()
                    ? Message::tr("There is no lexicon “%1”. Import one first.").arg(name)
                    : Message::tr("There is no lexicon “%1”. Choose from: %2.").arg(name, names.join(", ")));
}

void saveLexicon(Project& project, MemberId lead, Lexicon lexicon) {
    project.requireLead(lead);
    lexicon.name = tidied(lexicon.name);
    if (lexicon.name.empty())
        throw Error(Message::tr("A lexicon needs a name."));
    std::set<std::pair<std::string, std::string>> seen;
    for (const Lexicon::Term& given : std::exchange(lexicon.terms, {})) {
        const Lexicon::Term term{tidied(given.text), tidied(given.category)};
        const std::string key = text::termKey(term.text);
        if (key.empty() && !term.text.empty())
            throw Error(Message::tr("“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.")
                            .arg(term.text));
        if (!key.empty() && seen.emplace(key, term.category).second)
            lexicon.terms.push_back(term);
    }
    project.record(lead,
                   db::StoreDocument{std::string(lexiconCollection), text::nameKey(lexicon.name), toStored(lexicon)});
}

void extendLexicon(Project& project, MemberId lead, const Lexicon& more) {
    project.write([&] {
        const bool known = db::readDocument(project.file(), lexiconCollection, text::nameKey(more.name)).has_value();
        Lexicon lexicon = known ? requireLexicon(project, more.name) : Lexicon{more.name};
        std::ranges::copy(more.terms, std::back_inserter(lexicon.terms));
        saveLexicon(project, lead, lexicon);
    });
}

void removeLexicon(Project& project, MemberId lead, std::string_view name) {
    project.requireLead(lead);
    const std::string key = text::nameKey(requireLexicon(project, name).name);
    project.write([&] {
        Selection pool = readPool(project);
        if (std::erase_if(pool.words, [&](const auto& rule) { return text::nameKey(rule.lexicon) == key; }) > 0)
            savePool(project, lead, pool);
        project.record(lead, db::StoreDocument{std::string(lexiconCollection), key, ""});
    });
}

// This reuses the readers of post files: the term is read as a post's text, and the category as its thread.
Lexicon readLexiconFile(const QString& path, const std::string& encoding) {
    const std::string none(formats::Columns::none);
    formats::ReadOptions options{.columns = {none, "", none, none, none, none, none, none}, .encoding = encoding};
    const std::vector<std::string> header = formats::preview(path, options, 1).header;
    auto terms =
        columnCalled(header, {"term", "terms", "word", "words", "ngram", "phrase", "keyword", "lemma", "text"});
    if (terms) {
        options.columns.thread = columnCalled(header, {"category", "type", "kind", "class"}).value_or(none);
    } else {
        options.header = false;
        terms = "1";
        options.columns.thread = header.size() == 2 ? "2" : none;
    }
    options.columns.text = *terms;

    Lexicon lexicon{QFileInfo(path).baseName().toStdString()};
    formats::readRecords(path, options, [&](const formats::Record& record) {
        // Many lexicons have a weight beside each term.
        lexicon.terms.push_back({std::string(record.text), std::string(numberIn(record.thread) ? "" : record.thread)});
    });
    if (lexicon.terms.empty())
        throw Error(Message::tr("%1 has no terms. Put one on each line, or in a column called “term”.").arg(path));
    return lexicon;
}

Lexicon readLexiconFor(const Project& project, const QString& path, const std::string& encoding) {
    Lexicon lexicon = readLexiconFile(path, encoding);
    rememberFile(project, FileRole::Imported, path);
    return lexicon;
}

void writeLexiconFile(const Lexicon& lexicon, const QString& path) {
    const auto writer = formats::writeTable(path, {"term", "category"}, false);
    for (const Lexicon::Term& term : lexicon.terms)
        writer->write(std::vector<formats::Cell>{term.text, term.category});
    writer->commit();
}

} // namespace crivo
