#include <fmt/format.h>

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/workflows/head_start/borrowed.h"

namespace crivo::app {
namespace {

class BorrowCommand : public ProjectCommand {
public:
    explicit BorrowCommand(CLI::App& options) : ProjectCommand(options) {
        auto* file =
            addPath(options, "file", file_, "A labelled file, or another project. Without one, the corpora are listed");
        auto* name = options.add_option("--name", name_, "The corpus's name, if not the file's")->type_name("NAME");
        auto* weight =
            options.add_option("--weight", weight_, "Against the usual weight of a borrowed post, which is 1");
        options.add_flag("--remove", remove_, "Stop borrowing the named corpus")
            ->needs(name)
            ->excludes(file)
            ->excludes(weight);
        addReadOptions(options, import_.reading);
        addLabelOptions(options, import_);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (!file_.isEmpty())
            notice(borrow(project, lead, file_, {name_, import_.reading, import_.map, weight_.value_or(1)},
                          terminalProgress())
                       .lines()
                       .join('\n'));
        else if (remove_)
            removeBorrowed(project, lead, name_);
        else if (weight_)
            reweighBorrowed(project, lead, name_, *weight_);

        Json corpora = Json::array();
        std::vector<std::vector<std::string>> rows{{"corpus", "posts", "weight", "origin"}};
        for (const auto& [name, origin, weight, posts] : borrowedCorpora(project)) {
            corpora.push_back({{"name", name}, {"posts", posts}, {"weight", weight}, {"origin", origin}});
            rows.push_back({name, std::to_string(posts), fmt::to_string(weight), origin});
        }
        if (json())
            print(Json{{"corpora", corpora}});
        else if (corpora.empty())
            notice(Message::tr("No corpus is borrowed."));
        else
            printTable(rows);
    }

    QString file_;
    std::string name_;
    std::optional<double> weight_;
    bool remove_ = false;
    ImportOptions import_;
};

const bool registered =
    listCommand<BorrowCommand>(Topic::Models, "borrow", "Train on a labelled corpus from elsewhere too");

} // namespace
} // namespace crivo::app
