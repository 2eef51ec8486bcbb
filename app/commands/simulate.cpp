#include <fmt/format.h>

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/project/export.h"
#include "core/project/simulation.h"
#include "core/scheme/scheme_file.h"

namespace crivo::app {
namespace {

class SimulateCommand : public Command {
public:
    explicit SimulateCommand(CLI::App& options) {
        const auto positive = CLI::Range(1, 1'000'000'000).description("");
        addPath(options, "file", file_, "A file of posts with their labels")->required();
        addPath(options, "-o,--output", output_, "Write the learning curve to this .csv or .jsonl file");
        addPath(options, "--scheme", scheme_, "If not the file's own labels")->type_name("NAME|FILE");
        addGoal(options, simulation_.goal);
        options.add_option("--budget", simulation_.budget, "Labels in all")->check(positive)->capture_default_str();
        options.add_option("--batch", simulation_.batch, "Labels between retrainings")
            ->check(positive)
            ->capture_default_str();
        options.add_option("--test-share", simulation_.testShare, "The share of posts held out")
            ->check(CLI::Range(0.01, 0.9))
            ->capture_default_str();
        addSeed(options, simulation_.seed);
        options.add_flag("--json", json_, "Report as one JSON object");
        addReadOptions(options, simulation_.import.reading);
        addLabelOptions(options, simulation_.import);
    }

    void run() override {
        refuseToOverwrite(file_, output_);
        if (!scheme_.isEmpty())
            simulation_.scheme = loadScheme(scheme_);
        const std::vector<SimulationStep> steps = simulate(file_, simulation_, terminalProgress());
        if (!output_.isEmpty())
            writeCurve(steps, output_);

        Json curve = Json::array();
        std::vector<std::vector<std::string>> rows{{"labels", "found", "macro-F1"}};
        for (const auto& [labels, found, macroF1] : steps) {
            curve.push_back({{"labels", labels}, {"found", found}, {"macro_f1", orNull(macroF1)}});
            rows.push_back(
                {std::to_string(labels), std::to_string(found), macroF1 ? fmt::format("{:.3f}", *macroF1) : "-"});
        }
        json_ ? print(Json{{"seed", simulation_.seed}, {"curve", curve}}) : printTable(rows);
    }

private:
    QString file_;
    QString output_;
    QString scheme_;
    SimulationOptions simulation_;
    bool json_ = false;
};

const bool listed =
    listCommand<SimulateCommand>(Topic::Models, "simulate", "Replay a labelled corpus through the loop");

} // namespace
} // namespace crivo::app
