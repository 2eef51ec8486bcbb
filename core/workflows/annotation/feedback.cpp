#include "core/workflows/annotation/feedback.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/project/votes.h"
#include "core/scheme/kinds.h"
#include "core/text/code_points.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/annotation/wellbeing.h"
#include "db/answers.h"
#include "db/comments.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// Sets the tone by the person's first answers, and adds a line with those that differ from the known ones.
void compareWithKnown(Feedback& feedback, const Project& project, PostKey post, db::Work work, const Answers& known) {
    const Scheme& scheme = project.scheme();
    feedback.post = db::readPost(project.file(), post).value().text;
    feedback.tone = Feedback::Tone::Right;
    QStringList differences;
    for (std::size_t position = 0; position < known.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        if (!known[position] || dimension.retired || !isComparable(dimension.kind))
            continue;
        const auto& answer = work.answers[storedId(dimension)];
        const auto given =
            answer ? readAnswer(project, dimension, answer->blind.value_or(answer->labels)) : std::nullopt;
        if (given && isRightAnswer(dimension, *given, *known[position]))
            continue;
        feedback.quoted.append_range(known[position]->spans);
        feedback.quoted.append_range(given.value_or(Answer()).spans);
        const QString wanted = wordsOf(dimension, *known[position], feedback.post);
        differences << (given ? Message::tr("%1: %2 (you answered: %3)")
                                    .arg(dimension.name, wanted, wordsOf(dimension, *given, feedback.post))
                              : Message::tr("%1: %2").arg(dimension.name, wanted));
        if (position == scheme.primary())
            feedback.tone = Feedback::Tone::Wrong;
        else if (feedback.tone == Feedback::Tone::Right)
            feedback.tone = Feedback::Tone::Neutral;
    }
    if (!differences.isEmpty())
        feedback.lines << differences.join(" · ");
}

/// Empty unless the post is the last of the person's practice so far, and they have finished that.
QString practiceOutcome(const Project& project, MemberId annotator, PostKey post) {
    const std::vector<db::PracticeTask> tasks = db::practiceTasks(project.file(), annotator);
    if (tasks.back().post != post || std::ranges::contains(tasks, State::Open, &db::PracticeTask::state))
        return {};
    const Qualification qualification = qualificationOf(project, annotator);
    if (qualification.mayWork || qualification.attempts.empty())
        return qualification.outcome();
    return Message::tr("You did not pass.") + ' ' + qualification.outcome();
}

Feedback feedbackOnPractice(const Project& project, MemberId annotator, PostKey post, const db::Work& work) {
    const Answers known = decidedIn(goldOf(project.scheme(), readVotes(project, post)));
    Feedback feedback{.outcome = practiceOutcome(project, annotator, post)};
    if (!known[project.scheme().primary()]) {
        feedback.title = Message::tr("This post no longer has a known answer");
        return feedback;
    }
    compareWithKnown(feedback, project, post, work, known);
    const std::array titles{Message::tr("Partly right. The team's answer differs in this:"), Message::tr("Right."),
                            Message::tr("Not right. The team's answer is:")};
    feedback.title = titles.at(std::to_underlying(feedback.tone));
    for (std::size_t position = 0; position < known.size(); ++position) {
        const Dimension& dimension = project.scheme().dimensions[position];
        if (known[position] && !known[position]->text.empty() && !dimension.retired) // It is shown, but not scored.
            feedback.lines << Message::tr("%1: %2").arg(dimension.name, wordsOf(dimension, *known[position]));
    }
    if (const std::string reason = rulingReason(project, post); !reason.empty())
        feedback.lines << QString::fromStdString(reason);
    return feedback;
}

std::optional<Feedback> feedbackOnRuling(const Project& project, PostKey post, const db::Work& work) {
    const std::string reason = rulingReason(project, post);
    if (reason.empty())
        return std::nullopt;
    const PostVotes postVotes = readVotes(project, post);
    if (postVotes.rulings.empty())
        return std::nullopt;
    Answers ruled(postVotes.votes.size());
    for (const auto& [position, ruling] : postVotes.rulings)
        ruled[position] = Answer(ruling);
    Feedback feedback;
    compareWithKnown(feedback, project, post, work, ruled);
    feedback.tone = Feedback::Tone::Neutral; // To differ on a disputed post is not to be wrong.
    feedback.title = feedback.lines.isEmpty() ? Message::tr("A lead ruled as you answered")
                                              : Message::tr("A lead has ruled on this post");
    feedback.lines << QString::fromStdString(reason);
    return feedback;
}

std::optional<Feedback> feedbackOn(const Project& project, MemberId annotator, PostKey post) {
    const db::Connection& file = project.file();
    const db::Work work = db::readWork(file, post, annotator);
    if (work.state <= State::Open)
        return std::nullopt;
    const bool answered = work.state == State::Labelled || work.state == State::Unclear;
    const bool practice = isPracticeFor(project, post, annotator);
    if (!practice && db::isAwaitingAnswer(file, post)) // They could pass it on to a reader who must stay blind.
        return std::nullopt;

    std::optional<Feedback> feedback;
    if (answered && practice)
        feedback = feedbackOnPractice(project, annotator, post, work);
    else if (answered && !std::ranges::contains(db::readGoldChecks(file, post), annotator, &db::GoldCheck::annotator))
        feedback = feedbackOnRuling(project, post, work);
    if (const auto reply = replyTo(project, post, annotator); reply && !reply->text.empty()) {
        const QString text = QString::fromStdString(reply->text);
        if (feedback)
            feedback->lines << Message::tr("Reply to your note: %1").arg(text);
        else
            feedback = Feedback{.title = Message::tr("A lead has replied to your note"), .lines = {text}};
    }
    return feedback;
}

std::vector<PostKey> unreadComments(const Project& project, MemberId reader) {
    std::vector<PostKey> posts;
    for (const Member& name : project.roster().withAliases(reader))
        posts.append_range(db::postsWithUnreadComments(project.file(), reader, name.id));
    posts.append_range(db::postsWithUnreadComments(project.file(), reader, db::allReaders));
    return posts;
}

QString inQuotes(std::string_view words) {
    return Message::tr("“%1”").arg(words);
}

} // namespace

QString Feedback::inWords() const {
    return QStringList{title, lines.join(" · "), outcome}.join(' ').simplified();
}

Feedback Feedback::masked(const ContentMask& mask) const {
    Feedback copy = *this;
    copy.post = mask.masked(post);
    for (const Span& span : quoted) // A part of a slur is no term, so the mask would not find it in a line.
        copy.lines.replaceInStrings(inQuotes(text::quoteOf(post, span)), inQuotes(text::quoteOf(copy.post, span)));
    for (QString& line : copy.lines)
        line = QString::fromStdString(mask.masked(line.toStdString()));
    return copy;
}

std::optional<Feedback> revealFeedback(Project& project, MemberId annotator, PostKey post) {
    std::optional<Feedback> feedback = feedbackOn(project, annotator, post);
    if (feedback && (!db::hasSeen(project.file(), post, annotator) ||
                     std::ranges::contains(unreadComments(project, annotator), post)))
        project.record(annotator, db::Exposure{annotator, {db::postId(project.file(), post)}, true});
    return feedback;
}

std::vector<PostKey> unreadFeedback(const Project& project, MemberId annotator) {
    std::vector<PostKey> posts = unreadComments(project, annotator);
    std::set<PostKey> listed;
    std::erase_if(posts,
                  [&](PostKey post) { return !listed.insert(post).second || !feedbackOn(project, annotator, post); });
    return posts;
}

std::vector<std::pair<std::string, Feedback>> revealUnreadFeedback(Project& project, MemberId annotator) {
    std::vector<std::pair<std::string, Feedback>> all;
    const auto add = [&](PostKey post) {
        if (auto feedback = revealFeedback(project, annotator, post))
            all.emplace_back(db::postId(project.file(), post), std::move(*feedback));
    };
    project.write([&] {
        for (const db::PracticeTask& task : db::practiceTasks(project.file(), annotator))
            if (!db::hasSeen(project.file(), task.post, annotator))
                add(task.post);
        std::ranges::for_each(unreadFeedback(project, annotator), add);
    });
    return all;
}

QString placeInPractice(const Project& project, MemberId annotator, PostKey post) {
    if (!isPracticeFor(project, post, annotator))
        return {};
    const std::vector<db::PracticeTask> tasks = db::practiceTasks(project.file(), annotator);
    const auto own = std::ranges::find(tasks, post, &db::PracticeTask::post);
    const auto attempt = std::ranges::equal_range(tasks, own->given, {}, &db::PracticeTask::given);
    return Message::tr("Practice · %L1 of %L2").arg(own - attempt.begin() + 1).arg(attempt.size());
}

std::optional<Pause> pauseOf(const Project& project, MemberId annotator, bool finishedAssignment) {
    if (const Qualification qualification = qualificationOf(project, annotator); !qualification.mayWork)
        return Pause{qualification.attempts.empty() ? Message::tr("You cannot start yet")
                                                    : Message::tr("You have not passed the practice"),
                     qualification.outcome()};
    if (finishedAssignment)
        return Pause{Message::tr("You have finished your assignment"),
                     Message::tr("All your answers in this phase are saved. You can stop here, or go on with other "
                                 "posts."),
                     true};
    return std::nullopt;
}

} // namespace crivo
