#include <QLocale>

#include "app/command.h"
#include "app/terminal.h"
#include "core/hub/hub.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/active_learning/encoder_choice.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"

namespace crivo::app {
namespace {

class EncoderCommand : public ProjectCommand {
public:
    explicit EncoderCommand(CLI::App& options) : ProjectCommand(options) {
        auto* name = addPath(options, "encoder", name_, "A name on huggingface.co, a folder, or “default”")
                         ->type_name("NAME|FOLDER");
        options.add_flag("--none", none_, "Go without an encoder")->excludes(name);
        options.footer(
            std::string("The default is ") + hub::defaultEncoder +
            ". With no name, nothing is downloaded: the project's encoder goes on embedding, if this machine has it.");
    }

private:
    void runOn(Project& project, MemberId member) override {
        if (none_)
            chooseEncoder(project, member, std::nullopt);
        else if (!name_.isEmpty())
            choose(project, member, name_ == "default" ? hub::defaultEncoder : name_);

        const bool present = localEncoder(project).has_value();
        ActiveLearningCycle cycle;
        if (present && !embeddingWork(project, *cycle.update(project)).empty())
            runTrainer("embed", trainerRequest(project), terminalProgress());
        report(chosenEncoder(project), present, *cycle.update(project));
    }

    static void choose(Project& project, MemberId member, const QString& name) {
        if (const auto chosen = chosenEncoder(project); !chosen || (chosen->onHub && chosen->name != name))
            project.requireLead(member);
        if (const std::int64_t bytes = downloadSize(name); bytes > 0)
            notice(Message::tr("Downloading %1 (%2).")
                       .arg(name, QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        chooseEncoder(project, member, fetchEncoder(name, terminalProgress()));
    }

    void report(const std::optional<EncoderChoice>& chosen, bool present, const ModelSnapshot& snapshot) const {
        const std::size_t embedded = snapshot.embeddings ? snapshot.embeddings->count() : 0;
        if (json())
            print(Json{{"encoder", chosen ? Json(chosen->name.toStdString()) : Json()},
                       {"present", present},
                       {"embedded", embedded},
                       {"posts", snapshot.posts->keys.size()}});
        else if (!chosen)
            notice(Message::tr("The project has no encoder. “crivo encoder PROJECT default” fetches one."));
        else if (!present)
            notice(Message::tr("The project's encoder, %1, is not on this machine. Name it to fetch it.")
                       .arg(chosen->name));
        else
            notice(Message::tr("%1 has embedded %Ln post(s).", nullptr, static_cast<int>(embedded)).arg(chosen->name));
    }

    QString name_;
    bool none_ = false;
};

const bool registered =
    listCommand<EncoderCommand>(Topic::Models, "encoder", "Choose a pretrained encoder, and embed the posts");

} // namespace
} // namespace crivo::app
