#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/export/output_files.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/tuning.h"

namespace crivo::app {
namespace {

class TuneCommand : public ProjectCommand {
public:
    explicit TuneCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("--corpus", options_.corpora, "A borrowed corpus to learn from, if not all")
            ->type_name("NAME")
            ->allow_extra_args(false);
        options.add_option("--posts", options_.posts, "How many posts to train on, at most")
            ->type_name("N")
            ->check(CLI::Range(10, 1'000'000))
            ->capture_default_str();
        addPath(options, "--output", output_, "Only write the adapter to this file, and leave the project as it is");
        addSeed(options, options_.seed);
    }

private:
    void runOn(Project& project, MemberId lead) override {
        output_.isEmpty() ? tuneProject(project, lead) : writeAdapter(project);
    }

    void tuneProject(Project& project, MemberId lead) const {
        const TuningOutcome outcome = tuneEncoder(project, lead, options_, terminalProgress());
        if (outcome.kept)
            embedWhatIsMissing(project, terminalProgress());
        const auto figures = [](const ml::Metrics& of) { return Json{{"macro_f1", of.macroF1}, {"loss", of.loss}}; };
        if (json())
            print(Json{{"posts", outcome.posts},
                       {"kept", outcome.kept},
                       {"before", figures(outcome.before)},
                       {"after", figures(outcome.after)}});
        notice(outcome.summary());
    }

    void writeAdapter(const Project& project) const {
        refuseToReplaceProject(output_);
        refuseToReplaceImport(project, output_);
        const std::size_t posts = tuneToFile(project, options_, output_, terminalProgress());
        if (json())
            print(Json{{"posts", posts}});
        notice(Message::tr("Wrote %1, trained on %Ln post(s).", nullptr, static_cast<int>(posts)).arg(output_));
    }

    TuningOptions options_;
    QString output_;
};

const bool registered =
    listCommand<TuneCommand>(Topic::Models, "tune", "Tune the encoder on the borrowed corpora, if that helps");

} // namespace
} // namespace crivo::app
