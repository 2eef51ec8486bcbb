#include "core/workflows/training/encoder_prior.h"

#include <QDir>
#include <algorithm>

#include "core/base/error.h"
#include "core/workflows/active_learning/adapters.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"

namespace crivo {

void adoptEncoder(Project& project, MemberId member, const QString& nameOrFolder, const Progress& progress) {
    EncoderChoice choice = fetchEncoder(nameOrFolder, progress);
    if (const auto present = chosenEncoder(project); present && present->fingerprint == choice.fingerprint) {
        choice.width = present->width;
        choice.adapters = present->adapters;
        choice.classes = present->classes;
    }
    chooseEncoder(project, member, choice);
}

void useDefaultAdapter(Project& project, MemberId lead, const Progress& progress) {
    project.requireLead(lead);
    const EncoderChoice present = requireLocalEncoder(project);
    EncoderChoice choice = fetchEncoder(QDir(localEncoder(project).value()).absolutePath(), progress);
    if (choice.adapters.empty() && choice.classes.empty())
        throw Error(Message::tr("Crivo's model of abuse fits only the default encoder. Choose that one first."));
    choice.name = present.name;
    choice.onHub = present.onHub;
    chooseEncoder(project, lead, choice);
}

void useNoAdapter(Project& project, MemberId lead) {
    project.write([&] {
        auto choice = chosenEncoder(project);
        if (choice)
            choice->adapters.clear();
        chooseEncoder(project, lead, choice);
    });
}

EncoderChoice requireLocalEncoder(const Project& project) {
    const auto choice = chosenEncoder(project);
    if (!choice)
        throw Error(Message::tr("The project has no encoder. Choose one first."));
    if (!localEncoder(project))
        throw Error(Message::tr("The project's encoder, %1, is not on this machine. Fetch it, or choose to go without.")
                        .arg(choice->name));
    return *choice;
}

QString describePrior(const EncoderChoice& encoder) {
    QStringList sentences;
    if (!encoder.classes.empty())
        sentences << Message::tr("The models start from this classifier's own classes.");
    const auto builtIn = std::ranges::count(encoder.adapters, builtInAdapterId());
    if (builtIn > 0)
        sentences << Message::tr("The models start from Crivo's model of abuse.");
    if (std::ssize(encoder.adapters) > builtIn)
        sentences << Message::tr("The encoder is tuned on borrowed posts.");
    return sentences.join(' ');
}

HeadScores scoreWithHeads(const Project& project, std::span<const std::string> texts, const Progress& progress) {
    const EncoderChoice encoder = requireLocalEncoder(project);
    HeadScores scores;
    for (ml::Head& head : headsOf(encoder, readAdapters(project, encoder.adapters)))
        scores.heads.push_back(std::move(head.name));
    if (scores.heads.empty())
        throw Error(
            Message::tr("This encoder scores nothing by itself. Choose the default encoder with its adapter, "
                        "or a text classifier."));
    nlohmann::json request = trainerRequest(project);
    request["texts"] = texts;
    const JsonNode reply = runTrainer("score", request, progress);
    scores.probabilities = {scores.heads.size(), reply["probabilities"].value().get<std::vector<float>>()};
    return scores;
}

} // namespace crivo
