#include <QFile>
#include <QLocale>

#include <fmt/format.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/hub/hub.h"
#include "core/workflows/training/embedding.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/encoder_prior.h"

namespace crivo::app {
namespace {

std::vector<std::string> linesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    std::vector<std::string> lines;
    while (!file.atEnd())
        lines.push_back(QString::fromUtf8(file.readLine()).trimmed().toStdString());
    return lines;
}

class EncoderCommand : public ProjectCommand {
public:
    explicit EncoderCommand(CLI::App& options) : ProjectCommand(options) {
        auto* name = addPath(options, "encoder", name_, "A name on huggingface.co, a folder, or “default”")
                         ->type_name("NAME|FOLDER");
        auto* none = options.add_flag("--none", none_, "Go without an encoder")->excludes(name);
        auto* adapter = options.add_option("--adapter", adapter_, "Use Crivo's model of abuse, or the plain encoder")
                            ->check(CLI::IsMember({"default", "none"}))
                            ->excludes(none);
        addPath(options, "--score", scored_, "Only show what the encoder's own heads say of each line of a text file")
            ->excludes(name, none, adapter);
        options.footer(
            std::string("The default is ") + hub::defaultEncoder +
            ". With no name, nothing is downloaded: the project's encoder goes on embedding, if this machine has it.");
    }

private:
    void runOn(Project& project, MemberId member) override {
        if (!scored_.isEmpty()) {
            showScores(project);
            return;
        }
        if (none_)
            chooseEncoder(project, member, std::nullopt);
        else if (!name_.isEmpty())
            choose(project, member, name_ == "default" ? hub::defaultEncoder : name_);
        if (adapter_ == "default")
            useDefaultAdapter(project, member);
        else if (adapter_ == "none")
            useNoAdapter(project, member);

        const auto snapshot = embedWhatIsMissing(project, terminalProgress());
        report(chosenEncoder(project), localEncoder(project).has_value(), *snapshot);
    }

    void showScores(const Project& project) const {
        const std::vector<std::string> texts = linesOf(scored_);
        const auto [heads, probabilities] = scoreWithHeads(project, texts, terminalProgress());
        Json scores = Json::array();
        std::vector<std::vector<std::string>> rows{heads};
        rows.front().emplace_back("text");
        for (std::size_t i = 0; i < texts.size(); ++i) {
            scores.push_back(std::vector(probabilities[i].begin(), probabilities[i].end()));
            auto& row = rows.emplace_back();
            for (const float probability : probabilities[i])
                row.push_back(fmt::format("{:.2f}", probability));
            row.push_back(texts[i]);
        }
        json() ? print(Json{{"heads", heads}, {"probabilities", scores}}) : printTable(rows);
    }

    static void choose(Project& project, MemberId member, const QString& name) {
        if (const auto chosen = chosenEncoder(project); !chosen || (chosen->onHub && chosen->name != name))
            project.requireLead(member);
        if (const std::int64_t bytes = downloadSize(name); bytes > 0)
            notice(Message::tr("Downloading %1 (%2).")
                       .arg(name, QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        adoptEncoder(project, member, name, terminalProgress());
    }

    void report(const std::optional<EncoderChoice>& chosen, bool present, const ModelSnapshot& snapshot) const {
        const std::size_t embedded = snapshot.embeddings ? snapshot.embeddings->count() : 0;
        if (json())
            print(Json{{"encoder", chosen ? Json(chosen->name.toStdString()) : Json()},
                       {"present", present},
                       {"adapters", chosen ? Json(chosen->adapters) : Json::array()},
                       {"classes", chosen ? Json(chosen->classes) : Json::array()},
                       {"embedded", embedded},
                       {"posts", snapshot.posts->keys.size()}});
        else if (!chosen)
            notice(Message::tr("The project has no encoder. “crivo encoder PROJECT default” fetches one."));
        else if (!present)
            notice(Message::tr("The project's encoder, %1, is not on this machine. Name it to fetch it.")
                       .arg(chosen->name));
        else
            notice((Message::tr("%1 has embedded %Ln post(s).", nullptr, static_cast<int>(embedded)).arg(chosen->name) +
                    ' ' + describePrior(*chosen))
                       .trimmed());
    }

    QString name_;
    QString scored_;
    bool none_ = false;
    std::string adapter_;
};

const bool registered =
    listCommand<EncoderCommand>(Topic::Models, "encoder", "Choose a pretrained encoder, and embed the posts");

} // namespace
} // namespace crivo::app
