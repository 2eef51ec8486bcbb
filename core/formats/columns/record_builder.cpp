#include "core/formats/columns/record_builder.h"

#include <QStringList>
#include <algorithm>

#include <fmt/ranges.h>

#include "core/base/hash.h"
#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/dates.h"
#include "core/formats/columns/names.h"
#include "core/formats/formula_guard.h"
#include "core/formats/json_string.h"
#include "core/formats/label_cell.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

std::string_view cellAt(const Row& row, Layout::Position position) {
    return position ? row.fields[*position].text : std::string_view();
}

std::string_view idAt(const Row& row, Layout::Position position) {
    return withoutZeroFraction(trimmed(cellAt(row, position)));
}

/// Whether a spreadsheet has rounded the id, as in 1.52011E+18.
bool isRounded(std::string_view id) {
    if (id.size() < 6 || !isDigit(id[0]) || (id[1] != '.' && id[1] != ','))
        return false;
    const std::size_t exponent = asciiLower(id).find("e+");
    return exponent != std::string::npos && isDigits(id.substr(2, exponent - 2)) && isDigits(id.substr(exponent + 2));
}

QString listed(std::span<const std::string> header) {
    constexpr std::size_t most = 20;
    QStringList names;
    for (const std::string& name : header.first(std::min(header.size(), most)))
        names << u'“' + excerpt(name) + u'”';
    if (header.size() > most)
        names << QStringLiteral("…");
    return names.join(u", ");
}

/// Looks through a column for dates that can be read in one order only.
struct DateSurvey final : RowSink {
    std::size_t column = 0;
    bool dayFirst = false;
    bool monthFirst = false;

    void header(std::span<const std::string>) override {}
    void row(const Row& row) override {
        const DateOrder order = column < row.fields.size() ? readDate(row.fields[column].text).evidence() : DateOrder{};
        dayFirst |= order == DateOrder::DayFirst;
        monthFirst |= order == DateOrder::MonthFirst;
    }
};

} // namespace

void countSkipped(ReadSummary& summary, const QString& reason) {
    const auto known = std::ranges::find(summary.skipped, reason, [](const auto& entry) { return entry.first; });
    if (known == summary.skipped.end())
        summary.skipped.emplace_back(reason, 1);
    else
        ++known->second;
}

RecordBuilder::RecordBuilder(const Input& input, const Format& format, RowSample sample,
                             const std::function<void(const Record&)>& consume, ReadSummary& summary)
    : input_(input),
      format_(format),
      sample_(std::move(sample)),
      consume_(consume),
      summary_(summary),
      layout_(layOut(sample_, input.options)),
      answers_(layout_, input),
      dateOrder_(input.options.dateOrder) {
    record_.member = input.source.member;
    if (sample_.header.empty())
        return;
    requireText();
    if (!format.headerGrows) {
        requireRoles();
        if (layout_.exportedLabels.empty())
            requireLabels();
    }
}

void RecordBuilder::header(std::span<const std::string> names) {
    if (names.size() <= sample_.header.size())
        return;
    // A new column may get a role that no column has yet, but it never takes a role from another column.
    ReadOptions settled = input_.options;
    settled.columns = layout_.columns;
    sample_.header.assign(names.begin(), names.end());
    layout_ = layOut(sample_, settled);
}

void RecordBuilder::row(const Row& row) {
    const Row plain{row.line, unguarded(row.fields), row.answers};
    record_.line = row.line;
    record_.hasText = layout_.text.has_value();
    record_.text = textIn(plain);
    if (record_.hasText ? trimmed(record_.text).empty() : idAt(plain, layout_.id).empty()) {
        skip(record_.hasText ? Message::tr("rows with no text") : Message::tr("rows with no id"));
        return;
    }
    if (record_.text.size() > limits::postBytes)
        throw BadInput(row.line, Message::tr("This post is longer than %1 MB, which is the limit. Shorten it, or look "
                                             "for a quote left open.")
                                     .arg(limits::postBytes / limits::megabyte));

    record_.parent = idAt(plain, layout_.parent);
    record_.thread = idAt(plain, layout_.thread);
    record_.title = trimmed(cellAt(plain, layout_.title));
    record_.author = idAt(plain, layout_.author);
    record_.date = dateIn(trimmed(cellAt(plain, layout_.date)), row.line);
    record_.id = idIn(plain);
    record_.extra = extrasIn(plain);
    answers_.read(plain, record_.answers);
    consume_(record_);
}

void RecordBuilder::finish() {
    if (sample_.header.empty())
        return;
    requireRoles();
    requireLabels();
    // A separator at the end of each line makes a column with no name and no value.
    const auto isReal = [&](std::size_t extra) {
        return filled_.contains(extra) || layout_.header[extra] != std::to_string(extra + 1);
    };
    for (const std::size_t extra : layout_.augmented)
        if (isReal(extra) && std::ranges::count(summary_.extraColumns, layout_.header[extra]) == 0)
            summary_.extraColumns.push_back(layout_.header[extra]);
}

void RecordBuilder::requireText() const {
    if (layout_.text)
        return;
    const Columns& asked = input_.options.columns;
    if (!asked.text.empty() && asked.text != Columns::none)
        refuseMissing(asked.text, Remedy::TextColumn);
    const bool hasLabels = !asked.labels.empty() || layout_.kind != Layout::Export::None || sample_.hasAnswers;
    if (!layout_.id || !hasLabels)
        throw BadInput(BadInput::wholeFile,
                       Message::tr("No column has a usual name for the posts' text. The columns are %1. Choose "
                                   "one, or read the file with no header if its first row is a post. To label posts by "
                                   "their ids, choose the columns of ids and labels.")
                           .arg(listed(layout_.header)),
                       Remedy::Layout);
}

void RecordBuilder::requireRoles() const {
    for (const Role& role : roles()) {
        const std::string& name = input_.options.columns.*role.column;
        if (!name.empty() && name != Columns::none && !findColumn(layout_.header, name))
            refuseMissing(name, role.remedy);
    }
}

void RecordBuilder::requireLabels() const {
    for (const LabelColumn& label : layout_.renamed)
        if (!answers_.found(label.column))
            refuseMissing(label.column, label.flagFor.empty() ? Remedy::LabelColumn : Remedy::FlagColumn);
}

void RecordBuilder::refuseMissing(const std::string& column, Remedy remedy) const {
    throw BadInput(
        BadInput::wholeFile,
        Message::tr("There is no column “%1”. Choose one of these: %2.").arg(excerpt(column), listed(layout_.header)),
        remedy);
}

/// Removes the guards against formulas. Also pads a JSON row that was read before all of the sample's columns were
/// known.
std::span<const Field> RecordBuilder::unguarded(std::span<const Field> fields) {
    const bool complete = fields.size() == sample_.header.size();
    if (complete && (!layout_.guarded || fields[*layout_.guarded].text.empty()))
        return fields;
    unguarded_.assign(fields.begin(), fields.end());
    unguarded_.resize(sample_.header.size());
    if (!layout_.guarded)
        return unguarded_;
    for (const std::string& name : splitLabels(unguarded_[*layout_.guarded].text))
        if (const auto column = findColumn(sample_.header, trimmed(name)))
            unguarded_[*column].text = guard::removed(unguarded_[*column].text);
    return unguarded_;
}

std::string_view RecordBuilder::textIn(const Row& row) {
    if (!layout_.text || !row.fields[*layout_.text].list)
        return cellAt(row, layout_.text);
    // Some corpora are published as lists of words.
    words_ = fmt::to_string(fmt::join(splitLabels(row.fields[*layout_.text].text), " "));
    return words_;
}

std::string_view RecordBuilder::idIn(const Row& row) {
    const std::string_view id = idAt(row, layout_.id);
    if (isRounded(id))
        throw BadInput(row.line,
                       Message::tr("The id %1 has been rounded, as spreadsheets do to long numbers. Export "
                                   "the file again with ids as text, or ignore the column of ids.")
                           .arg(excerpt(id)),
                       Remedy::NoIds);
    return id.empty() ? generateId(row) : id;
}

std::string_view RecordBuilder::generateId(const Row& row) {
    // Saving a file again may change its outer spaces and its line ends, and that must not make its posts new.
    std::uint64_t post = stableHash(record_.thread);
    if (const std::string_view text = trimmed(record_.text); !text.contains('\r'))
        post = stableHash(text, post);
    else
        post = stableHash(QByteArrayView(text).toByteArray().replace("\r\n", "\n").replace('\r', '\n'), post);
    // Repeats are counted separately for each annotator, so that everyone's first "lol" is the same post.
    const bool annotatorsListed = asciiLower(layout_.columns.annotator) == "annotators";
    const std::string_view annotator = annotatorsListed ? "" : idAt(row, layout_.annotator);
    const quint32 occurrence = ++occurrences_[stableHash(asciiLower(annotator), post)];
    // The leading letter stops spreadsheets from reading the id as a number.
    id_.clear();
    fmt::format_to(std::back_inserter(id_), "p{:016x}", stableHash(std::to_string(occurrence), post));
    return id_;
}

std::string_view RecordBuilder::dateIn(std::string_view cell, std::int64_t line) {
    if (cell.empty())
        return cell;
    const DateReadings readings = readDate(cell);
    if (readings.ambiguous() && dateOrder_ == DateOrder::Unknown)
        dateOrder_ = surveyDates();
    if (readings.ambiguous() && dateOrder_ == DateOrder::Unknown)
        throw BadInput(line,
                       Message::tr("The date “%1” may have the day or the month first, and the other dates do not "
                                   "settle it. Choose the order.")
                           .arg(excerpt(cell)),
                       Remedy::DateOrder);
    date_ = readings.in(dateOrder_);
    return date_.empty() ? cell : date_;
}

DateOrder RecordBuilder::surveyDates() const {
    DateSurvey survey;
    survey.column = *layout_.date;
    format_.read({input_.source, input_.options, [this](double) { input_.progress(0); }}, survey);
    if (survey.dayFirst == survey.monthFirst)
        return DateOrder::Unknown;
    return survey.dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::string_view RecordBuilder::extrasIn(const Row& row) {
    extras_.clear();
    for (const std::size_t position : layout_.augmented) {
        if (row.fields[position].text.empty())
            continue;
        filled_.insert(position);
        extras_ += extras_.empty() ? '{' : ',';
        appendJsonString(extras_, layout_.header[position]);
        extras_ += ':';
        appendJsonString(extras_, row.fields[position].text);
    }
    if (!extras_.empty())
        extras_ += '}';
    return extras_;
}

} // namespace crivo::formats
