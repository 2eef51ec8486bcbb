#include "core/formats/columns/layout.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/formula_guard.h"

namespace crivo::formats {

namespace {

using Position = Layout::Position;

/// In the order of roles().
constexpr std::array rolePositions{&Layout::id,    &Layout::text,   &Layout::parent, &Layout::thread,
                                   &Layout::title, &Layout::author, &Layout::date,   &Layout::annotator};

/// Assigns a header's columns to roles, so that no column is used twice.
class Planner {
public:
    Planner(const RowSample& sample, const ReadOptions& options)
        : sample_(sample), options_(options), taken_(sample.header.size()) {
        layout_.header = sample.header;
        layout_.columns = options.columns;
    }

    Layout plan() && {
        removeGuards();
        std::ranges::transform(layout_.header, std::back_inserter(looseNames_), looseName);
        takeNamedRoles();
        recogniseExport();
        takeNamedLabels();
        guessRoles();
        if (!layout_.text && layout_.columns.text.empty() && layout_.kind == Layout::Export::None)
            assign(roles()[1], layout_.text, take(findProse()));

        const bool exported = options_.exportedLabels && layout_.kind != Layout::Export::None;
        if (options_.columns.annotator.empty() && options_.columns.labels.empty() && !exported) {
            layout_.annotator.reset();
            layout_.columns.annotator.clear();
        }
        keepTheRest();
        return std::move(layout_);
    }

private:
    Position exactly(std::string_view name) const {
        const auto found = std::ranges::find(layout_.header, name);
        return found == layout_.header.end() ? Position() : found - layout_.header.begin();
    }

    Position named(std::string_view name) const { return findColumn(layout_.header, name); }

    Position take(Position position) {
        if (position)
            taken_[*position] = true;
        return position;
    }

    void assign(const Role& role, Position& slot, Position position) {
        slot = position;
        if (position)
            layout_.columns.*role.column = layout_.header[*position];
    }

    void removeGuards() {
        layout_.guarded = take(exactly(guard::column));
        for (std::string& name : layout_.header)
            if (layout_.guarded && guard::neededInHeader(name))
                name = std::string(guard::removed(name));
    }

    void takeNamedRoles() {
        for (std::size_t i = 0; i < roles().size(); ++i) {
            const std::string& name = options_.columns.*roles()[i].column;
            if (name != Columns::none)
                assign(roles()[i], layout_.*rolePositions[i], take(named(name)));
        }
    }

    void takeNamedLabels() {
        for (const LabelColumn& label : options_.columns.labels) {
            if (const Position position = take(named(label.column)))
                layout_.labels.push_back({label, *position, exactly(layout_.header[*position] + ":source")});
            else
                layout_.renamed.push_back(label);
        }
    }

    void recogniseExport() {
        // An export of posts has whatever columns the posts came with, and no labels.
        if (exactly("parent") && exactly("thread"))
            return;
        if (named("id") && named("annotator") && named("dimension") && named("label"))
            takeAnnotations();
        else if (exactly("text") && exactly("label") && exactly("Comments"))
            takeDoccano();
        else if (exactly("instance_id"))
            takePotato();
        else
            takeGold();

        // Label Studio's flat exports. These describe the annotation, so `created_at` is not the post's date.
        if (exactly("annotation_id") && exactly("lead_time"))
            for (const char* name : {"annotation_id", "lead_time", "created_at", "updated_at"})
                take(exactly(name));
    }

    void takeAnnotations() {
        layout_.kind = Layout::Export::Annotations;
        layout_.exportedLabels.push_back({{}, *take(named("label"))});
        layout_.dimension = take(named("dimension"));
        layout_.blind = take(named("blind"));
        for (const char* name : {"guidelines", "time", "note"})
            take(named(name));
    }

    void takeDoccano() {
        layout_.kind = Layout::Export::Doccano;
        layout_.exportedLabels.push_back({{}, *take(exactly("label"))});
        take(exactly("Comments"));
    }

    /// Potato's tables have a column for each label: `SCHEMA.LABEL`, or `SCHEMA:::LABEL` in its first version.
    void takePotato() {
        const std::string_view joint = exactly("instance_id") == 0 && exactly("user_id") == 1 ? "." : ":::";
        for (std::size_t i = 0; i < layout_.header.size(); ++i) {
            const std::string& name = layout_.header[i];
            const std::size_t at = name.find(joint);
            if (at == std::string::npos)
                continue;
            layout_.kind = Layout::Export::Potato;
            take(i);
            if (!name.starts_with("span_annotation") && !name.ends_with("._spans"))
                layout_.exportedLabels.push_back({{name.substr(0, at), "", name, name.substr(at + joint.size())}, i});
        }
        if (layout_.kind != Layout::Export::Potato)
            return;
        take(exactly("displayed_text")); // It has HTML added, so it differs from the imported post.
        if (layout_.columns.annotator.empty())
            assign(roles().back(), layout_.annotator, take(exactly("user") ? exactly("user") : exactly("user_id")));
    }

    void takeGold() {
        constexpr std::string_view suffix = ":source";
        for (std::size_t i = 0; i < layout_.header.size(); ++i) {
            const std::string& name = layout_.header[i];
            if (!name.ends_with(suffix))
                continue;
            const std::string dimension = name.substr(0, name.size() - suffix.size());
            if (const Position labels = take(exactly(dimension))) {
                layout_.kind = Layout::Export::Gold;
                layout_.exportedLabels.push_back({{dimension}, *labels, take(i)});
            }
        }
    }

    void guessRoles() {
        for (std::size_t i = 0; i < roles().size(); ++i)
            if (const Role& role = roles()[i]; (layout_.columns.*role.column).empty())
                assign(role, layout_.*rolePositions[i], take(findUsual(role)));
    }

    Position findUsual(const Role& role) const {
        for (const std::string_view usual : role.usualNames)
            for (std::size_t i = 0; i < looseNames_.size(); ++i)
                if (!taken_[i] && looseNames_[i] == usual)
                    return i;
        // Nested texts are safe to guess, as in `post.text`. Nested ids are not: `user.id` is not the post's.
        for (std::size_t i = 0; i < looseNames_.size() && role.column == &Columns::text; ++i)
            if (!taken_[i] && layout_.header[i].ends_with(".text"))
                return i;
        return std::nullopt;
    }

    /// The one column that holds sentences and seldom repeats itself, if there is just one.
    Position findProse() const {
        if (options_.header && !headerLooksLikeNames())
            return std::nullopt;
        if (layout_.header.size() == 1)
            return 0;

        Position found;
        for (std::size_t i = 0; i < layout_.header.size(); ++i) {
            if (taken_[i] || !holdsProse(i))
                continue;
            if (found)
                return std::nullopt;
            found = i;
        }
        return found;
    }

    /// Guessing the text column of a file with no header would lose the first post, which would be read as the header.
    bool headerLooksLikeNames() const {
        for (std::size_t i = 0; i < layout_.header.size(); ++i) {
            const std::string& name = layout_.header[i];
            const auto repeatsName = [&](const auto& row) { return i < row.size() && row[i] == name; };
            const bool namelessIndex = i == 0 && name == "1";
            if (!namelessIndex && (std::ranges::count(name, ' ') >= 2 || isDigits(name) ||
                                   std::ranges::any_of(sample_.rows, repeatsName)))
                return false;
        }
        return layout_.header.size() > 1;
    }

    bool holdsProse(std::size_t column) const {
        constexpr std::array remarks{"note", "notes", "reason", "rationale", "remarks", "comments", "explanation"};
        if (!options_.columns.labels.empty() && std::ranges::count(remarks, looseNames_[column]) > 0)
            return false;
        std::set<std::string_view> sentences;
        for (const std::vector<std::string>& row : sample_.rows)
            if (column < row.size() && std::ranges::count(trimmed(row[column]), ' ') >= 2)
                sentences.insert(row[column]);
        return 2 * sentences.size() > sample_.rows.size();
    }

    void keepTheRest() {
        for (std::size_t i = 0; i < layout_.header.size(); ++i)
            if (!taken_[i])
                layout_.augmented.push_back(i);
    }

    const RowSample& sample_;
    const ReadOptions& options_;
    Layout layout_;
    std::vector<std::string> looseNames_;
    std::vector<bool> taken_;
};

} // namespace

Layout layOut(const RowSample& sample, const ReadOptions& options) {
    return Planner(sample, options).plan();
}

} // namespace crivo::formats
