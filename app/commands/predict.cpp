#include "core/workflows/export/predict.h"

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

class PredictCommand : public ProjectCommand {
public:
    explicit PredictCommand(CLI::App& options) : ProjectCommand(options) {
        addPath(options, "file", input_, "A file of posts, or - for standard input")->required();
        addPath(options, "-o,--output", output_,
                "The .csv, .jsonl, .parquet or .xlsx file to write, or - for standard output")
            ->required();
        options.add_flag("--jsonl", jsonLines_, "Write JSON Lines to standard output, and not CSV");
        addReadOptions(options, options_.reading);
        addExact(options, options_.exact);
        addReplace(options, replace_);
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        const bool streams = output_ == standardStream;
        if (streams && json())
            throw Error(
                Message::tr("--json needs standard output for its report. Write the rows to a file, or give "
                            "--jsonl to have them as JSON Lines."));
        if (!streams && jsonLines_)
            throw Error(Message::tr("--jsonl is for standard output. For a file, end its name with .jsonl."));
        if (!streams)
            checkOutputs(project, {output_}, replace_);
        if (jsonLines_)
            options_.streamFormat = formats::LineFormat::JsonLines;
        const PredictSummary summary =
            predictFile(project, input_, output_, options_, streams ? unwatched : terminalProgress());
        notice(summary.remarks().join('\n'));
        if (!json()) {
            notice(summary.lines().join('\n'));
            return;
        }
        Json notes = Json::array();
        for (const QString& note : summary.notes)
            notes.push_back(note.toStdString());
        print(Json{{"rows", summary.rows}, {"guarded", summary.guarded}, {"notes", notes}});
    }

    QString input_;
    QString output_;
    PredictOptions options_;
    bool jsonLines_ = false;
    bool replace_ = false;
};

const bool registered = listCommand<PredictCommand>(Topic::Models, "predict", "Run the project's model over a file");

} // namespace
} // namespace crivo::app
