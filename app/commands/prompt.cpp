#include <QFile>
#include <QStringDecoder>

#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/agreement/llm_labels.h"
#include "core/workflows/head_start/llm_prompt.h"

namespace crivo::app {
namespace {

class PromptCommand : public ProjectCommand {
public:
    explicit PromptCommand(CLI::App& options) : ProjectCommand(options) {
        auto* text = options.add_option("--text", text_, "The instructions that open the prompt")->type_name("TEXT");
        addPath(options, "--file", file_, "The same, from a UTF-8 file")->excludes(text);
        options.add_flag("--parent,!--no-parent", parent_, "Send the post that a post replies to");
        options.add_flag("--examples,!--no-examples", examples_, "Send the guidelines' examples, with their rulings");
        options.add_flag("--reset", reset_, "Start again from the default prompt");
        options.footer("It prints all that the model reads before each post. Nothing is sent.");
    }

private:
    void runOn(Project& project, MemberId lead) override {
        llm::PromptSettings wanted = reset_ ? llm::PromptSettings() : promptSettings(project);
        wanted.instructions = file_.isEmpty() ? text_.value_or(wanted.instructions) : readInstructions();
        wanted.withParent = parent_.value_or(wanted.withParent);
        wanted.withExamples = examples_.value_or(wanted.withExamples);
        changePromptSettings(project, lead, wanted);

        const llm::PromptSettings settings = promptSettings(project);
        const std::string whole = showLlmPrompt(project, lead, settings);
        if (json())
            print(Json{{"name", promptName(settings)},
                       {"instructions", settings.instructions},
                       {"parent", settings.withParent},
                       {"examples", settings.withExamples},
                       {"prompt", whole}});
        else
            for (const QString& line : QString::fromStdString(whole).split('\n'))
                print(line);
    }

    std::string readInstructions() const {
        constexpr qint64 farTooLong = 1 << 20;
        QFile file(file_);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            throw Error(Message::tr("Could not read %1: %2").arg(file_, file.errorString()));
        QStringDecoder decoder(QStringDecoder::Utf8);
        const QString instructions = decoder(file.read(farTooLong));
        if (decoder.hasError())
            throw Error(Message::tr("%1 is not plain text in UTF-8. Save it as that.").arg(file_));
        return instructions.toStdString();
    }

    std::optional<std::string> text_;
    QString file_;
    std::optional<bool> parent_, examples_;
    bool reset_ = false;
};

const bool registered = listCommand<PromptCommand>(Topic::Models, "prompt", "Show or edit the language model's prompt");

} // namespace
} // namespace crivo::app
