#include "core/formats/columns/text_column.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/columns/profile.h"

namespace crivo::formats {

namespace {

using Names = std::initializer_list<std::string_view>;

bool endsWithAny(std::string_view name, Names endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

/// A column that may be the text.
struct Candidate {
    std::size_t position;
    std::string name; ///< As looseName() gives it.
    ColumnProfile cells;

    /// No other word is as clear a name for the posts.
    bool isClearlyNamed() const { return std::ranges::contains(Names{"text", "fulltext", "tweet", "tweettext"}, name); }
    /// A comment may be a post, or an annotator's remark on one.
    bool isNamedComment() const {
        return endsWithAny(name, {"comment", "comments", "comentário", "comentario", "kommentar", "commentaire"});
    }
    bool isNamedContext() const {
        return std::ranges::any_of(Names{"article", "context", "parent", "prev", "title", "headline"},
                                   [this](std::string_view word) { return name.contains(word); });
    }
    bool isNamedReply() const { return endsWithAny(name, {"reply", "replytext", "response", "responsetext"}); }
    /// Platforms give these beside each post.
    bool isNamedProfile() const { return endsWithAny(name, {"description", "bio", "location", "name", "source"}); }
    bool isMarkup() const { return cells.mostly(&ColumnProfile::json) || cells.mostly(&ColumnProfile::html); }

    /// Many posts are short, so a quarter of the rows is enough. Short phrases that repeat are categories.
    bool holdsSentences() const {
        const bool categories = cells.repeats() && cells.bytes < 16 * cells.filled;
        return 4 * (cells.sentences + cells.html) > cells.rows && !categories;
    }
};

class TextFinder {
public:
    TextFinder(const RowSample& sample, const ReadOptions& options, const std::vector<bool>& taken, Layout& layout)
        : sample_(sample), options_(options), layout_(layout) {
        for (std::size_t i = 0; i < taken.size(); ++i)
            if (!taken[i])
                all_.push_back({i, looseName(layout.header[i]), profileOf(sample, i)});
    }

    void find() {
        std::vector<Candidate> found = usuallyNamed();
        if (!found.empty())
            keepRivals(found);
        else if (!options_.header || headerLooksLikeNames())
            found = unnamed();
        if (found.size() > 1)
            askWhich(found);
        else if (found.size() == 1)
            accept(found.front());
    }

private:
    bool mayOnlyLabel() const { return layout_.id && !options_.columns.labels.empty(); }

    bool isRemark(const Candidate& column) const {
        const bool byAnnotator = std::ranges::any_of(
            roles().back().usualNames, [&](std::string_view person) { return column.name.starts_with(person); });
        return endsWithAny(column.name, {"note", "notes", "reason", "rationale", "remark", "remarks", "explanation",
                                         "justification", "observation", "observations"}) ||
               (column.isNamedComment() &&
                (column.cells.sparse() || byAnnotator || (column.name == "comments" && mayOnlyLabel())));
    }

    bool mayBePosts(const Candidate& column) const { return column.holdsSentences() && !isRemark(column); }

    /// Whether a column's cells show that it is not the posts, in spite of its name.
    bool isRuledOut(const Candidate& column) const {
        const bool hasAlternative = std::ranges::any_of(
            all_, [&](const Candidate& other) { return other.position != column.position && mayBePosts(other); });
        const bool hasPlainTwin = std::ranges::any_of(all_, [&](const Candidate& other) {
            return namesText(other.name, {}) && !other.isMarkup() && mayBePosts(other);
        });
        return (isRemark(column) && (hasAlternative || mayOnlyLabel())) || (column.isMarkup() && hasPlainTwin) ||
               (hasAlternative && column.cells.filled == column.cells.numbers);
    }

    /// The likeliest first. Nested names and lists of words count only if there is no plain name.
    std::vector<Candidate> usuallyNamed() const {
        std::vector<Candidate> found;
        const auto add = [&](const auto& fits) {
            std::ranges::copy_if(all_, std::back_inserter(found),
                                 [&](const Candidate& column) { return fits(column) && !isRuledOut(column); });
        };
        for (const std::string_view usual : roles()[1].usualNames)
            add([&](const Candidate& column) { return column.name == usual; });
        // Nested texts are safe to guess, as in `post.text`. Nested ids are not: `user.id` is not the post's.
        if (found.empty())
            add([&](const Candidate& column) { return layout_.header[column.position].ends_with(".text"); });
        if (found.empty())
            add([](const Candidate& column) {
                return endsWithAny(column.name, {"tokens", "words"}) && !column.name.contains("key") &&
                       column.cells.mostly(&ColumnProfile::wordLists);
            });
        return found;
    }

    /// Leaves the first column, and every other that could be the posts in its place.
    void keepRivals(std::vector<Candidate>& named) const {
        std::vector<Candidate> rivals{named.front()};
        for (const Candidate& other : all_) {
            const bool isNamed = std::ranges::contains(named, other.position, &Candidate::position);
            if (other.position != named.front().position && isRival(other, isNamed, named.front()))
                rivals.push_back(other);
        }
        named = std::move(rivals);
    }

    bool isRival(const Candidate& other, bool isNamed, const Candidate& first) const {
        if (!mayBePosts(other) || isCopy(other, first))
            return false;
        // Such as an article that stands beside each of its comments.
        const bool mayBeContext = first.holdsSentences() && first.cells.repeats() && !layout_.annotator;
        if (mayBeContext && 2 * other.cells.distinct > 3 * first.cells.distinct)
            return true;
        if (other.isNamedReply() && !other.isNamedContext())
            return true;
        if (first.isClearlyNamed())
            return isNamed && !other.isNamedComment();
        if (isNamed || !first.holdsSentences())
            return true;
        if (other.isNamedContext() || other.cells.repeats())
            return false;
        // Such as `content_clean` or `quoted.text` beside `content`.
        const bool isDerived = other.name.contains(first.name) || layout_.header[other.position].contains('.');
        return first.isNamedComment() || (!isDerived && !other.isNamedProfile());
    }

    bool isCopy(const Candidate& a, const Candidate& b) const {
        return std::ranges::all_of(sample_.rows, [&](const std::vector<std::string>& row) {
            return std::max(a.position, b.position) >= row.size() || row[a.position] == row[b.position];
        });
    }

    std::vector<Candidate> unnamed() const {
        if (layout_.header.size() == 1)
            return all_;
        std::vector<Candidate> found;
        std::ranges::copy_if(all_, std::back_inserter(found),
                             [this](const auto& column) { return mayBePosts(column); });
        if (found.size() != 1)
            return found;
        const ColumnProfile& cells = found.front().cells;
        const bool convincing =
            2 * (cells.sentences + cells.html) > cells.rows && (!cells.repeats() || layout_.annotator);
        return convincing && !found.front().isNamedContext() ? found : std::vector<Candidate>();
    }

    /// Guessing the text column of a file with no header would lose the first post, which would be read as the header.
    bool headerLooksLikeNames() const {
        if (layout_.header.size() == 1) { // Such as `comments` or `clean_text`
            std::string name = looseName(layout_.header.front());
            if (name.ends_with('s'))
                name.pop_back();
            const auto endsName = [&](std::string_view usual) { return name.ends_with(usual); };
            return namesText(name, {}) ||
                   (!layout_.header.front().contains(' ') && std::ranges::any_of(roles()[1].usualNames, endsName));
        }
        const auto isKnown = [&](const std::string& name) { return isKnownName(name, options_.columns); };
        if (std::ranges::count_if(layout_.header, isKnown) >= 2)
            return true;
        for (std::size_t i = 0; i < layout_.header.size(); ++i) {
            const std::string& name = layout_.header[i];
            const auto repeatsName = [&](const auto& row) { return i < row.size() && row[i] == name; };
            const bool nameless = name == std::to_string(i + 1) && (i == 0 || profileOf(sample_, i).filled == 0);
            if (!nameless && (isSentence(name) || isDigits(name) || std::ranges::any_of(sample_.rows, repeatsName)))
                return false;
        }
        return true;
    }

    void askWhich(const std::vector<Candidate>& columns) {
        std::vector<std::string> names;
        std::ranges::transform(columns, std::back_inserter(names),
                               [this](const Candidate& column) { return layout_.header[column.position]; });
        layout_.question = {
            Message::tr("More than one column could be the posts' text: %1. Choose one.").arg(listed(names)),
            Remedy::Layout};
    }

    void accept(const Candidate& column) {
        const QString name = excerpt(layout_.header[column.position]);
        const ColumnProfile& cells = column.cells;
        const bool fewWords = cells.sentences == 0 && cells.filled >= 20 && cells.distinct >= 2 && cells.distinct <= 5;
        if (cells.mostly(&ColumnProfile::json))
            layout_.question = {Message::tr("The column “%1” holds JSON, not plain text. Save the posts as valid JSON "
                                            "or as a table. To import the JSON as it is, choose that column.")
                                    .arg(name),
                                Remedy::TextColumn};
        else if (cells.mostly(&ColumnProfile::html) && !options_.html)
            layout_.question = {Message::tr("The column “%1” holds HTML. Have it turned into plain text or, to keep "
                                            "the tags, choose that column.")
                                    .arg(name),
                                Remedy::Html};
        else if (layout_.header.size() == 1 && ((cells.filled > 1 && cells.only(&ColumnProfile::numbers)) || fewWords))
            layout_.question = {Message::tr("It seems to hold labels or ids, not posts. If it has a label for each "
                                            "line of another file, import that file, with this one as its labels."),
                                Remedy::LabelsFile};
        else
            layout_.text = column.position;
    }

    const RowSample& sample_;
    const ReadOptions& options_;
    Layout& layout_;
    std::vector<Candidate> all_;
};

} // namespace

void findTextColumn(const RowSample& sample, const ReadOptions& options, const std::vector<bool>& taken,
                    Layout& layout) {
    TextFinder(sample, options, taken, layout).find();
}

} // namespace crivo::formats
