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

} // namespace

// Each run is a document of its own, whose content is the model's name. So the log grows only by what is new, and two
// leads' runs do not overwrite each other.

std::vector<MachineAnnotator> machineAnnotators(const Project& project) {
    std::vector<db::Document> runs = db::readCollection(project.file(), machineAnswerCollection);
    std::ranges::stable_sort(runs, {}, &db::Document::clock);
    std::map<std::string, std::map<PostKey, Answers>> byModel;
    for (const db::Document& run : runs)
        for (const auto& [id, answers] : fromStored<Run>(db::payload(project.file(), run.change)))
            if (const auto post = db::findPost(project.file(), id))
                byModel[run.content].insert_or_assign(*post, restoredAnswers(project.scheme(), answers));

    std::vector<MachineAnnotator> annotators;
    annotators.reserve(byModel.size());
    for (const auto& [model, posts] : byModel) {
        MachineAnnotator& annotator = annotators.emplace_back(MachineAnnotator{model});
        for (const auto& [post, answers] : posts) {
            annotator.asked.push_back(post);
            if (std::ranges::any_of(answers, [](const auto& answer) { return answer.has_value(); }))
                annotator.posts.insert(annotator.posts.end(), {post, answers});
        }
    }
    return annotators;
}

void recordMachineAnswers(Project& project, MemberId author, const std::string& model, const Scheme& scheme,
                          const std::map<std::string, Answers>& answers) {
    project.requireLead(author);
    if (answers.empty())
        return;
    Run stored;
    for (const auto& [id, given] : answers)
        stored[id] = storedAnswers(scheme, given);
    const std::string payload = toStored(stored);
    const std::string name = fmt::format("{:016x}", stableHash(payload, stableHash(model)));
    project.record(author, db::StoreDocument{std::string(machineAnswerCollection), name, model}, payload);
}

void forgetMachineAnswers(Project& project, MemberId author, std::string_view model) {
    project.write([&] {
        project.requireLead(author);
        std::vector<db::Document> runs = db::readCollection(project.file(), machineAnswerCollection);
        std::erase_if(runs, [&](const db::Document& run) { return run.content != model; });
        if (runs.empty())
            throw Error(Message::tr("No language model called “%1” has labelled anything here.").arg(model));
        for (const db::Document& run : runs)
            project.record(author, db::StoreDocument{std::string(machineAnswerCollection), run.name});
    });
}

} // namespace crivo
