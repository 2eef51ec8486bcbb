#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/scheme/kinds.h"
#include "core/text/diff.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/codebook/confusions.h"
#include "core/workflows/codebook/files.h"
#include "core/workflows/codebook/reading.h"
#include "core/workflows/codebook/rules.h"
#include "core/workflows/estimates/withheld.h"
#include "core/workflows/pool/choice_dimension.h"

namespace crivo::app {
namespace {

class CodebookCommand : public ProjectCommand {
public:
    explicit CodebookCommand(CLI::App& options) : ProjectCommand(options) {
        const std::array actions{
            addPath(options, "--import", import_, "Take the guidelines from a Markdown or Word file, by its headings"),
            addPath(options, "--export", export_, "Write the codebook to a .md, .html or .tex file"),
            options.add_option("--search", search_, "Show only the sections that have these words")->type_name("WORDS"),
            options.add_flag("--versions", versions_, "List the versions"),
            options.add_option("--changes", changes_, "Show what has changed since this version")->type_name("N"),
            options.add_option("--restore", restore_, "Publish this version's guidelines again")->type_name("N"),
            options.add_flag("--confusions", confusions_, "Show which labels are mixed up, with posts and notes"),
            options.add_option("--rule", rule_, "Rule on a post, and make it an example")->type_name("POST DIM LABEL")};
        for (CLI::Option* action : actions)
            for (CLI::Option* other : actions)
                if (other != action)
                    action->excludes(other);
        options.add_option("--not", rejected_, "Also make it a counter-example of this label")
            ->type_name("LABEL")
            ->needs("--rule");
        options.add_option("--text", text_, "The rule in words, for the label's guideline")
            ->type_name("TEXT")
            ->needs("--rule");
        options.add_flag("--no-examples", noExamples_, "Quote no posts in the codebook");
        addReplace(options, replace_);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (!export_.isEmpty()) {
            hintAtReplace([&] { exportCodebook(project, lead, export_, !noExamples_, replace_); });
            if (json())
                print(Json{{"path", export_.toStdString()}});
        } else if (!import_.isEmpty() || restore_ || !std::get<0>(rule_).empty()) {
            revise(project, lead);
        } else if (versions_) {
            listVersions(project);
        } else if (changes_) {
            printSections(changesBetween(requireVersion(project, *changes_).scheme, project.scheme()));
        } else if (confusions_) {
            listConfusions(project, lead);
        } else {
            show(project, lead);
        }
        for (const CodebookSection& section : sectionsOf(project.scheme()))
            if (text::hasConflict(section.guideline))
                notice(Message::tr("Two leads changed the same lines of “%1”.").arg(section.fullTitle));
    }

    void revise(Project& project, MemberId lead) const {
        const Scheme before = project.scheme();
        if (restore_) {
            restoreVersion(project, lead, *restore_);
        } else if (import_.isEmpty()) {
            const auto& [post, name, label] = rule_;
            const Dimension& dimension = before.dimensions[before.require(name)];
            addRule(
                project, lead,
                {requirePost(project, post), before.require(name), dimension.require(label),
                 rejected_.empty() ? std::nullopt : std::optional(dimension.require(rejected_)), text_, !noExamples_});
        } else {
            const ImportedCodebook imported = readCodebookFile(project, import_);
            publishGuidelines(project, lead, imported.guidelines);
            notice(imported.lines.join('\n'));
        }
        printSections(changesBetween(before, project.scheme()));
    }

    void show(Project& project, MemberId viewer) const {
        const auto examples = noExamples_ ? std::vector<Example>() : showExamples(project, viewer);
        if (search_.empty() && !json())
            print(codebookMarkdown(project, examples));
        else
            printSections(searchSections(shownSections(project.scheme(), examples), QString::fromStdString(search_)));
    }

    void printSections(const std::vector<ShownSection>& sections) const {
        Json list = Json::array();
        for (const ShownSection& section : sections) {
            const QString markdown = report::markdownOf(section.body);
            list.push_back({{"title", section.title.toStdString()}, {"markdown", markdown.toStdString()}});
            if (!json())
                print("## " + section.title + "\n\n" + markdown + '\n');
        }
        if (json())
            print(Json{{"sections", list}});
        else if (sections.empty())
            notice(search_.empty() ? Message::tr("No guideline has changed.")
                                   : Message::tr("Nothing in the codebook has these words."));
    }

    void listVersions(const Project& project) const {
        Json list = Json::array();
        std::vector<std::vector<std::string>> rows{{"version", "time", "author", "sections"}};
        for (const CodebookVersion& version : codebookVersions(project)) {
            const std::string time = localTime(version.time).toStdString();
            const std::size_t changed = changesBetween(version.before, version.scheme).size();
            list.push_back(
                {{"version", version.number}, {"time", time}, {"author", version.author}, {"sections", changed}});
            rows.push_back({std::to_string(version.number), time, version.author, std::to_string(changed)});
        }
        json() ? print(Json{{"versions", list}}) : printTable(rows);
    }

    Json caseOf(const Project& project, const Confusion& confusion, PostKey post) const {
        const CaseDetails details = readCaseDetails(project, {.post = post}).value();
        const Dimension& dimension = project.scheme().dimensions[confusion.dimension];
        Json answers = Json::array();
        QString lines =
            QString::fromStdString("  " + details.item.post.id + "  " + details.item.post.text).simplified();
        for (const Opinion& opinion : details.opinions) {
            const Choice choice = opinion.answers[confusion.dimension].value_or(Answer()).choice;
            answers.push_back(
                {{"annotator", opinion.name}, {"labels", dimension.names(choice)}, {"note", opinion.note}});
            lines += QString("\n      %1: %2  %3").arg(opinion.name, wordsOf(dimension, choice), opinion.note);
        }
        if (!json())
            print("  " + lines);
        return {{"id", details.item.post.id}, {"text", details.item.post.text}, {"answers", answers}};
    }

    void listConfusions(Project& project, MemberId lead) const {
        constexpr std::size_t postsShown = 10;
        project.requireLead(lead);
        recordFiguresSeen(project, lead);
        requireChoice(project.scheme(), project.scheme().primary());
        Json list = Json::array();
        for (const Confusion& confusion : findConfusions(project, lead)) {
            const Dimension dimension = project.scheme().dimensions[confusion.dimension];
            if (!json())
                print(QString("%1: %2").arg(dimension.name, confusion.name) + "  " +
                      Message::tr("%L1 of %L2").arg(confusion.posts.size()).arg(confusion.either));
            Json cases = Json::array();
            for (const PostKey post :
                 reveal(project, lead, {std::from_range, confusion.posts | std::views::take(postsShown)}))
                cases.push_back(caseOf(project, confusion, post));
            list.push_back({{"dimension", dimension.name},
                            {"labels", dimension.names({confusion.first, confusion.second})},
                            {"confused", confusion.posts.size()},
                            {"either", confusion.either},
                            {"since_revision", confusion.recentPosts},
                            {"posts", cases}});
        }
        if (json())
            print(Json{{"confusions", list}});
        if (const QString withheld = withheldInWords(project, lead); !withheld.isEmpty())
            notice(withheld);
        else if (list.empty() && !json())
            notice(Message::tr("No labels are mixed up in the posts that two people have labelled."));
    }

    QString import_, export_;
    std::string search_, rejected_, text_;
    std::optional<int> changes_, restore_;
    std::tuple<std::string, std::string, std::string> rule_;
    bool versions_ = false;
    bool confusions_ = false;
    bool noExamples_ = false;
    bool replace_ = false;
};

const bool registered =
    listCommand<CodebookCommand>(Topic::Starting, "codebook", "Read, import, revise and export the codebook");

} // namespace
} // namespace crivo::app
