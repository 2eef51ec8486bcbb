#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

class ImportCommand : public ProjectCommand {
public:
    explicit ImportCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("files", files_, "Files of posts, labels or both")->required()->type_name("PATH");
        addReadOptions(options, import_.reading);
        addLabelOptions(options, import_);
        options.add_option("--id-prefix", import_.idPrefix,
                           "Put before each id, to keep apart sources whose ids clash");
        options.add_flag("--assisted", import_.assisted, "The annotators saw suggestions, so the labels are not blind");
        options.add_flag("--random-sample", import_.randomSample,
                         "The labelled rows are a uniform draw from the project's posts");
    }

private:
    void runOn(Project& project, MemberId lead) override {
        QStringList paths;
        std::ranges::transform(files_, std::back_inserter(paths), &QString::fromStdString);
        const ImportSummary summary = importFiles(project, lead, paths, import_, terminalProgress());
        if (!json()) {
            notice(summary.lines().join('\n'));
            return;
        }
        Json skipped = Json::object();
        for (const auto& [reason, count] : summary.skipped)
            skipped[reason.toStdString()] = count;
        Json credited = Json::array();
        for (const QString& name : summary.credited)
            credited.push_back(name.toStdString());
        print(Json{{"posts_added", summary.postsAdded},
                   {"posts_known", summary.postsKnown},
                   {"labels_added", summary.labelsAdded},
                   {"labels_replaced", summary.labelsReplaced},
                   {"labels_known", summary.labelsKnown},
                   {"random_sample", summary.randomSample},
                   {"credited", credited},
                   {"skipped", skipped}});
    }

    std::vector<std::string> files_;
    ImportOptions import_;
};

const bool registered = listCommand<ImportCommand>(Topic::Starting, "import", "Add posts, labels or both from files");

} // namespace
} // namespace crivo::app
