#include "core/workflows/pool/columns.h"

#include <QLocale>
#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/ml/features/vocabulary.h"
#include "db/change_log.h"
#include "db/columns.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr std::size_t mostGroups = 400;

/// How much of an ISO date each of these columns keeps.
const std::map<std::string, std::size_t> dateParts{{"year", 4}, {"month", 7}, {"day", 10}};

std::string_view datePart(std::string_view date, std::size_t length) {
    return date.size() >= 7 && date[4] == '-' ? date.substr(0, length) : "";
}

/// Numbers the values in order of first appearance. The empty value is 0.
std::vector<std::uint32_t> numbered(const Project& project, const PostCorpus& posts, db::PostField field,
                                    const std::string& name, ml::Vocabulary& values) {
    requireCurrent(project, posts);
    const std::size_t length = field == db::PostField::Date ? dateParts.at(name) : 0;
    values.intern("");
    std::vector<std::uint32_t> valueOf;
    valueOf.reserve(posts.keys.size());
    db::forEachValue(project.file(), field, name, [&](std::string_view value) {
        valueOf.push_back(values.intern(length > 0 ? datePart(value, length) : value));
    });
    return valueOf;
}

db::PostField fieldOf(const Project& project, const std::string& name) {
    if (std::ranges::count(importedColumns(project), name) > 0)
        return db::PostField::Extra;
    if (dateParts.contains(name))
        return db::PostField::Date;
    if (name == "thread")
        return db::PostField::Thread;
    QStringList names;
    for (const std::string& known : postColumns(project))
        names << QString::fromStdString(known);
    throw Error(Message::tr("The posts have no column “%1”. Choose from: %2.").arg(name, names.join(", ")));
}

Column readField(const Project& project, const PostCorpus& posts, db::PostField field, const std::string& name) {
    ml::Vocabulary values;
    Column column{.valueOf = numbered(project, posts, field, name, values)};
    std::vector<std::uint32_t> order(values.size());
    std::ranges::iota(order, 0);
    if (std::ranges::find(column.valueOf, 0) == column.valueOf.end())
        order.erase(order.begin());
    std::ranges::sort(order, {}, [&](std::uint32_t value) { return values.form(value); });

    std::vector<std::uint32_t> placeOf(values.size());
    for (const std::uint32_t value : order) {
        placeOf[value] = static_cast<std::uint32_t>(column.values.size());
        column.values.emplace_back(values.form(value));
    }
    for (std::uint32_t& value : column.valueOf)
        value = placeOf[value];
    return column;
}

} // namespace

std::vector<std::string> importedColumns(const Project& project) {
    std::vector<std::string> names;
    for (const db::Change& import : db::changesOfKind(project.file(), db::Import::kind))
        for (const std::string& name : std::get<db::Import>(import.act).extraColumns)
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
    return names;
}

std::vector<std::string> postColumns(const Project& project) {
    std::vector<std::string> names = importedColumns(project);
    for (const char* name : {"year", "month", "day", "thread"})
        if (std::ranges::count(names, name) == 0)
            names.emplace_back(name);
    return names;
}

QString groupTitle(const std::string& value) {
    return value.empty() ? Message::tr("(none)") : QString::fromStdString(value);
}

void requireColumn(const Project& project, const std::string& name) {
    fieldOf(project, name);
}

Column readColumn(const Project& project, const PostCorpus& posts, const std::string& name) {
    return readField(project, posts, fieldOf(project, name), name);
}

Column readDays(const Project& project, const PostCorpus& posts) {
    return readField(project, posts, db::PostField::Date, "day");
}

Column readGroups(const Project& project, const PostCorpus& posts, const std::string& name) {
    Column column = readColumn(project, posts, name);
    if (column.values.size() > mostGroups)
        throw Error(Message::tr("The column “%1” has %2 different values. Choose one with at most %3.")
                        .arg(name, QLocale().toString(column.values.size()), QString::number(mostGroups)));
    return column;
}

std::vector<std::uint32_t> readAuthors(const Project& project, const PostCorpus& posts) {
    ml::Vocabulary authors;
    return numbered(project, posts, db::PostField::Author, "", authors);
}

std::vector<std::uint32_t> readThreads(const Project& project, const PostCorpus& posts) {
    ml::Vocabulary threads;
    return numbered(project, posts, db::PostField::Thread, "", threads);
}

bool isCurrent(const Project& project, const PostCorpus& posts) {
    return db::lineage(project.file(), db::lastPost(project.file())) == posts.lineage;
}

void requireCurrent(const Project& project, const PostCorpus& posts) {
    if (!isCurrent(project, posts))
        throw Error(Message::tr("The posts have just changed, and are still being read. Try again in a moment."));
}

} // namespace crivo
