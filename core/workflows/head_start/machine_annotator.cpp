#include "core/workflows/head_start/machine_annotator.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/project/stored_answers.h"
#include "core/project/stored_json.h"
#include "db/change_log.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {
namespace {

using Run = std::map<std::string, StoredAnswers>; // By the posts' ids.

Error unknownModel(std::string_view model) {
    return Error(Message::tr("No language model called “%1” has labelled anything here.").arg(model));
}

} // namespace

// Each run is a document of its own, whose content is the model's name. So the log grows only by what is new, and two
// leads' runs do not overwrite each other. The document's name is a hash, and then the name of any edited prompt.

std::vector<MachineAnnotator> machineAnnotators(const Project& project) {
    std::vector<db::Document> runs = db::readCollection(project.file(), machineAnswerCollection);
    std::ranges::stable_sort(runs, {}, &db::Document::clock);
    std::map<std::string, std::map<PostKey, std::pair<Answers, std::string_view>>> byModel;
    for (const db::Document& run : runs) {
        const std::size_t space = run.name.find(' ');
        const auto prompt = space == std::string::npos ? usualPromptName : std::string_view(run.name).substr(space + 1);
        for (const auto& [id, answers] : fromStored<Run>(db::payload(project.file(), run.change)))
            if (const auto post = db::findPost(project.file(), id))
                byModel[run.content][*post] = {restoredAnswers(project.scheme(), answers), prompt};
    }

    std::vector<MachineAnnotator> annotators;
    annotators.reserve(byModel.size());
    for (const auto& [model, posts] : byModel) {
        MachineAnnotator& annotator = annotators.emplace_back(MachineAnnotator{model});
        for (const auto& [post, latest] : posts) {
            if (std::ranges::any_of(latest.first, [](const auto& answer) { return answer.has_value(); })) {
                annotator.posts.emplace_back(post, latest.first);
                annotator.prompts.emplace_back(latest.second);
            }
        }
    }
    return annotators;
}

MachineAnnotator requireMachineAnnotator(const Project& project, std::string_view model) {
    for (MachineAnnotator& annotator : machineAnnotators(project))
        if (annotator.name == model)
            return std::move(annotator);
    throw unknownModel(model);
}

void recordMachineAnswers(Project& project, MemberId author, const std::string& model, const Scheme& scheme,
                          const std::map<std::string, Answers>& answers, std::string_view prompt) {
    project.requireLead(author);
    if (answers.empty())
        return;
    Run stored;
    for (const auto& [id, given] : answers)
        stored[id] = storedAnswers(scheme, given);
    const std::string payload = toStored(stored);
    std::string name = fmt::format("{:016x}", stableHash(payload, stableHash(model)));
    if (prompt != usualPromptName)
        name += fmt::format(" {}", prompt);
    project.record(author, db::StoreDocument{std::string(machineAnswerCollection), name, model}, payload);
}

void forgetMachineAnswers(Project& project, MemberId author, std::string_view model) {
    project.write([&] {
        project.requireLead(author);
        std::vector<db::Document> runs = db::readCollection(project.file(), machineAnswerCollection);
        std::erase_if(runs, [&](const db::Document& run) { return run.content != model; });
        if (runs.empty())
            throw unknownModel(model);
        for (const db::Document& run : runs)
            project.record(author, db::StoreDocument{std::string(machineAnswerCollection), run.name});
    });
}

} // namespace crivo
