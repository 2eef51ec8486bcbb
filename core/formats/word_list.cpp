#include "core/formats/word_list.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/files.h"
#include "core/formats/formula_guard.h"
#include "core/formats/json/json.h"
#include "core/formats/json/value_stream.h"
#include "core/formats/label_cell.h"
#include "core/formats/small_table.h"
#include "core/formats/tables/grid.h"

namespace crivo::formats {

namespace {

/// The likeliest first.
constexpr auto termNames =
    std::to_array<std::string_view>({"term", "terms", "word", "words", "ngram", "phrase", "phrases", "keyword",
                                     "keywords", "lemma", "expression", "termo", "palavra", "text"});
constexpr auto categoryNames = std::to_array<std::string_view>({"category", "type", "kind", "class"});

std::optional<std::size_t> columnCalled(std::span<const std::string> header, std::span<const std::string_view> names) {
    for (const std::string_view name : names)
        if (const auto found = std::ranges::find(header, name, looseName); found != header.end())
            return found - header.begin();
    return std::nullopt;
}

bool namesTerms(std::string_view name) {
    return std::ranges::contains(termNames, looseName(name));
}

bool isWord(std::string_view cell) {
    return !trimmed(cell).empty() && !isNumber(cell);
}

// JSON objects whose keys are not the names of columns

bool isListOfWords(const Json& value) {
    return value.isArray() && !value.items.empty() && std::ranges::all_of(value.items, isWord, &Json::text);
}

void addMember(std::string_view key, const Json& value, WordList& list) {
    if (isListOfWords(value)) {
        for (const Json& term : value.items)
            list.entries.push_back({std::string(term.text), std::string(namesTerms(key) ? "" : key)});
        return;
    }
    const std::string_view category = (value.isObject() ? value.firstOf({"category", "type", "class"}) : value).text;
    const bool isCategory = isWord(category) && category != "true" && category != "false";
    list.entries.push_back({std::string(key), std::string(isCategory ? category : "")});
}

/// Reads `{"clown": 0.4}`, `{"clown": {"weight": 0.4}}` or `{"insult": ["clown"]}`. False for any other JSON.
bool readKeys(const Source& source, const std::string& encoding, WordList& list) {
    const ReadOptions options{.encoding = encoding};
    const Input input{source, options, unwatched};
    if (!isJson(input) || !trimmed(TextStream(input).peek(4096)).starts_with('{'))
        return false;
    JsonValueStream values(input);
    const Json* value = values.next();
    if (!value)
        return false;
    const auto holdsTerm = [](const Json& member) { return member.isScalar() && namesTerms(member.key); };
    if (values.keyed()) {
        if (isDigits(values.key()) || std::ranges::any_of(value->items, holdsTerm))
            return false;
        for (; value; value = values.next())
            addMember(values.key(), *value, list);
        return true;
    }
    const auto isTable = [&](const Json& member) {
        return (holdsTerm(member) && isWord(member.text)) || (member.isArray() && member.front().isObject());
    };
    const auto isColumn = [](const Json& member) {
        return !member.isScalar() && std::ranges::contains(categoryNames, looseName(member.key));
    };
    if (std::ranges::any_of(value->items, isTable) || std::ranges::any_of(value->items, isColumn))
        return false;
    // Beside lists of terms, a plain member such as "version" describes the file.
    const bool hasLists = std::ranges::any_of(value->items, isListOfWords);
    WordList read;
    for (const Json& member : value->items)
        if (!hasLists || isListOfWords(member))
            addMember(member.key, member, read);
    if (values.next())
        return false;
    std::ranges::move(read.entries, std::back_inserter(list.entries));
    return true;
}

// Tables

/// Whether a word differs in kind from the cells below it: they are numbers, or a few categories without it.
bool standsOut(std::string_view word, std::span<const std::vector<SmallTable::Cell>> below, std::size_t column) {
    std::set<std::string_view> values;
    for (const auto& cells : below)
        values.insert(trimmed(cells[column].text));
    const bool aboveNumbers = !values.empty() && std::ranges::all_of(values, isNumber);
    return isWord(word) && (aboveNumbers || (below.size() >= 4 && 4 * values.size() <= below.size() &&
                                             !values.contains(word) && !values.contains("")));
}

bool isHeaderRow(const SmallTable& table, std::size_t row, const std::string& asked) {
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        const std::string_view cell = trimmed(table.rows[row][column].text);
        if (namesTerms(cell) || (isWord(cell) && looseName(cell) == looseName(asked)))
            return true;
        if (table.header.size() == 1)
            break;
        if (standsOut(cell, std::span(table.rows).subspan(row + 1), column) || looseName(cell) == "id" ||
            std::ranges::contains(categoryNames, looseName(cell)))
            return true;
    }
    return false;
}

void findHeaderRow(SmallTable& table, const std::string& asked) {
    for (std::size_t row = 0; row < std::min(table.rows.size(), headerSearchRows); ++row) {
        const auto filled = std::ranges::count_if(table.rows[row], [](const auto& cell) { return !cell.text.empty(); });
        if ((row == 0 || filled > 1) && isHeaderRow(table, row, asked) &&
            (filled > 1 || namesTerms(table.rows[row].front().text) || table.header.size() == 1)) {
            table.takeHeader(row);
            return;
        }
        if (filled > 1 || table.header.size() == 1) // Only titles may stand above the header.
            return;
    }
}

/// The only column of words that seldom repeat. Of two columns with no header, the first such.
std::optional<std::size_t> likelyTerms(const SmallTable& table) {
    if (table.header.size() == 1)
        return 0;
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        std::set<std::string_view> words;
        for (const auto& cells : table.rows)
            if (isWord(cells[column].text))
                words.insert(cells[column].text);
        const std::string name = looseName(table.header[column]);
        if (2 * words.size() > table.rows.size() && name != "id" && !std::ranges::contains(categoryNames, name) &&
            table.header[column] != guard::column)
            found.push_back(column);
    }
    const bool isPair = !table.named && table.header.size() == 2 && !found.empty();
    return found.size() == 1 || isPair ? std::optional(found.front()) : std::nullopt;
}

void addRows(const SmallTable& table, std::size_t terms, std::optional<std::size_t> categories, WordList& list) {
    const auto guarded = findColumn(table.header, guard::column);
    for (const auto& cells : table.rows) {
        const auto cell = [&](std::size_t column) {
            const bool hasGuard =
                guarded && std::ranges::contains(splitLabels(cells[*guarded].text), table.header[column]);
            return std::string(hasGuard ? guard::removed(cells[column].text) : cells[column].text);
        };
        // Many lexicons have a weight beside each term.
        const std::string category = categories && isWord(cell(*categories)) ? cell(*categories) : "";
        for (std::string& term : cells[terms].list ? splitLabels(cell(terms)) : std::vector{cell(terms)})
            if (!trimmed(term).empty())
                list.entries.push_back({std::move(term), category});
    }
}

void readTerms(const Source& source, const WordListOptions& options, WordList& list) {
    SmallTable table = readSmallTable(source, options.encoding);
    if (table.lines) // Comments
        std::erase_if(table.rows, [](const auto& cells) { return cells.front().text.starts_with("# "); });
    if (!table.named && table.rows.size() == 1 && table.header.size() > 2) { // The whole list is on one line.
        for (const SmallTable::Cell& cell : table.rows.front())
            if (isWord(cell.text))
                list.entries.push_back({std::string(trimmed(cell.text))});
        return;
    }
    if (!table.named)
        findHeaderRow(table, options.column);
    if (table.rows.empty())
        return;
    auto terms =
        options.column.empty() ? columnCalled(table.header, termNames) : findColumn(table.header, options.column);
    if (!terms && options.column.empty())
        terms = likelyTerms(table);
    if (!terms)
        throw UnclearTerms(Message::tr("%1: Which column has the terms? Choose one of these: %2.")
                               .arg(source.path, listed(table.header)),
                           table.header);
    const bool isPair = !table.named && table.header.size() == 2;
    const auto categories = isPair ? std::optional(1 - *terms) : columnCalled(table.header, categoryNames);
    if (table.named && table.header.size() > 1)
        list.column = table.header[*terms];

    addRows(table, *terms, categories, list);
}

} // namespace

WordList readWordList(const QString& path, const WordListOptions& options) {
    WordList list;
    ReadSummary unused;
    for (const Source& source : sourcesIn(path, unused))
        naming(path, source.member, [&] {
            if (!options.column.empty() || !readKeys(source, options.encoding, list))
                readTerms(source, options, list);
        });
    return list;
}

} // namespace crivo::formats
