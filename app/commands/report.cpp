#include "core/workflows/export/report.h"

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/report/html.h"
#include "core/workflows/annotation/blinding.h"

namespace crivo::app {
namespace {

class ReportCommand : public ProjectCommand {
public:
    explicit ReportCommand(CLI::App& options) : ProjectCommand(options) {
        addPath(options, "output", output_, "The .html file to write")->required();
        options.add_flag("--with-names", options_.withNames, "Name the annotators, who otherwise have pseudonyms");
        addReplace(options, replace_);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        options_.viewer = lead;
        if (!output_.endsWith(".html", Qt::CaseInsensitive) && !output_.endsWith(".htm", Qt::CaseInsensitive))
            throw Error(Message::tr("The report is written as HTML, so end the name %1 with .html. For a PDF, print "
                                    "that, or use the window's Report page.")
                            .arg(output_));
        checkOutputs(project, {output_}, replace_);
        saveReport(project, output_, report::html(composeReport(project, options_, terminalProgress())).toUtf8());
        recordFiguresSeen(project, lead);
        json() ? print(Json{{"path", output_.toStdString()}}) : notice(Message::tr("Saved %1").arg(output_));
    }

    QString output_;
    ReportOptions options_;
    bool replace_ = false;
};

const bool registered =
    listCommand<ReportCommand>(Topic::Results, "report", "Write what a paper's data section needs, as one HTML file");

} // namespace
} // namespace crivo::app
