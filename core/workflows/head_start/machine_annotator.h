#pragma once

#include <map>

#include "core/project/project.h"

// A language model's labels are kept in a document collection, apart from people's answers. So nothing that counts
// answers, such as alpha, gold, prevalence or the queue, can reach them.

namespace crivo {

inline constexpr std::string_view usualPromptName = "default";

struct MachineAnnotator {
    std::string name;                               ///< The model's.
    std::vector<std::pair<PostKey, Answers>> posts; ///< Ascending, and in terms of today's scheme.
    std::vector<std::string> prompts;               ///< For each of those, the name of the prompt that it got.
};

/// By name. Posts that are gone are left out.
std::vector<MachineAnnotator> machineAnnotators(const Project& project);

/// Throws Error if no model of this name has labelled anything.
MachineAnnotator requireMachineAnnotator(const Project& project, std::string_view model);

/// Adds a model's answers, by the posts' ids, in place of those that it gave them before. For leads.
void recordMachineAnswers(Project& project, MemberId author, const std::string& model, const Scheme& scheme,
                          const std::map<std::string, Answers>& answers, std::string_view prompt = usualPromptName);

/// Takes away all that a model has labelled. For leads.
void forgetMachineAnswers(Project& project, MemberId author, std::string_view model);

inline constexpr std::string_view machineAnswerCollection = "language-model-answers";

} // namespace crivo
