#include "core/workflows/agreement/agreement.h"

#include <fmt/format.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/scheme/kinds.h"
#include "core/workflows/agreement/breakdown.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/estimates/estimate_inputs.h"

namespace crivo::app {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string figure(std::optional<double> value) {
    return value ? fmt::format("{:.3f}", *value) : "-";
}

Json describe(const std::string& name, const stats::Alpha& alpha, Kind kind, const std::optional<PairwiseF1>& f1 = {}) {
    Json described{{"name", name},
                   {"alpha", alpha.value ? Json(alpha.value->estimate) : Json()},
                   {"low", alpha.value ? Json(alpha.value->low) : Json()},
                   {"high", alpha.value ? Json(alpha.value->high) : Json()},
                   {"units", alpha.units},
                   {"reading", readingOf(alpha, kind).toStdString()}};
    if (kind == Kind::Span && f1)
        described.update({{"word_f1", orNull(f1->words)}, {"span_f1", orNull(f1->spans)}});
    return described;
}

std::string remarkOn(const Agreement& agreement) {
    return (agreement.reading + ' ' + inWords(agreement.f1)).trimmed().toStdString();
}

std::vector<std::string> row(const std::string& name, const stats::Alpha& alpha, const std::string& remark = {}) {
    const auto& value = alpha.value;
    return {name, value ? figure(value->estimate) : "-",
            value ? figure(value->low) + " to " + figure(value->high) : "-", std::to_string(alpha.units), remark};
}

void printOverview(const std::vector<DimensionAgreement>& overview, bool json) {
    Json dimensions = Json::array();
    Rows rows{{"dimension", "alpha", "95% interval", "posts", "reading"}};
    for (const DimensionAgreement& dimension : overview) {
        rows.push_back(row(dimension.name, dimension.alpha, remarkOn(dimension)));
        Json described = describe(dimension.name, dimension.alpha, dimension.kind, dimension.f1);
        described["reading"] = dimension.reading.toStdString();
        described["assisted_left_out"] = dimension.assisted;
        described["tie_breaks_left_out"] = dimension.tieBreaks;
        described["blind_to_you_left_out"] = dimension.withheld;
        described["labels"] = Json::array();
        for (const Agreement& label : dimension.labels) {
            rows.push_back(row("· " + label.name, label.alpha, remarkOn(label)));
            described["labels"].push_back(describe(label.name, label.alpha, dimension.kind, label.f1));
            described["labels"].back()["reading"] = label.reading.toStdString();
        }
        dimensions.push_back(described);
    }
    json ? print(Json{{"dimensions", dimensions}}) : printTable(rows);
    QStringList notes;
    mentionWithheld(notes, overview.front().withheld);
    for (const QString& note : notes)
        notice(note);
}

void printBreakdown(const Breakdown& breakdown, bool json) {
    const auto& [raw, fleiss, gwet] = breakdown.coefficients;
    const Kind kind = breakdown.asked.kind;
    const auto remark = [&](const Slice& slice, const std::string& onChoices) {
        const QString onOthers = isComparable(kind) ? inWords(slice.f1) : readingOf(slice.alpha, kind);
        return isChoice(kind) ? onChoices : onOthers.toStdString();
    };
    Json report = describe(breakdown.asked.name, breakdown.all.alpha, kind, breakdown.all.f1);
    report.update({{"raw", orNull(raw)},
                   {"fleiss", orNull(fleiss)},
                   {"gwet", orNull(gwet)},
                   {"mean_cohen", orNull(breakdown.meanCohen)}});
    Rows rows{{breakdown.asked.name, "alpha", "95% interval", "posts", ""},
              row("all posts", breakdown.all.alpha,
                  remark(breakdown.all, fmt::format("raw {}, Fleiss {}, Gwet {}, mean Cohen {}", figure(raw),
                                                    figure(fleiss), figure(gwet), figure(breakdown.meanCohen))))};
    for (const auto& [key, slices] :
         {std::pair("groups", &breakdown.groups), std::pair("phases", &breakdown.phases),
          std::pair("periods", &breakdown.periods), std::pair("machines", &breakdown.machines)}) {
        report[key] = Json::array();
        for (const Slice& slice : *slices) {
            report[key].push_back(describe(slice.name.toStdString(), slice.alpha, kind, slice.f1));
            rows.push_back(row(fmt::format("{}: {}", key, slice.name.toStdString()), slice.alpha, remark(slice, "")));
        }
    }
    report["without"] = report["pairs"] = report["confusions"] = Json::array();
    for (const Rater& person : breakdown.people) {
        report["without"].push_back(describe(person.name, person.without, kind));
        report["without"].back()["took_suggestion"] = orNull(person.suggestions.share());
        rows.push_back(
            row("without " + person.name, person.without,
                person.suggestions.of > 0 ? "took suggestion " + person.suggestions.words().toStdString() : ""));
    }
    for (const auto& [places, pair] : breakdown.pairs) {
        report["pairs"].push_back(describe(pair.name.toStdString(), pair.alpha, kind, pair.f1));
        report["pairs"].back().update({{"first", breakdown.raters()[places.first].toStdString()},
                                       {"second", breakdown.raters()[places.second].toStdString()},
                                       {"cohen", orNull(pair.cohen)},
                                       {"raw", orNull(pair.raw)}});
        rows.push_back(row(pair.name.toStdString(), pair.alpha,
                           remark(pair, fmt::format("raw {}, Cohen {}", figure(pair.raw), figure(pair.cohen)))));
    }
    for (const auto& [labels, posts] : breakdown.confusions) {
        const std::vector<std::string> names = breakdown.asked.names({labels.first, labels.second});
        report["confusions"].push_back({{"labels", names}, {"posts", posts.size()}});
        if (labels.first != labels.second)
            rows.push_back(
                {fmt::format("confused: {} with {}", names[0], names[1]), "", "", std::to_string(posts.size()), ""});
    }
    json ? print(report) : printTable(rows);
}

class AgreementCommand : public ProjectCommand {
public:
    explicit AgreementCommand(CLI::App& options) : ProjectCommand(options) {
        const auto addList = [&](const char* name, std::vector<std::string>& values, const char* description) {
            return options.add_option(name, values, description)
                ->delimiter(',')
                ->allow_extra_args(false)
                ->type_name("A,B,…");
        };
        addList("--annotators", names_, "Only these people's answers");
        addList("--group", groups_, "Only the answers of the people in these groups");
        options.add_option("--phase", options_.phase, "Only this phase's posts")->check(CLI::PositiveNumber);
        options.add_flag("--with-assisted", options_.withAssisted,
                         "Also count answers given with a suggestion in view");
        CLI::Option* dimension =
            options.add_option("--dimension", dimension_, "Break one dimension down by group, phase, person and label");
        CLI::Option* merge = addList("--merge", merged_, "Count these of its labels as one")->needs(dimension);
        addList("--any-of", anyOf_, "Ask only whether an answer has one of these labels")
            ->needs(dimension)
            ->excludes(merge);
        options.add_option("--seed", options_.seed, "For the bootstrap")->capture_default_str();
    }

private:
    void runOn(Project& project, MemberId lead) override {
        options_.viewer = lead;
        for (const std::string& name : names_)
            options_.annotators.insert(project.roster().require(name).id);
        for (const std::string& group : groups_)
            options_.annotators.merge(membersOf(project.roster(), group));
        project.read([&] {
            if (dimension_.empty())
                printOverview(agreement(project, options_), json());
            else
                printBreakdown(breakDown(project, question(project.scheme()), options_, terminalProgress()), json());
        });
        recordFiguresSeen(project, lead);
    }

    AgreementQuestion question(const Scheme& scheme) const {
        const std::size_t position = scheme.require(dimension_);
        std::set<int> labels;
        for (const std::string& name : anyOf_.empty() ? merged_ : anyOf_)
            labels.insert(scheme.dimensions[position].require(name));
        return {position, {labels.begin(), labels.end()}, !anyOf_.empty()};
    }

    std::vector<std::string> names_, groups_, merged_, anyOf_;
    std::string dimension_;
    AgreementOptions options_;
};

const bool registered =
    listCommand<AgreementCommand>(Topic::Results, "agreement", "Measure agreement: alpha, kappa and who differs");

} // namespace
} // namespace crivo::app
