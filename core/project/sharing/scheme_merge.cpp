#include "core/project/sharing/scheme_merge.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/scheme/revision.h"
#include "core/scheme/scheme_file.h"
#include "core/text/fold.h"
#include "db/answers.h"

namespace crivo {
namespace {

template <class Items, class Id>
auto* withId(Items& items, Id id) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// `later`, with each of these fields that it left alone taken from `earlier`.
template <class Item, class... Fields>
Item combinedFields(const Item& base, const Item& earlier, Item later, Fields... fields) {
    ((later.*fields = later.*fields == base.*fields ? earlier.*fields : later.*fields), ...);
    return later;
}

template <class Item>
std::vector<Item> combinedList(const std::vector<Item>& base, const std::vector<Item>& earlier,
                               const std::vector<Item>& later);

Label::Absorbed combinedItem(const Label::Absorbed& /*base*/, const Label::Absorbed& /*earlier*/,
                             const Label::Absorbed& later) {
    return later;
}

Label combinedItem(const Label& base, const Label& earlier, const Label& later) {
    Label label = combinedFields(base, earlier, later, &Label::name, &Label::key, &Label::guideline, &Label::sought,
                                 &Label::retired);
    label.absorbed = combinedList(base.absorbed, earlier.absorbed, later.absorbed);
    return label;
}

Dimension combinedItem(const Dimension& base, const Dimension& earlier, const Dimension& later) {
    Dimension dimension = combinedFields(base, earlier, later, &Dimension::name, &Dimension::kind,
                                         &Dimension::guideline, &Dimension::when, &Dimension::retired);
    dimension.labels = combinedList(base.labels, earlier.labels, later.labels);
    return dimension;
}

/// What either side added is kept, and what either removed is gone. The order is that of the side that changed it.
template <class Item>
std::vector<Item> combinedList(const std::vector<Item>& base, const std::vector<Item>& earlier,
                               const std::vector<Item>& later) {
    const bool laterKeptOrder = std::ranges::equal(base, later, {}, &Item::id, &Item::id);
    std::vector<Item> items;
    for (const std::vector<Item>* side : {laterKeptOrder ? &earlier : &later, laterKeptOrder ? &later : &earlier}) {
        std::size_t place = 0;
        for (const Item& item : *side) {
            const Item* const was = withId(base, item.id);
            const Item* const first = withId(earlier, item.id);
            const Item* const second = withId(later, item.id);
            if (const Item* placed = withId(items, item.id))
                place = placed - items.data() + 1;
            else if (first && second)
                items.insert(items.begin() + place++, combinedItem(was ? *was : *first, *first, *second));
            else if (!was)
                items.insert(items.begin() + place++, item);
        }
    }
    return items;
}

template <class Item>
void tellApart(std::vector<Item>& items) {
    std::set<std::string> taken;
    for (Item& item : items) {
        const std::string name = item.name;
        for (int number = 2; !taken.insert(text::nameKey(item.name)).second; ++number)
            item.name = name + " (" + std::to_string(number) + ')';
    }
}

/// Settles what is sound in each revision and not in both: a name or a key given twice, or a condition on what is gone.
Scheme untangled(Scheme scheme) {
    std::set<char> keys;
    tellApart(scheme.dimensions);
    for (Dimension& dimension : scheme.dimensions) {
        tellApart(dimension.labels);
        for (Label& label : dimension.labels)
            if (label.retired || dimension.retired || !keys.insert(label.key).second)
                label.key = 0;
        for (Condition& condition : dimension.when) {
            const Dimension* const parent = withId(scheme.dimensions, condition.dimension);
            const bool asked = parent && parent < &dimension && (!parent->retired || dimension.retired);
            std::erase_if(condition.labels, [&](LabelId label) { return !asked || !parent->positionOf(label); });
        }
        std::erase_if(dimension.when, [](const Condition& condition) { return condition.labels.empty(); });
    }
    return scheme;
}

bool hasLabel(const Scheme& scheme, DimensionId dimension, LabelId label) {
    const Dimension* const found = withId(scheme.dimensions, dimension);
    return found && found->positionOf(label);
}

using LabelsInUse = std::map<DimensionId, std::set<LabelId>>;

LabelsInUse labelsInUse(const db::Connection& file) {
    LabelsInUse used;
    const auto note = [&](std::int64_t dimension, const db::Labels& labels) {
        std::set<LabelId>& ids = used[DimensionId{dimension}];
        for (const std::int64_t label : labels)
            ids.insert(LabelId{label});
    };
    db::forEachAnswer(file, {}, [&](const db::AnswerRow& row) { note(row.dimension, row.answer.labels); });
    for (const db::RulingRow& row : db::readRulings(file, {}))
        note(row.dimension, row.labels);
    return used;
}

/// Adds to `scheme`, as retired, what `old` has and people have used.
void bringBack(Scheme& scheme, const Dimension& old, const std::set<LabelId>& used) {
    if (!withId(scheme.dimensions, old.id))
        scheme.dimensions.emplace_back(old).retired = true;
    Dimension& dimension = *withId(scheme.dimensions, old.id);
    for (std::size_t place = 0; place < old.labels.size(); ++place) {
        Label label = old.labels[place];
        if (std::ranges::none_of(label.ids(),
                                 [&](LabelId id) { return used.contains(id) && !dimension.positionOf(id); }))
            continue;
        label.retired = true;
        std::erase_if(label.absorbed,
                      [&](const Label::Absorbed& other) { return dimension.positionOf(other.id).has_value(); });
        if (const auto heir = dimension.positionOf(label.id))
            std::ranges::copy(label.absorbed, std::back_inserter(dimension.labels[*heir].absorbed));
        else
            dimension.labels.insert(dimension.labels.begin() + std::min(place, dimension.labels.size()), label);
    }
}

Scheme withAllInUse(Scheme scheme, const std::vector<Scheme>& history, const db::Connection& file) {
    std::optional<LabelsInUse> used; // Few schemes have lost anything, and only then are all the answers read.
    for (std::size_t age = history.size(); age-- > 0;) {
        for (const Dimension& old : history[age].dimensions) {
            const auto survives = [&](const Label& label) {
                return std::ranges::all_of(label.ids(), [&](LabelId id) { return hasLabel(scheme, old.id, id); });
            };
            if (std::ranges::all_of(old.labels, survives))
                continue;
            if (!used)
                used = labelsInUse(file);
            if (used->contains(old.id))
                bringBack(scheme, old, used->at(old.id));
        }
    }
    return untangled(std::move(scheme));
}

} // namespace

Scheme combined(const Scheme& base, const Scheme& earlier, const Scheme& later) {
    Scheme scheme = combinedFields(base, earlier, later, &Scheme::name, &Scheme::description);
    scheme.dimensions = combinedList(base.dimensions, earlier.dimensions, later.dimensions);
    return untangled(std::move(scheme));
}

void reconcileScheme(Project& project) {
    Scheme current;
    std::optional<QString> contradiction;
    const Scheme revised = project.read([&] {
        current = project.scheme();
        std::vector<Scheme> history;
        Scheme all;
        for (const db::Change& change : db::changesOfKind(project.file(), db::Configure::kind)) {
            const auto& act = std::get<db::Configure>(change.act);
            if (act.name != "scheme")
                continue;
            history.push_back(parseScheme(act.value));
            all = combined(act.before.empty() ? all : parseScheme(act.before), all, history.back());
        }
        try {
            return completed(withAllInUse(all, history, project.file()), current);
        } catch (const Error& failure) {
            contradiction = QString::fromUtf8(failure.what());
            return completed(withAllInUse(current, history, project.file()), current);
        }
    });
    if (revised != current) {
        project.write([&] {
            if (project.scheme() == current)
                project.recordScheme(project.owner().id, revised);
        });
    }
    if (contradiction)
        throw Error(Message::tr("Two leads revised the scheme at the same time, and only the later revision stands. %1")
                        .arg(*contradiction));
}

} // namespace crivo
