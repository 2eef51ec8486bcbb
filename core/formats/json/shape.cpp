#include "core/formats/json/shape.h"

#include <algorithm>
#include <array>

#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"

namespace crivo::formats {

namespace {

void readPost(const Json& value, RowAssembler& row) {
    if (value.isObject())
        row.setMembers(value);
    else
        row.set("text", value);
    row.send();
}

/// Such a post is no longer in a platform's format, even if it still has some of the platform's fields. Crivo's exports
/// are like this.
bool hasPlainThreads(const Json& value, const Columns&) {
    return value.has("text") && (value.has("parent") || value.has("parent_id"));
}

const Json* listIn(const Json& wrapper) {
    for (const char* name : {"posts", "comments", "tweets", "messages", "data", "items", "results", "records", "rows"})
        if (const Json& list = wrapper[name]; list.isArray() && !list.items.empty())
            return &list;
    return nullptr;
}

/// As in `{"count": 2, "posts": [{…}, {…}]}`, but not a post that has a list of comments of its own.
bool isWrapper(const Json& value, const Columns& asked) {
    const auto isOfPost = [&](const Json& member) {
        const bool label = std::ranges::count(asked.labels, member.key, &LabelColumn::column) > 0;
        return label || (member.isScalar() && namesText(member.key, asked)) || member["text"].isScalar();
    };
    const Json* list = listIn(value);
    return list && !list->front().isArray() && std::ranges::none_of(value.items, isOfPost);
}

void readWrapper(const Json& wrapper, RowAssembler& row) {
    const Json* list = listIn(wrapper);
    if (!list) {
        row.skip(Message::tr("parts of the file with no posts"));
        return;
    }
    for (const Json& post : list->items)
        readPost(post, row);
}

/// As in `{"id": {"0": 7, "1": 8}, "text": {"0": "…", "1": "…"}}`, which is how pandas writes JSON by default.
bool isByColumn(const Json& value, const Columns& asked) {
    const Json& model = value.front();
    const auto isColumn = [&](const Json& member) {
        return member.kind == model.kind && std::ranges::equal(member.items, model.items, {}, &Json::key, &Json::key);
    };
    return value.isObject() && !model.items.empty() && (model.isArray() || isDigits(model.front().key)) &&
           std::ranges::all_of(value.items, isColumn) &&
           std::ranges::any_of(value.items, [&](const Json& column) { return namesText(column.key, asked); });
}

void readByColumn(const Json& table, RowAssembler& row) {
    for (std::size_t i = 0; i < table.front().items.size(); ++i) {
        for (const Json& column : table.items)
            if (i < column.items.size())
                row.set(column.key, column.items[i]);
        row.send();
    }
}

constexpr const char* plainName = QT_TRANSLATE_NOOP("Message", "JSON");
constexpr Shape threaded{plainName, hasPlainThreads, readPost};
constexpr Shape wrapped{plainName, isWrapper, readWrapper};
constexpr Shape byColumn{plainName, isByColumn, readByColumn};
constexpr Shape plain{plainName, [](const Json&, const Columns&) { return true; }, readPost};

} // namespace

const Shape& shapeOf(const Json& first, const Columns& asked) {
    static constexpr std::array known{
        &shapes::labelStudio, &shapes::prodigy, &shapes::potato, &threaded, &shapes::xApi, &shapes::youTubeApi,
        &shapes::ytDlp,       &shapes::reddit,  &byColumn,       &wrapped,  &plain};
    return **std::ranges::find_if(known, [&](const Shape* shape) { return shape->recognises(first, asked); });
}

} // namespace crivo::formats
