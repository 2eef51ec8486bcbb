#include <fmt/format.h>

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/scheme/scheme_file.h"
#include "core/workflows/comparison/simulation.h"
#include "core/workflows/export/export.h"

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
        options.add_option("--model", simulation_.model, "The method to use as the filter. See `crivo compare --list`")
            ->type_name("NAME")
            ->capture_default_str();
        const std::string group = "A campaign of phases, the first of them random";
        options.add_option("--strategy", plan_.strategy, "That of the later phases. See `crivo phase --help`")
            ->type_name("NAME")
            ->excludes("--goal")
            ->group(group)
            ->each([this](const std::string&) { phased_ = true; });
        const auto add = [&](const char* name, auto& value, const char* description) {
            return options.add_option(name, value, description)
                ->needs("--strategy")
                ->capture_default_str()
                ->group(group);
        };
        add("--size", plan_.size, "Posts in a phase")->check(positive);
        add("--audit", plan_.auditShare, "The share of each that is drawn at random");
        add("--strata", plan_.strata, "Draw from each value of this column")->type_name("COL");
        add("--partitions", plan_.partitions, "Cut the pool into this many parts")->check(positive);
        options.add_flag("--deep", simulation_.deep, "Run the deep loop between phases")
            ->needs("--strategy")
            ->group(group);
        options.add_option("--budget", simulation_.budget, "Labels in all")->check(positive)->capture_default_str();
        options.add_option("--batch", simulation_.batch, "Labels between retrainings")
            ->excludes("--strategy")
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
        if (phased_) {
            simulation_.phases = plan_;
            simulation_.batch = plan_.size;
        }
        const Simulation run = simulate(file_, simulation_, terminalProgress());
        if (!output_.isEmpty())
            writeCurve(run.steps, output_);

        Json curve = Json::array();
        std::vector<std::vector<std::string>> rows{{"labels", "found", "macro-F1"}};
        if (phased_)
            rows.front().push_back(fmt::format("prevalence (truly {:.3f})", run.prevalence));
        for (const auto& [labels, found, macroF1, share] : run.steps) {
            curve.push_back({{"labels", labels}, {"found", found}, {"macro_f1", orNull(macroF1)}});
            rows.push_back(
                {std::to_string(labels), std::to_string(found), macroF1 ? fmt::format("{:.3f}", *macroF1) : "-"});
            if (share) {
                curve.back().update({{"prevalence", share->estimate}, {"low", share->low}, {"high", share->high}});
                rows.back().push_back(
                    fmt::format("{:.3f}, {:.3f} to {:.3f}", share->estimate, share->low, share->high));
            }
            rows.back().resize(rows.front().size());
        }
        json_ ? print(Json{{"seed", simulation_.seed}, {"prevalence", run.prevalence}, {"curve", curve}})
              : printTable(rows);
    }

private:
    QString file_;
    QString output_;
    QString scheme_;
    SimulationOptions simulation_;
    PhasePlan plan_{.size = 250};
    bool phased_ = false;
    bool json_ = false;
};

const bool registered =
    listCommand<SimulateCommand>(Topic::Models, "simulate", "Replay a labelled corpus through the loop");

} // namespace
} // namespace crivo::app
