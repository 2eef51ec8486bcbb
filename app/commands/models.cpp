#include <fmt/format.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/project/members.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/estimates/model_history.h"

namespace crivo::app {
namespace {

Json describe(const Dimension& dimension, const ml::CurvePoint& point, bool inUse) {
    Json labels = Json::array();
    for (const ml::LabelMetrics& metrics : point.metrics.labels)
        labels.push_back({{"name", dimension.labels[labels.size()].name},
                          {"support", metrics.support},
                          {"precision", metrics.precision},
                          {"recall", metrics.recall},
                          {"f1", metrics.f1}});
    return {{"examples", point.examples},
            {"macro_f1", point.metrics.macroF1},
            {"foreseen", orNull(point.accuracyOnNew)},
            {"in_use", inUse},
            {"labels", labels}};
}

Json describeScore(const std::optional<stats::Interval>& score) {
    return score ? Json{{"macro_f1", score->estimate}, {"low", score->low}, {"high", score->high}} : Json();
}

class ModelsCommand : public ProjectCommand {
public:
    explicit ModelsCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("--dimension", dimension_, "If not the one that steers the queue")->type_name("DIM");
        auto* back = options.add_option("--go-back", goBack_, "Use the model of the curve that had this many labels");
        options.add_flag("--latest", latest_, "Learn from all labels again")->excludes(back);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        auto snapshot = ActiveLearningCycle().update(project);
        const std::size_t dimension =
            dimension_.empty() ? project.scheme().primary() : project.scheme().require(dimension_);
        const auto measure = [&] { return modelHistory(project, *snapshot, dimension); };
        ModelHistory history = project.read(measure);
        const std::vector<ml::CurvePoint>& points = history.curve.points;

        if (goBack_ || latest_) {
            const auto chosen = std::ranges::find(points, goBack_.value_or(0), &ml::CurvePoint::examples);
            if (goBack_ && chosen == points.end())
                throw Error(Message::tr("No model had %1 labels. “crivo models” lists them.").arg(*goBack_));
            Settings settings = project.settings();
            settings.learnUntil = latest_ ? std::nullopt : std::optional(history.clocks[chosen - points.begin()]);
            changeSettings(project, lead, settings);
            snapshot = ActiveLearningCycle().update(project);
            history = project.read(measure);
        }

        Json curve = Json::array();
        std::vector<std::vector<std::string>> rows{{"labels", "macro-F1"}};
        for (const ml::CurvePoint& point : points) {
            const bool inUse = history.inUse(project.settings().learnUntil) == curve.size();
            curve.push_back(describe(history.dimension, point, inUse));
            rows.push_back({std::to_string(point.examples),
                            fmt::format("{:.3f}{}", point.metrics.macroF1, inUse ? " (in use)" : "")});
        }
        if (history.curve.beforeDrop)
            notice(history.warning());
        if (json()) {
            print(Json{{"dimension", history.dimension.name},
                       {"tested", history.curve.tested},
                       {"fair", history.curve.fair},
                       {"of_unlabelled", history.ofUnlabelled},
                       {"undecided", history.undecided},
                       {"score", describeScore(history.score)},
                       {"basis", history.basis().toStdString()},
                       {"models", curve}});
        } else {
            printTable(rows);
            if (history.score)
                print(history.scoreInWords());
            notice(points.empty() ? snapshot->summary() : history.basis());
        }
    }

    std::string dimension_;
    std::optional<std::size_t> goBack_;
    bool latest_ = false;
};

const bool registered =
    listCommand<ModelsCommand>(Topic::Models, "models", "Show the learning curve, or go back to an earlier model");

} // namespace
} // namespace crivo::app
