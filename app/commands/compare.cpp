#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/ml/comparison/tables.h"
#include "core/workflows/comparison/comparison.h"
#include "core/workflows/export/output_files.h"
#include "core/workflows/pool/choice_dimension.h"

namespace crivo::app {
namespace {

void show(const ml::ReportTable& table) {
    if (table.rows.empty())
        return;
    std::vector<std::vector<std::string>> rows;
    for (const QStringList& cells : QList<QStringList>{table.header} + table.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), &QString::toStdString);
    print(table.title + ':');
    printTable(rows);
    print(QString());
}

class CompareCommand : public ProjectCommand {
public:
    explicit CompareCommand(CLI::App& options) : ProjectCommand(options) {
        const auto names = [&](const char* name, std::vector<std::string>& list, const char* type, const char* help) {
            return options.add_option(name, list, help)->delimiter(',')->allow_extra_args(false)->type_name(type);
        };
        ComparisonOptions& chosen = plan_.options;
        names("--methods", plan_.methods, "A,B,…", "Methods with additions, such as lr,svm+ros")->capture_default_str();
        options.add_flag("--list", list_, "List the methods and additions");
        options.add_option("--dimension", chosen.dimension, "If not the one that steers the queue")->type_name("DIM");
        names("--label", chosen.labels, "A,B,…", "Make two classes: these labels, and the rest");
        names("--annotators", chosen.annotators, "A,B,…", "Learn only from these people or groups");
        names("--train-on", chosen.trainOn, "FILE,…", "Learn only from the posts of these imports");
        names("--test-on", chosen.testOn, "FILE,…", "Test only on the posts of these imports");
        options.add_flag("--split-threads", chosen.splitThreads, "Let a thread fall on both sides of a split");
        options.add_flag("--test-picked", chosen.testPicked, "Also test on posts that a model or a search picked");
        addProtocol(options, chosen.protocol);
        addSources(options);
        options.add_flag("--fresh", plan_.fresh, "Do not reuse earlier runs");
        options.add_flag("--last", last_, "Report the last comparison again, and run nothing");
        options.add_flag("--details", details_, "Also show every pair of methods, and each method by label");
        addPath(options, "-o,--output", output_, "Write the report to this .csv, .md or .tex file");
        addPath(options, "--splits", splits_, "Write the folds to this .csv or .jsonl file")->excludes("--last");
        addPath(options, "--predictions", predictions_, "Write each prediction to this .csv or .jsonl file")
            ->excludes("--last");
        addReplace(options, replace_);
        options.add_option("--adopt", adopt_, "Make the best method the project's filter, or a member of its ensemble")
            ->check(CLI::IsMember({"filter", "member"}));
    }

private:
    void addProtocol(CLI::App& options, ml::Protocol& protocol) {
        options.add_option("--folds", protocol.folds, "Of the cross-validation")
            ->check(CLI::Range(2, 100))
            ->capture_default_str();
        options.add_option("--repeats", protocol.repeats, "Each deals the folds anew")
            ->check(CLI::Range(1, 100))
            ->capture_default_str();
        options.add_option("--search", search_, "How settings are chosen inside each training fold")
            ->check(CLI::IsMember({"grid", "bayes"}))
            ->capture_default_str();
        options.add_option("--budget", protocol.search.seconds, "Processor seconds of Bayesian search in each fold")
            ->check(CLI::Range(0.001, 1e6).description(""))
            ->capture_default_str();
        options.add_option("--seed", protocol.seed, "Deals other folds")->capture_default_str();
    }

    void addSources(CLI::App& options) {
        addPath(options, "--bert", plan_.bert, "The checkpoint of bert")->type_name("NAME|FOLDER");
        addPath(options, "--roberta", plan_.roberta, "The checkpoint of roberta")->type_name("NAME|FOLDER");
        addPath(options, "--word-vectors", plan_.wordVectors, "GloVe or fastText vectors, if not trained on the posts");
        options.add_option("--tags", plan_.options.tagColumn, "An imported column of parts of speech, for stack")
            ->type_name("COL");
        addPath(options, "--tagger", plan_.tagger, "A token-classification checkpoint, for stack")
            ->type_name("NAME|FOLDER")
            ->excludes("--tags");
    }

    void runOn(Project& project, MemberId lead) override {
        const std::size_t dimension = choiceDimension(project.scheme(), plan_.options.dimension);
        if (list_) {
            listMethods(pipelineStepsFor(project, {dimension}));
            return;
        }
        checkOutputs(project, {output_, splits_, predictions_}, replace_);
        if (!output_.isEmpty())
            ml::requireReportFormat(output_);

        const std::optional<ml::ComparisonReport> report = last_ ? savedReport(project, dimension) : compare(project);
        if (!report)
            throw Error(Message::tr("Nothing has been compared on this dimension yet. Leave out --last."));
        if (report->finished().empty())
            throw Error(ml::remarks(*report).join('\n'));
        if (!output_.isEmpty())
            ml::writeReport(*report, output_);
        Adoption adopted;
        project.write([&] {
            if (project.roster()[lead].lead)
                saveReport(project, lead, *report);
            if (!adopt_.empty())
                adopted = adoptResult(project, lead, report->results.front().name,
                                      adopt_ == "filter" ? MethodRole::Filter : MethodRole::Member);
        });
        present(*report);
        if (!adopted.message.isEmpty())
            notice(adopted.needsTraining ? Message::tr("%1 Start that with “crivo train”.").arg(adopted.message)
                                         : adopted.message);
    }

    ml::ComparisonReport compare(Project& project) {
        plan_.options.protocol.search.kind =
            search_ == "bayes" ? ml::SearchOptions::Kind::Bayes : ml::SearchOptions::Kind::Grid;
        const auto comparison = project.read([&] { return std::make_unique<Comparison>(project, plan_); });
        if (!splits_.isEmpty())
            comparison->writeSplits(splits_);
        ml::ComparisonReport report = comparison->run(terminalProgress());
        if (!predictions_.isEmpty())
            comparison->writePredictions(predictions_);
        return report;
    }

    void present(const ml::ComparisonReport& report) const {
        if (json()) {
            print(Json::parse(report.toJson()));
        } else {
            show(ml::overviewTable(report, QLocale::c()));
            if (details_)
                show(ml::contrastTable(report, QLocale::c()));
            for (const ml::MethodResult& result : details_ ? report.finished() : report.finished().first(1))
                show(ml::labelTable(report, result, QLocale::c()));
        }
        notice((QStringList(report.basis()) + ml::remarks(report)).join('\n'));
    }

    void listMethods(const std::vector<ml::PipelineStep>& steps) const {
        Json all;
        std::vector<std::vector<std::string>> rows;
        const auto add = [&](const char* kind, const char* sign, const auto& entries) {
            for (const auto& entry : entries) {
                all[kind].push_back({{"name", entry.name}, {"summary", entry.summary.toStdString()}});
                rows.push_back({sign + entry.name, entry.summary.toStdString()});
            }
        };
        add("methods", "", ml::modelTypes());
        add("additions", "+", steps);
        json() ? print(all) : printTable(rows);
    }

    ComparisonPlan plan_;
    std::string search_ = "grid";
    std::string adopt_;
    QString output_, splits_, predictions_;
    bool replace_ = false;
    bool list_ = false;
    bool last_ = false;
    bool details_ = false;
};

const bool registered =
    listCommand<CompareCommand>(Topic::Models, "compare", "Cross-validate methods on the gold labels");

} // namespace
} // namespace crivo::app
