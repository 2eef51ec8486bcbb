#include "core/workflows/export/predict.h"

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

class PredictCommand : public ProjectCommand {
public:
    explicit PredictCommand(CLI::App& options) : ProjectCommand(options) {
        addPath(options, "file", input_, "A file of posts")->required();
        addPath(options, "-o,--output", output_, "The .csv or .jsonl file to write")->required();
        addReadOptions(options, reading_);
        addExact(options, exact_);
        addReplace(options, replace_);
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        checkOutputs(project, {output_}, replace_);
        const PredictSummary summary = predictFile(project, input_, reading_, output_, exact_, terminalProgress());
        for (const auto& [reason, rows] : summary.read.skipped)
            notice(Message::tr("Skipped, %1: %2").arg(reason, QString::number(rows)));
        notice(summary.model);
        json() ? print(Json{{"rows", summary.rows}, {"guarded", summary.guarded}}) : notice(summary.lines().join('\n'));
    }

    QString input_;
    QString output_;
    formats::ReadOptions reading_;
    bool exact_ = false;
    bool replace_ = false;
};

const bool registered = listCommand<PredictCommand>(Topic::Models, "predict", "Run the project's model over a file");

} // namespace
} // namespace crivo::app
