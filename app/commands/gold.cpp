#include "app/command.h"
#include "app/terminal.h"
#include "core/project/gold_rule.h"
#include "core/workflows/export/gold_rows.h"

namespace crivo::app {
namespace {

class GoldCommand : public ProjectCommand {
public:
    explicit GoldCommand(CLI::App& options) : ProjectCommand(options) {
        std::vector<std::string> names;
        for (const GoldRuleEntry& entry : goldRules())
            names.emplace_back(entry.name);
        options.add_option("--rule", rule_, "How votes that differ become gold, from now on")
            ->check(CLI::IsMember(names));
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (!rule_.empty())
            setGoldRule(project, lead, std::ranges::find(goldRules(), rule_, &GoldRuleEntry::name)->rule);

        Json dimensions = Json::array();
        std::vector<std::vector<std::string>> rows{{"dimension", "source", "posts"}};
        for (const GoldCount& count : project.read([&] { return countGold(project); })) {
            Json sources = Json::object();
            for (const auto& [source, posts] : count.bySource) {
                sources[stats::name(source)] = posts;
                rows.push_back({count.dimension, std::string(stats::name(source)), std::to_string(posts)});
            }
            dimensions.push_back({{"name", count.dimension}, {"sources", sources}});
        }
        const GoldRuleEntry& rule = entryOf(goldRule(project));
        if (json()) {
            print(Json{{"rule", rule.name}, {"dimensions", dimensions}});
            return;
        }
        print(rule.title() + ": " + rule.description());
        printTable(rows);
    }

    std::string rule_;
};

const bool registered =
    listCommand<GoldCommand>(Topic::Results, "gold", "Show where gold labels come from, or change the rule");

} // namespace
} // namespace crivo::app
