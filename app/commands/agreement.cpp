#include "core/project/agreement.h"

#include <fmt/format.h>

#include "app/command.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

Json describe(const Agreement& agreement) {
    const auto& value = agreement.alpha.value;
    return {{"name", agreement.name},
            {"alpha", value ? Json(value->estimate) : Json()},
            {"low", value ? Json(value->low) : Json()},
            {"high", value ? Json(value->high) : Json()},
            {"units", agreement.alpha.units},
            {"reading", agreement.reading.toStdString()}};
}

std::vector<std::string> row(const std::string& name, const Agreement& agreement) {
    const auto& value = agreement.alpha.value;
    return {name, value ? fmt::format("{:.3f}", value->estimate) : "-",
            value ? fmt::format("{:.3f} to {:.3f}", value->low, value->high) : "-",
            std::to_string(agreement.alpha.units), agreement.reading.toStdString()};
}

class AgreementCommand : public ProjectCommand {
public:
    explicit AgreementCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("--annotators", names_, "Only these people's answers")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("A,B,…");
        options.add_flag("--with-assisted", options_.withAssisted,
                         "Also count answers given with a suggestion in view");
        options.add_option("--seed", options_.seed, "For the bootstrap")->capture_default_str();
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        for (const std::string& name : names_)
            options_.annotators.insert(project.roster().require(name).id);
        Json dimensions = Json::array();
        std::vector<std::vector<std::string>> rows{{"dimension", "alpha", "95% interval", "posts", "reading"}};
        for (const DimensionAgreement& dimension : project.read([&] { return agreement(project, options_); })) {
            rows.push_back(row(dimension.name, dimension));
            Json described = describe(dimension);
            described["assisted_left_out"] = dimension.assisted;
            described["labels"] = Json::array();
            for (const Agreement& label : dimension.labels) {
                rows.push_back(row("· " + label.name, label));
                described["labels"].push_back(describe(label));
            }
            dimensions.push_back(described);
        }
        json() ? print(Json{{"dimensions", dimensions}}) : printTable(rows);
    }

    std::vector<std::string> names_;
    AgreementOptions options_;
};

const bool listed =
    listCommand<AgreementCommand>(Topic::Results, "agreement", "Measure agreement with Krippendorff's alpha");

} // namespace
} // namespace crivo::app
