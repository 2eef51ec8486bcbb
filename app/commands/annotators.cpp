#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/team/gold_checks.h"
#include "core/workflows/team/profiles.h"

namespace crivo::app {
namespace {

Json describe(const Matches& matches) {
    return {{"matched", matches.matched()}, {"of", matches.of}};
}

class AnnotatorsCommand : public ProjectCommand {
public:
    explicit AnnotatorsCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("--dimension", dimension_, "Which one the figures are for; the primary one unless given");
        options.add_option("--practice", practising_, "Give someone posts with known answers, and feedback on each")
            ->type_name("NAME")
            ->allow_extra_args(false);
        options.add_option("--check", checked_, "Hide posts with known answers in someone's queue")
            ->type_name("NAME")
            ->allow_extra_args(false);
        options.add_option("--count", count_, "How many posts to give")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        addSeed(options, seed_);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        project.requireLead(lead);
        const Scheme scheme = project.scheme();
        const std::size_t position = dimension_.empty() ? scheme.primary() : scheme.require(dimension_);
        giveGoldChecks(project, lead);

        Json people = Json::array();
        std::vector<std::vector<std::string>> rows{
            {"name", "answers", "seconds", "with gold", "took suggestion", "checks", "practice", "label shares"}};
        for (const Profile& profile : project.read([&] { return profiles(project, position); })) {
            Json shares = Json::object();
            std::vector<std::string> words;
            for (const Label& label : scheme.dimensions[position].labels) {
                const double share = shares[label.name] = profile.labelShares[words.size()];
                words.push_back(fmt::format("{} {:.0f}%", label.name, 100 * share));
            }
            people.push_back({{"name", profile.member.name},
                              {"answers", profile.answers},
                              {"blind", profile.blind},
                              {"label_shares", shares},
                              {"median_seconds", orNull(profile.seconds)},
                              {"with_gold", describe(profile.withGold)},
                              {"suggestions", describe(profile.suggestions)},
                              {"checks", describe(profile.checks)},
                              {"practice", describe(profile.practice)},
                              {"waiting", profile.goldChecksWaiting}});
            rows.push_back({profile.member.name, std::to_string(profile.answers),
                            profile.seconds ? fmt::format("{:.1f}", *profile.seconds) : "-"});
            for (const Matches* matches : {&profile.withGold, &profile.suggestions, &profile.checks, &profile.practice})
                rows.back().push_back(matches->words().toStdString());
            rows.back().push_back(profile.answers > 0 ? fmt::to_string(fmt::join(words, ", ")) : "-");
        }
        json() ? print(Json{{"dimension", scheme.dimensions[position].name}, {"annotators", people}})
               : printTable(rows);
    }

    void giveGoldChecks(Project& project, MemberId lead) const {
        QStringList given;
        const auto give = [&](const std::vector<std::string>& names, Reason reason) {
            for (const std::string& name : names) {
                const std::size_t posts =
                    assignGoldChecks(project, lead, project.roster().require(name).id, reason, count_, seed_);
                given << Message::tr("Posts given to %1: %2").arg(name, QLocale().toString(qulonglong{posts}));
            }
        };
        if (practising_.empty() && checked_.empty())
            return;
        project.write([&] {
            give(practising_, Reason::Practice);
            give(checked_, Reason::Check);
        });
        notice(given.join('\n'));
    }

    std::string dimension_;
    std::vector<std::string> practising_, checked_;
    std::size_t count_ = usualGoldChecks;
    std::uint64_t seed_ = 0;
};

const bool registered = listCommand<AnnotatorsCommand>(Topic::Team, "annotators",
                                                       "Show how each person labels, and give them checks or practice");

} // namespace
} // namespace crivo::app
