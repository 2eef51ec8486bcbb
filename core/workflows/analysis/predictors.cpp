#include "core/workflows/analysis/predictors.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/workflows/analysis/column_values.h"
#include "core/workflows/analysis/imported_columns.h"
#include "core/workflows/pool/columns.h"

namespace crivo {
namespace {

constexpr double daysInYear = 365.25;

stats::Predictor groupsOf(const std::string& name, const Column& column) {
    stats::Predictor predictor{name, {}, column.values};
    predictor.values.reserve(column.valueOf.size());
    for (const std::uint32_t value : column.valueOf)
        predictor.values.push_back(column.values[value].empty() ? missingValue : value);
    return predictor;
}

/// A date that has only its month stands for the middle of that.
QDate dayOf(const std::string& value) {
    return QDate::fromString(QString::fromStdString(value.size() == 7 ? value + "-15" : value), Qt::ISODate);
}

/// Throws unless some posts have a date and, if there is an event, there are dates on both sides of it.
void requireDates(const Column& days, std::optional<QDate> event) {
    std::set<QDate> valid;
    for (const std::string& value : days.values)
        if (const QDate day = dayOf(value); day.isValid())
            valid.insert(day);
    if (valid.empty())
        throw Error(Message::tr("The posts have no dates. Import them with their dates."));
    if (event && (*event <= *valid.begin() || *event > *valid.rbegin()))
        throw Error(Message::tr("The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.")
                        .arg(valid.begin()->toString(Qt::ISODate), valid.rbegin()->toString(Qt::ISODate),
                             event->toString(Qt::ISODate)));
}

/// A number for each post that has a date. `numberOf(day, first)` is also given the first day of any post.
template <class NumberOf>
stats::Predictor fromDays(const std::string& name, const Column& days, NumberOf numberOf) {
    std::vector<double> numbers;
    QDate first;
    for (const std::string& value : days.values) {
        const QDate day = dayOf(value);
        first = first.isValid() ? first : day;
        numbers.push_back(day.isValid() ? numberOf(day, first) : missingValue);
    }
    stats::Predictor predictor{name};
    predictor.values.reserve(days.valueOf.size());
    for (const std::uint32_t day : days.valueOf)
        predictor.values.push_back(numbers[day]);
    return predictor;
}

stats::RegressionData readAll(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                              const std::vector<bool>& selected, const Progress& progress) {
    const std::vector<std::string> known = importedColumns(project);
    std::vector<std::string> names;
    for (const std::string& name : options.columns) {
        if (std::ranges::count(options.columns, name) > 1)
            throw Error(Message::tr("The column “%1” is chosen twice.").arg(name));
        if (std::ranges::contains(known, name))
            names.push_back(name);
        else if (name != "date")
            requireColumn(project, name);
    }
    stats::RegressionData data = readImportedColumns(project, names, options, selected, progress);
    std::vector<stats::Predictor> imported = std::exchange(data.predictors, {});
    const bool hasTrend = std::ranges::contains(options.columns, "date") && !std::ranges::contains(known, "date");
    Column days;
    if (hasTrend || options.event) {
        days = readDays(project, posts);
        requireDates(days, options.event);
    }

    std::vector<stats::Predictor>& predictors = data.predictors;
    for (auto next = imported.begin(); const std::string& name : options.columns) {
        if (std::ranges::contains(known, name))
            predictors.push_back(std::move(*next++));
        else if (name == "date")
            predictors.push_back(fromDays(name, days, [](QDate day, QDate first) {
                return static_cast<double>(first.daysTo(day)) / daysInYear;
            }));
        else
            predictors.push_back(groupsOf(name, readColumn(project, posts, name)));
    }
    if (options.event)
        predictors.push_back(
            fromDays("after", days, [&](QDate day, QDate) { return day >= *options.event ? 1.0 : 0.0; }));
    return data;
}

/// Keeps the groups that `posts` have. The reference comes first, and the rest by number or else by name.
void arrangeGroups(stats::Predictor& predictor, std::span<const std::uint32_t> posts, const std::string& reference) {
    std::vector<bool> occurs(predictor.groups.size());
    for (const std::size_t post : posts)
        occurs[static_cast<std::size_t>(predictor.values[post])] = true;
    std::vector<std::tuple<bool, double, std::string, std::size_t>> order;
    for (std::size_t group = 0; group < occurs.size(); ++group) {
        const std::string& name = predictor.groups[group];
        const double number = numberInCell(name).value_or(missingValue);
        if (occurs[group])
            order.emplace_back(name != reference, std::isnan(number) ? HUGE_VAL : number, name, group);
    }
    std::ranges::sort(order);
    if (!reference.empty() && std::get<std::string>(order.front()) != reference)
        throw Error(Message::tr("No post is in the group “%1” of “%2”.").arg(reference, predictor.name));

    std::vector<double> placeOf(occurs.size());
    predictor.groups.clear();
    for (const auto& [later, number, name, group] : order) {
        placeOf[group] = static_cast<double>(predictor.groups.size());
        predictor.groups.push_back(name);
    }
    for (const std::size_t post : posts)
        predictor.values[post] = placeOf[static_cast<std::size_t>(predictor.values[post])];
}

std::vector<std::uint32_t> completePosts(std::span<const stats::Predictor> predictors,
                                         const std::vector<bool>& selected) {
    std::vector<std::uint32_t> posts;
    for (std::uint32_t post = 0; post < selected.size(); ++post)
        if (selected[post])
            posts.push_back(post);
    for (const stats::Predictor& predictor : predictors) {
        std::erase_if(posts, [&](std::size_t post) { return std::isnan(predictor.values[post]); });
        if (posts.empty())
            throw Error(
                Message::tr("“%1” has no value for any of the posts that are left. Leave it out.").arg(predictor.name));
    }
    return posts;
}

} // namespace

stats::RegressionData readPredictors(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                                     const std::vector<bool>& selected, const Progress& progress) {
    stats::RegressionData data = readAll(project, posts, options, selected, progress);
    for (const auto& [name, group] : options.references) {
        const auto predictor = std::ranges::find(data.predictors, name, &stats::Predictor::name);
        if (predictor == data.predictors.end() || predictor->groups.empty())
            throw Error(Message::tr("“%1” is not one of the regression's columns of groups.").arg(name));
    }
    data.posts = completePosts(data.predictors, selected);
    for (stats::Predictor& predictor : data.predictors) {
        const auto reference = options.references.find(predictor.name);
        if (!predictor.groups.empty())
            arrangeGroups(predictor, data.posts, reference == options.references.end() ? "" : reference->second);
    }
    return data;
}

} // namespace crivo
