#include "core/workflows/overview/overview.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/progress_part.h"
#include "core/workflows/active_learning/encoder_choice.h"
#include "core/workflows/adjudication/cases.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/codebook/confusions.h"
#include "core/workflows/codebook/versions.h"
#include "core/workflows/estimates/machine_labels.h"
#include "core/workflows/estimates/model_history.h"
#include "core/workflows/estimates/withheld.h"
#include "core/workflows/export/data_statement.h"
#include "core/workflows/export/last_export.h"
#include "core/workflows/team/notes.h"
#include "db/tasks.h"

namespace crivo {
namespace {

OpenDisputes countDisputes(const Project& project, MemberId lead) {
    std::vector<Case> cases = findCases(project, lead, "disputes");
    // That queue lists a post with a tie in free text under any other dispute that it has. It still lacks gold.
    if (std::ranges::contains(project.scheme().dimensions, Kind::Text, &Dimension::kind)) {
        std::set<PostKey> tied;
        for (const Case& tie : findCases(project, lead, "ties"))
            tied.insert(tie.post);
        for (Case& found : cases)
            if (tied.contains(found.post))
                found.why = Case::Why::Tie;
    }
    const auto count = [&](Case::Why why) {
        return static_cast<std::size_t>(std::ranges::count(cases, why, &Case::why));
    };
    return {count(Case::Why::Tie), count(Case::Why::Unclear), count(Case::Why::Disagreement)};
}

Agreement primaryAgreement(const Project& project, const AgreementOptions& options) {
    for (const Agreement& dimension : agreement(project, options))
        if (dimension.question.dimension == project.scheme().primary())
            return dimension;
    return {};
}

QString describeScore(const ModelHistory& history) {
    return history.curve.fair
               ? Message::tr("Macro-F1 on %L1 random posts that it did not train on.").arg(history.curve.tested)
               : Message::tr("Macro-F1 on the labelled posts only, since too few are both random and blind.");
}

} // namespace

const PhaseProgress* CampaignProgress::running() const {
    return phases.empty() || phases.back().phase.closed || phases.back().complete() ? nullptr : &phases.back();
}

std::size_t CampaignProgress::pilots() const {
    const auto isPilot = [](const PhaseProgress& progress) { return progress.phase.plan.pilot; };
    return std::ranges::find_if_not(phases, isPilot) - phases.begin();
}

CampaignProgress readCampaignProgress(const Project& project) {
    CampaignProgress progress{status(project)};
    for (const Phase& phase : readPhases(project))
        progress.phases.push_back(workOf(project, phase));
    return progress;
}

CampaignState readCampaignState(const Project& project, MemberId lead, const Progress& progress) {
    project.requireLead(lead);
    CampaignState state{{status(project)}, lead};
    const std::vector<Phase> phases = readPhases(project);
    for (const Phase& phase : phases)
        state.phases.push_back(progressOf(project, phase));
    state.freePosts = state.counts.posts - std::ssize(db::takenPosts(project.file()));
    state.agreement = primaryAgreement(project, {.viewer = lead});
    if (!state.phases.empty() && state.pilots() == state.phases.size())
        state.pilotAlpha = primaryAgreement(project, {.phase = state.phases.back().phase.number, .viewer = lead}).alpha;
    progress(0.4);
    state.disputes = countDisputes(project, lead);
    state.withheld = withheldInWords(project, lead);
    progress(0.7);
    if (const auto confusion = confusionToResolve(project, lead))
        state.confusion = confusion->reason();
    for (const Member& member : project.roster().members())
        if (qualificationOf(project, member.id).needsLead())
            state.unqualified << QString::fromStdString(member.name);
    state.waitingNotes = countWaitingNotes(project);
    state.hasCodebook = isCodebookWritten(project);
    state.hasEncoder = chosenEncoder(project).has_value();
    state.hasMachineLabels = !readCertificates(project).empty();
    state.hasStatement = !readDataStatement(project).empty();
    state.isExported = isUpToDate(project, Deliverable::Gold);
    state.isReported = isUpToDate(project, Deliverable::Report);
    state.skipped = skippedSteps(project, phases);
    return state;
}

CampaignEstimates readCampaignEstimates(const Project& project, const ModelSnapshot& snapshot, MemberId lead,
                                        const Progress& progress) {
    const std::size_t primary = project.scheme().primary();
    CampaignEstimates estimates{.model = snapshot.summary()};
    estimates.model = estimates.model.left(1).toUpper() + estimates.model.mid(1) + '.';
    if (snapshot.posts->keys.empty() || !isChoice(project.scheme().dimensions[primary].kind))
        return estimates;
    estimates.prevalence = prevalence(project, *snapshot.posts, {.viewer = lead}, part(progress, 0, 0.3));
    estimates.suggests = snapshot.models[primary].suggests;
    if (!estimates.suggests)
        return estimates;
    estimates.plateau = plateauOf(project, snapshot, primary, part(progress, 0.3, 0.5));
    if (const ModelHistory history = modelInUse(project, snapshot, primary, part(progress, 0.5, 1)); history.score) {
        estimates.score = history.score;
        estimates.model = describeScore(history);
    }
    return estimates;
}

} // namespace crivo
