#include <fmt/format.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/project/members.h"
#include "core/sampling/phase_strategies.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/phases/designs.h"
#include "core/workflows/phases/planning.h"
#include "core/workflows/phases/progress.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/training/training.h"

namespace crivo::app {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::vector<std::string> strategyNames() {
    std::vector<std::string> names;
    for (const sampling::PhaseStrategy& strategy : sampling::phaseStrategies())
        names.emplace_back(strategy.name);
    return names;
}

/// Thrown to roll back the members that a dry run has added.
struct Rehearsed {};

struct Planned {
    std::size_t number = 0;
    PhasePlan plan;
    std::size_t released = 0;
    PhaseForecast forecast;
    std::vector<std::string> people;
};

class PhaseCommand : public ProjectCommand {
public:
    explicit PhaseCommand(CLI::App& options) : ProjectCommand(options) {
        const std::string plan = "The plan (what is left out is as in the last phase)";
        const auto add = [&]<class Value>(const char* name, Value PhasePlan::* field, const char* description) {
            const auto set = [this, field](const Value& value) {
                edits_.emplace_back([=](PhasePlan& edited) { edited.*field = value; });
            };
            return options.add_option_function<Value>(name, set, description)->group(plan);
        };
        add("--size", &PhasePlan::size, "How many different posts")->check(CLI::Range(1, 100'000'000).description(""));
        add("--strategy", &PhasePlan::strategy, "How they are chosen")->check(CLI::IsMember(strategyNames()));
        options.add_option("--annotators", names_, "Who labels them")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("A,B,…")
            ->group(plan);
        overlap_ =
            add("--overlap", &PhasePlan::overlap, "The share that goes to more than one person")->type_name("SHARE");
        options.add_option("--readers", readers_, "How many people read each post, or each post of --overlap")
            ->check(CLI::Range(1, 100'000).description(""))
            ->group(plan);
        extraReader_ = add("--extra-reader", &PhasePlan::extraReader, "One more reader where the first ones are tied")
                           ->type_name("yes|no");
        groups_ = options.add_option("--mix-groups", groupNames_, "Take each post's readers evenly from these groups")
                      ->type_name("A,B,…")
                      ->group(plan);
        kind_ = add("--overlap-kind", &PhasePlan::overlapKind, "Whether the overlap goes to two people, or to everyone")
                    ->transform(CLI::CheckedTransformer(
                                    std::map<std::string, sampling::Overlap>{{"pairs", sampling::Overlap::Spread},
                                                                             {"common", sampling::Overlap::Common}})
                                    .description(""))
                    ->type_name("pairs|common")
                    ->excludes("--readers");
        add("--audit", &PhasePlan::auditShare, "The share drawn at random and labelled blind")->type_name("SHARE");
        add("--strata", &PhasePlan::strata, "Draw from each value of this column")->type_name("COL");
        add("--even-strata", &PhasePlan::evenStrata, "As many from each, and not in proportion")->type_name("yes|no");
        options.add_option("--threshold", thresholds_, "Between high and low, for all strata or for one")
            ->allow_extra_args(false)
            ->type_name("[STRATUM=]P")
            ->group(plan);
        add("--partitions", &PhasePlan::partitions, "Cut the pool into this many random parts");
        partition_ = add("--partition", &PhasePlan::partition, "The part to draw from, if not the next");
        add("--copies", &PhasePlan::copies, "Let the strategy take copies of other posts")->type_name("yes|no");
        options.add_flag("--pilot", pilot_, "Start from a small random phase in which several people read each post")
            ->group(plan);
        options.add_flag("--all-posts", allPosts_, "Ignore the conditions of `crivo pool`")->group(plan);

        auto* dry = options.add_flag("--dry-run", dryRun_, "Only show the expected yield and the hours of work");
        auto* close = options.add_flag("--close", close_, "Only close the open phase")->excludes(dry);
        options.add_flag("--reassign", reassign_, "Only even out what is left of the open phase among --annotators")
            ->excludes(dry, close);
        options.add_flag("--no-train", noTraining_,
                         "Do not run the deep loop first, though the last phase is complete");
        addSeed(options, seed_);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (close_) {
            if (!openPhase(project))
                throw Error(Message::tr("No phase is open. Plan one first."));
            count("released", Message::tr("Open posts taken back: %L1"), closePhase(project, lead));
        } else if (reassign_) {
            reassign(project, lead);
        } else {
            plan(project, lead);
        }
    }

    void count(const char* key, const QString& words, std::size_t posts) const {
        json() ? print(Json{{key, posts}}) : print(words.arg(posts));
    }

    std::vector<MemberId> annotators(Project& project, std::vector<MemberId> usual) const {
        if (!names_.empty())
            usual.clear();
        for (const std::string& name : names_)
            usual.push_back(enrol(project, name));
        return usual;
    }

    void reassign(Project& project, MemberId lead) const {
        std::size_t moved = 0;
        project.write([&] {
            const Phase open = openPhase(project).value_or(Phase());
            moved = reassignPhase(project, lead, annotators(project, open.plan.annotators));
        });
        count("moved", Message::tr("Posts moved: %L1"), moved);
    }

    /// What was asked for is kept, so that an impossible design is refused. What was inherited gives way.
    void setDesign(const Project& project, PhasePlan& plan) const {
        if (readers_ > 0) {
            plan.overlapKind = sampling::Overlap::Spread;
            if (readers_ == 1 || overlap_->empty())
                plan.overlap = readers_ == 1 ? 0 : 1;
        }
        if (readers_ > 0 || !kind_->empty())
            plan.readers = std::max(2, readers_);
        const PhasePlan wanted = plan;
        fitDesign(project, plan);
        if (readers_ > 0)
            plan.readers = wanted.readers;
        if (!extraReader_->empty())
            plan.extraReader = wanted.extraReader;
        if (!groups_->empty())
            plan.groups = groupsIn(groupNames_);
    }

    PhasePlan asked(Project& project, const ModelSnapshot& snapshot) const {
        PhasePlan plan = pilot_ ? proposePilot(project) : proposePhase(project, &snapshot);
        plan.annotators = annotators(project, plan.annotators);
        if (overlap_->empty())
            plan.overlap = pilot_ && plan.annotators.size() > 1 ? 1 : proposedOverlap(project, plan.annotators.size());
        const int partitions = plan.partitions;
        for (const auto& edit : edits_)
            edit(plan);
        setDesign(project, plan);
        if (plan.partitions != partitions && partition_->empty())
            plan.partition = 1;
        if (allPosts_)
            plan.pool = {};
        for (const std::string& given : thresholds_) {
            const std::size_t sign = given.rfind('=');
            const auto threshold = numberIn(given.substr(sign + 1));
            if (!threshold)
                throw Error(
                    Message::tr("--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.").arg(given));
            plan.thresholds[sign == std::string::npos ? "" : given.substr(0, sign)] = static_cast<float>(*threshold);
        }
        return plan;
    }

    void plan(Project& project, MemberId lead) const {
        if (edits_.empty() && names_.empty() && readers_ == 0 && groups_->empty() && !pilot_ && !dryRun_)
            throw Error(
                Message::tr("Say what the phase should be, as in --size 500 --strategy random --annotators "
                            "ana,ben. --dry-run shows the one that Crivo proposes."));
        if (const auto last = progressOfOpenPhase(project); last && last->ties > 0)
            notice(last->headline());
        ActiveLearningCycle cycle;
        auto snapshot = cycle.update(project, 0, terminalProgress());
        if (const auto last = phaseAwaitingRetraining(project); last && !noTraining_ && !dryRun_) {
            checkPlan(project, lead, *snapshot);
            retrain(project, lead, *last);
            snapshot = cycle.update(project);
        }
        const Planned planned = draw(project, lead, *snapshot, dryRun_);
        if (dryRun_)
            notice(Message::tr("This is a dry run. Nothing was changed."));
        else if (planned.released > 0)
            notice(Message::tr("The last phase was not complete. Open posts taken back: %L1").arg(planned.released));
        report(planned);
    }

    Planned draw(Project& project, MemberId lead, const ModelSnapshot& snapshot, bool rehearsing) const {
        Planned planned;
        try {
            project.write([&] {
                planned = {readPhases(project).size() + 1, asked(project, snapshot), closePhase(project, lead)};
                planned.forecast = rehearsing ? forecastPhase(project, snapshot, planned.plan)
                                              : startPhase(project, snapshot, lead, planned.plan, seed_);
                for (const MemberId annotator : planned.plan.annotators)
                    planned.people.push_back(project.roster()[annotator].name);
                if (rehearsing)
                    throw Rehearsed();
            });
        } catch (const Rehearsed&) { // NOLINT(bugprone-empty-catch): it has done its work
        }
        return planned;
    }

    /// Makes an impossible plan fail before the minutes of training. The ensemble's scores do not exist yet, so
    /// placeholders are used.
    void checkPlan(Project& project, MemberId lead, ModelSnapshot snapshot) const {
        snapshot.scores.disagreement = snapshot.scores.uncertainty;
        draw(project, lead, snapshot, true);
    }

    void retrain(Project& project, MemberId lead, int phase) const {
        notice(Message::tr(
                   "All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.")
                   .arg(phase));
        try {
            notice(trainDeepModel(project, lead, seed_, terminalProgress()).promotionSummary());
        } catch (const Error& failure) {
            notice(Message::tr("%1 The filter plans this phase without it.").arg(messageOf(failure)));
        }
    }

    void report(const Planned& planned) const {
        const auto& [number, plan, released, forecast, people] = planned;
        Json report{{"phase", number},
                    {"strategy", plan.strategy},
                    {"size", plan.size},
                    {"pool", forecast.pool},
                    {"audit", forecast.audit},
                    {"overlap", forecast.shared},
                    {"expected", orNull(forecast.expected)},
                    {"at_random", orNull(forecast.atRandom)},
                    {"hours", forecast.hours()},
                    {"readers", forecast.shared == 0 ? 1 : plan.readersOfOverlap()},
                    {"extra_reader", plan.extraReader},
                    {"groups", plan.groups}};
        Rows designs{{"if every post has", "time"}};
        for (const Design& design : forecast.designs) {
            report["designs"].push_back(
                {{"readers", design.readers}, {"extra_reader", design.extraReader}, {"hours", design.hours}});
            designs.push_back({design.title().toStdString(), workTime(design.hours).toStdString()});
        }
        if (!forecast.barred.empty())
            notice(forecast.barredInWords());
        Rows loads{{"annotator", "posts", "time"}};
        for (std::size_t person = 0; const auto& [annotator, posts, hours] : forecast.loads) {
            report["annotators"].push_back({{"name", people[person]}, {"posts", posts}, {"hours", hours}});
            loads.push_back({people[person++], std::to_string(posts), workTime(hours).toStdString()});
        }
        const bool split = plan.strategy == "split";
        Rows strata{{plan.strata, "available", "drawn", split ? "threshold" : ""}};
        for (const auto& [name, available, drawn, histogram, threshold] : forecast.strata) {
            report["strata"].push_back({{"value", name},
                                        {"available", available},
                                        {"drawn", drawn},
                                        {"threshold", split ? Json(threshold) : Json()},
                                        {"histogram", histogram}});
            strata.push_back({groupTitle(name).toStdString(), std::to_string(available), std::to_string(drawn),
                              split ? fmt::format("{:.3f}", threshold) : ""});
        }
        if (json()) {
            print(report);
            return;
        }
        print(Message::tr("Phase %1: %2").arg(number).arg(sampling::phaseStrategy(plan.strategy).title()));
        print(forecast.postsInWords());
        if (const QString yield = forecast.yieldInWords(); !yield.isEmpty())
            print(yield);
        printTable(loads);
        if (dryRun_ && forecast.designs.size() > 1)
            printTable(designs);
        if (!plan.strata.empty())
            printTable(strata);
    }

    std::vector<std::function<void(PhasePlan&)>> edits_;
    std::vector<std::string> names_, thresholds_;
    CLI::Option* overlap_;
    CLI::Option* partition_;
    CLI::Option* kind_;
    CLI::Option* extraReader_;
    CLI::Option* groups_;
    std::string groupNames_;
    int readers_ = 0;
    bool pilot_ = false;
    bool allPosts_ = false;
    bool dryRun_ = false;
    bool noTraining_ = false;
    bool close_ = false;
    bool reassign_ = false;
    std::uint64_t seed_ = 0;
};

const bool registered = listCommand<PhaseCommand>(Topic::Labelling, "phase", "Close the open phase and plan the next");

} // namespace
} // namespace crivo::app
