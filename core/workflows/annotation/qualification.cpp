#include "core/workflows/annotation/qualification.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/project/servings.h"
#include "core/project/stored_json.h"
#include "core/project/votes.h"
#include "core/workflows/annotation/practice_set.h"
#include "db/answers.h"
#include "db/change_log.h"
#include "db/documents.h"
#include "db/tasks.h"

namespace crivo {

// NOLINTNEXTLINE(modernize-*, readability-*): the library's macro
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PracticeRules, required, passMark, posts, attempts)

namespace {

using Stage = Qualification::Stage;

constexpr const char* qualificationCollection = "qualification";
constexpr const char* admissionCollection = "admissions";

struct StoredRules {
    PracticeRules rules;
    Clock since{}; ///< Attempts count from then.
};

struct Admission {
    bool passed = false; ///< Under earlier rules. Otherwise a lead let them in.
};

// NOLINTBEGIN(modernize-*, readability-*): the library's macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StoredRules, rules, since)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Admission, passed)
// NOLINTEND(modernize-*, readability-*)

StoredRules readStoredRules(const Project& project) {
    const auto document = db::readDocument(project.file(), qualificationCollection, "rules");
    return document ? fromStored<StoredRules>(document->content) : StoredRules();
}

std::string admissionName(MemberId member) {
    return std::to_string(std::to_underlying(member));
}

std::optional<Admission> admissionOf(const Project& project, MemberId annotator) {
    for (const Member& name : project.roster().withAliases(annotator))
        if (const auto document = db::readDocument(project.file(), admissionCollection, admissionName(name.id)))
            return fromStored<Admission>(document->content);
    return std::nullopt;
}

// A new ruling never counts against anyone, so a pass cannot turn into a failure in the middle of real work.
bool isMissed(const Project& project, MemberId annotator, const db::PracticeTask& task) {
    const Scheme& scheme = project.scheme();
    const Dimension& dimension = scheme.dimensions[scheme.primary()];
    const auto known = decidedIn(goldOf(scheme, readVotes(project, task.post)))[scheme.primary()];
    if (!known || db::rulingClock(project.file(), task.post, storedId(dimension)) > task.given)
        return false;
    db::Work work = db::readWork(project.file(), task.post, annotator);
    const auto& answer = work.answers[storedId(dimension)];
    const auto given = answer && answer->blind ? readAnswer(project, dimension, *answer->blind) : std::nullopt;
    return !given || !isRightAnswer(dimension, *given, *known);
}

std::vector<Attempt> attemptsSince(const Project& project, MemberId annotator, Clock since) {
    std::map<Clock, Attempt> attempts;
    for (const db::PracticeTask& task : db::practiceTasks(project.file(), annotator)) {
        if (task.given <= since)
            continue;
        Attempt& attempt = attempts[task.given];
        if (attempt.posts == 0)
            attempt.posts = db::countGivenAt(project.file(), task.given);
        // Undoing a wrong answer and then skipping the post does not get it out of the score.
        const bool skipped = (task.state == State::Skipped || task.state == State::None) &&
                             !db::hasSeen(project.file(), task.post, annotator);
        if (task.state == State::Open)
            ++attempt.open;
        else if (skipped)
            ++attempt.skipped;
        else if (isMissed(project, annotator, task))
            attempt.missed.push_back(task.post);
    }
    return attempts | std::views::values | std::ranges::to<std::vector>();
}

/// Empty if there are too few for a fair test: under half of what an attempt should have.
std::vector<PostKey> nextAttempt(const Project& project, MemberId annotator, const PracticeRules& rules) {
    const auto seed = static_cast<std::uint64_t>(annotator);
    PostsByAnswer set = practiceByAnswer(project, seed);
    const auto wanted = static_cast<std::size_t>(
        std::min<std::ptrdiff_t>(rules.posts, std::ranges::distance(set | std::views::values | std::views::join)));
    std::vector<PostKey> posts = takeFreshPosts(project, annotator, std::move(set), wanted, seed);
    if (rules.passMark > 0 && 2 * posts.size() < wanted)
        posts.clear();
    return posts;
}

Stage stageAfter(const Project& project, MemberId annotator, const PracticeRules& rules,
                 const std::vector<Attempt>& attempts) {
    const auto admission = admissionOf(project, annotator);
    if ((admission && admission->passed) ||
        std::ranges::any_of(attempts, [&](const Attempt& attempt) { return attempt.passes(rules.passMark); }))
        return Stage::Passed;
    if (admission)
        return Stage::Admitted;
    if (std::ranges::any_of(attempts, [](const Attempt& attempt) { return attempt.open > 0; }))
        return Stage::Practising;
    if (std::ssize(attempts) < rules.attempts && !nextAttempt(project, annotator, rules).empty())
        return Stage::Due;
    if (!attempts.empty())
        return Stage::Failed;
    return rules.passMark > 0 ? Stage::Stalled : Stage::Exempt;
}

} // namespace

PracticeRules practiceRules(const Project& project) {
    return readStoredRules(project).rules;
}

void setPracticeRules(Project& project, MemberId lead, const PracticeRules& rules) {
    project.write([&] {
        project.requireLead(lead);
        const bool isShare = rules.passMark >= 0 && rules.passMark <= 1;
        if (!isShare)
            throw Error(Message::tr("The pass mark is a share of the answers, from 0 to 1."));
        if (const Scheme& scheme = project.scheme();
            rules.passMark > 0 && !isComparable(scheme.dimensions[scheme.primary()].kind))
            throw Error(Message::tr("Free text is not scored, so this practice cannot have a pass mark."));
        if (rules.posts < 1 || rules.attempts < 1)
            throw Error(Message::tr("Practice needs at least one attempt, with at least one post."));
        if (rules.required && practicePosts(project).empty())
            throw Error(Message::tr("The practice set is empty. Add some posts to it first."));
        const StoredRules old = readStoredRules(project);
        if (rules == old.rules)
            return;
        const bool wasTest = old.rules.required && old.rules.passMark > 0;
        for (const Member& member : std::vector(project.roster().members()))
            if (wasTest && qualificationOf(project, member.id).stage == Stage::Passed)
                project.record(lead, db::StoreDocument{admissionCollection, admissionName(member.id),
                                                       toStored(Admission{.passed = true})});
        const bool goesOn = wasTest || (old.rules.required && rules.passMark == 0);
        const StoredRules stored{rules, goesOn ? old.since : db::now(project.file())};
        project.record(lead, db::StoreDocument{qualificationCollection, "rules", toStored(stored)});
    });
}

void admit(Project& project, MemberId lead, MemberId annotator, bool admitted) {
    project.write([&] {
        project.requireLead(lead);
        const auto admission = admissionOf(project, annotator);
        if (admission ? admission->passed || admitted : !admitted)
            return;
        for (const Member& name : project.roster().withAliases(annotator))
            project.record(lead, db::StoreDocument{admissionCollection, admissionName(name.id),
                                                   admitted ? toStored(Admission()) : ""});
    });
}

bool Attempt::passes(double passMark) const {
    if (open > 0 || passMark == 0)
        return open == 0;
    return 2 * answered() >= posts && static_cast<double>(right()) >= passMark * static_cast<double>(answered()) - 1e-9;
}

QString Qualification::inWords() const {
    switch (stage) {
    case Stage::Exempt:
        return Message::tr("needs no practice");
    case Stage::Due:
        return attempts.empty() ? Message::tr("has not started") : Message::tr("can try again");
    case Stage::Practising:
        return Message::tr("practising");
    case Stage::Passed:
        return Message::tr("passed");
    case Stage::Admitted:
        return Message::tr("admitted by a lead");
    case Stage::Failed:
        return Message::tr("did not pass");
    case Stage::Stalled:
        break;
    }
    return Message::tr("needs new practice posts");
}

QString Qualification::scores() const {
    QStringList words;
    for (const Attempt& attempt : attempts)
        words << QString("%L1/%L2").arg(attempt.right()).arg(attempt.answered());
    return words.join(", ");
}

QString Qualification::outcome() const {
    QStringList words;
    if (!attempts.empty() && attempts.back().open == 0) {
        const Attempt& last = attempts.back();
        words << Message::tr("Right answers: %L1 of %L2.").arg(last.right()).arg(last.answered());
        if (!mayWork && 2 * last.answered() < last.posts)
            words << Message::tr("To pass, you must answer at least half of the posts.");
        else if (passMark > 0)
            words << Message::tr("The pass mark is %L1%.").arg(qRound(100 * passMark));
    }
    if (mayWork)
        words << Message::tr("You have finished the practice. Real work starts with the next post.");
    else if (stage == Stage::Stalled)
        words << Message::tr("You have seen the practice posts before. A lead can add new ones, or let you start.");
    else if (stage == Stage::Failed)
        words << Message::tr("You have no attempt left. A lead can give you another, or let you start.");
    else
        words << Message::tr("Read the codebook again. Then you can try once more, with new posts.");
    return words.join(' ');
}

std::string_view nameOf(Stage stage) {
    static constexpr std::array names{"exempt", "due", "practising", "passed", "admitted", "failed", "stalled"};
    return names.at(std::to_underlying(stage));
}

Qualification qualificationOf(const Project& project, MemberId annotator) {
    const StoredRules stored = readStoredRules(project);
    if (!stored.rules.required || project.roster()[annotator].lead)
        return {};
    Qualification found{.passMark = stored.rules.passMark, .attempts = attemptsSince(project, annotator, stored.since)};
    found.stage = stageAfter(project, annotator, stored.rules, found.attempts);
    found.mayWork = found.passMark == 0 || found.stage == Stage::Passed || found.stage == Stage::Admitted;
    return found;
}

bool startPracticeIfDue(Project& project, MemberId annotator) {
    const Qualification qualification = qualificationOf(project, annotator);
    if (qualification.stage == Stage::Due)
        recordServing(project, annotator, nextAttempt(project, annotator, practiceRules(project)),
                      {.annotator = annotator, .reason = Reason::Practice});
    return qualification.mayWork;
}

bool mayAnswer(const Project& project, MemberId annotator, PostKey post) {
    return qualificationOf(project, annotator).mayWork || isPracticeFor(project, post, annotator) ||
           db::readWork(project.file(), post, annotator).state > State::Open;
}

std::int64_t countLabelledWork(const Project& project, MemberId annotator) {
    return db::countTasks(project.file(), annotator, State::Labelled) -
           std::ranges::count(db::practiceTasks(project.file(), annotator), State::Labelled, &db::PracticeTask::state);
}

} // namespace crivo
