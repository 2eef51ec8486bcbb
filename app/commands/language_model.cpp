#include "core/workflows/head_start/language_model.h"

#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/agreement/llm_labels.h"
#include "core/workflows/head_start/machine_annotator.h"

namespace crivo::app {
namespace {

class LanguageModelCommand : public Command {
public:
    explicit LanguageModelCommand(CLI::App& options) {
        auto* address =
            options.add_option("--address", address_, "Of a server of the OpenAI-style chat API")->type_name("URL");
        auto* model =
            options.add_option("--model", model_, "As the server knows it")->type_name("NAME")->needs(address);
        address->needs(model);
        options.add_option("--timeout", seconds_, "Seconds to wait for one reply")
            ->check(CLI::Range(1, 3600))
            ->needs(address)
            ->capture_default_str();
        options.add_option("--parallel", parallel_, "How many requests may be open at once")
            ->check(CLI::Range(1, llm::mostParallel))
            ->needs(address)
            ->capture_default_str();
        options.add_flag("--off", off_, "Forget the model")->excludes(address);
        options.add_flag("--json", json_, "Print one JSON object");
        options.footer(std::string("This is kept in your own settings, and in no project. A key is read from ") +
                       llm::keyVariable + '.');
    }

    void run() override {
        if (off_)
            forgetEndpoint();
        else if (!address_.empty() || !model_.empty())
            chooseEndpoint(QString::fromStdString(address_), QString::fromStdString(model_),
                           std::chrono::seconds(seconds_), parallel_);
        const auto endpoint = chosenEndpoint();
        if (json_)
            print(Json{{"address", endpoint ? Json(endpoint->address.toString().toStdString()) : Json()},
                       {"model", endpoint ? Json(endpoint->model.toStdString()) : Json()},
                       {"parallel", endpoint ? Json(endpoint->parallel) : Json()}});
        else
            print(endpoint ? Message::tr("%1 at %2").arg(endpoint->model, endpoint->address.toString())
                           : Message::tr("No language model is set up."));
    }

private:
    std::string address_;
    std::string model_;
    int seconds_ = static_cast<int>(llm::usualTimeout.count());
    int parallel_ = llm::usualParallel;
    bool off_ = false;
    bool json_ = false;
};

Json labelsAsJson(const std::vector<LlmLabel>& labels) {
    Json all = Json::array();
    for (const LlmLabel& each : labels)
        all.push_back({{"id", each.post.id},
                       {"dimension", each.dimension},
                       {"model", orNull(each.model)},
                       {"people", orNull(each.people)},
                       {"text", each.post.text}});
    return all;
}

void printLabels(const std::vector<LlmLabel>& labels) {
    std::vector<std::vector<std::string>> rows{{"id", "dimension", "model", "people", "text"}};
    for (const LlmLabel& each : labels)
        rows.push_back({each.post.id, each.dimension, labelsInWords(each.model).toStdString(),
                        labelsInWords(each.people).toStdString(), llm::partSent(each.post.text)});
    labels.empty() ? notice(Message::tr("There are no such labels to show.")) : printTable(rows);
}

Json trialAsJson(const LlmTrial& trial) {
    Json dimensions = Json::array();
    for (const LlmTrial::Score& score : trial.scores)
        dimensions.push_back({{"name", score.dimension},
                              {"posts", score.posts},
                              {"unanswered", score.unanswered},
                              {"macro_f1", score.macroF1.estimate},
                              {"low", score.macroF1.low},
                              {"high", score.macroF1.high}});
    return {{"fair", trial.fair},
            {"basis", trial.basis.toStdString()},
            {"dimensions", dimensions},
            {"disagreements", labelsAsJson(trial.disagreements)}};
}

void printTrial(const LlmTrial& trial) {
    if (!trial.disagreements.empty())
        printLabels(trial.disagreements);
    for (const QString& line : trial.lines())
        print(line);
}

class AskCommand : public ProjectCommand {
public:
    explicit AskCommand(CLI::App& options) : ProjectCommand(options) {
        auto* work =
            options.add_option("work", work_, "What the model is to do. “try” scores the prompt on labelled posts")
                ->check(CLI::IsMember(works_));
        options.add_option("--count", request_.count, "At most so many posts")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        options.add_flag_callback(
            "--labelled", [this] { request_.posts = LlmJobRequest::Posts::Labelled; },
            "Label posts that people have labelled, to compare it with them");
        options.add_option("--language", request_.language, "The language of the project's posts")->type_name("NAME");
        options.add_option("--via", request_.via, "The language to back-translate through")->type_name("NAME");
        options.add_option("--corpus", request_.corpus, "The borrowed corpus to translate")->type_name("NAME");
        options.add_flag("--send", send_, "Send the posts. Without this, it only says what would go where")
            ->needs(work);
        options.add_option("--forget", forget_, "Take away this model's labels")->type_name("MODEL")->excludes(work);
        options.add_option("--sample", sample_, "For “try”: which sample of the labelled posts. No two share a post")
            ->check(CLI::PositiveNumber)
            ->capture_default_str();
        auto* show =
            options.add_option("--show", show_, "List this model's labels beside people's")->type_name("MODEL");
        show->excludes(work)->excludes("--forget");
        options.add_flag("--disagreements", onlyDisagreements_, "List only those that differ from gold")->needs(show);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (!work_.empty()) {
            ask(project, lead);
        } else if (!show_.empty()) {
            const auto labels = showLlmLabels(project, lead, show_, onlyDisagreements_, request_.count);
            json() ? print(Json{{"labels", labelsAsJson(labels)}}) : printLabels(labels);
        } else {
            if (!forget_.empty())
                forgetMachineAnswers(project, lead, forget_);
            listAnnotators(project);
        }
    }

    void ask(Project& project, MemberId lead) {
        request_.work = works_.at(work_);
        const bool tries = work_ == "try";
        const LlmJob job = project.read(
            [&] { return tries ? planLlmTrial(project, request_.count, sample_) : planLlmJob(project, request_); });
        notice(job.notice());
        LlmTrial result;
        if (send_ && tries)
            result = runLlmTrial(project, lead, job, terminalProgress());
        else if (send_)
            result.counts = runLlmJob(project, lead, job, terminalProgress());
        const llm::ReplyCounts& counts = result.counts;
        notice(send_ ? counts.lines().join('\n') : Message::tr("Nothing has been sent. To go ahead, add --send."));
        using enum llm::Outcome;
        Json report{{"sent", send_},
                    {"address", job.endpoint.address.toString().toStdString()},
                    {"posts", job.posts.size() + job.borrowed.size()},
                    {"answered", counts[Answered]},
                    {"unusable", counts[Unusable]},
                    {"refused", counts[Refused]},
                    {"cut_off", counts[CutOff]},
                    {"rejected", counts[Rejected]},
                    {"timed_out", counts[TimedOut]},
                    {"remembered", counts.cached}};
        if (send_ && tries)
            report.update(trialAsJson(result));
        if (json())
            print(report);
        else if (send_ && tries)
            printTrial(result);
    }

    void listAnnotators(const Project& project) const {
        Json models = Json::array();
        std::vector<std::vector<std::string>> rows{{"model", "posts labelled"}};
        for (const MachineAnnotator& annotator : machineAnnotators(project)) {
            models.push_back({{"name", annotator.name}, {"posts", annotator.posts.size()}});
            rows.push_back({annotator.name, std::to_string(annotator.posts.size())});
        }
        if (json())
            print(Json{{"models", models}});
        else if (models.empty())
            notice(Message::tr("No language model has labelled anything here."));
        else
            printTable(rows);
    }

    const std::map<std::string, LlmJobRequest::Work> works_{{"label", LlmJobRequest::Work::Label},
                                                            {"try", LlmJobRequest::Work::Label},
                                                            {"backtranslate", LlmJobRequest::Work::Backtranslate},
                                                            {"translate", LlmJobRequest::Work::Translate}};
    std::string work_;
    LlmJobRequest request_;
    bool send_ = false;
    std::string forget_;
    std::size_t sample_ = 1;
    std::string show_;
    bool onlyDisagreements_ = false;
};

const bool registered =
    listCommand<LanguageModelCommand>(Topic::Models, "language-model",
                                      "Say where your language model is, if you have one") &&
    listCommand<AskCommand>(Topic::Models, "ask", "Have the language model label or translate posts");

} // namespace
} // namespace crivo::app
