#include <nlohmann/json.hpp>

#include "core/project/status.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/annotation/second_opinions.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/phases/progress.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/origins.h"
#include "core/workflows/sharing/sharing.h"
#include "core/workflows/team/gold_checks.h"
#include "core/workflows/team/notes.h"
#include "core/workflows/team/practice_report.h"
#include "db/answers.h"
#include "db/documents.h"
#include "db/tasks.h"
#include "support/teams.h"

using namespace crivo;
using namespace crivo::test;

namespace {

using Stage = Qualification::Stage;

/// Its first eight posts are the practice set. An attempt has four, of which three must be right.
struct School : Study {
    School() : Study({60, 2}) {
        for (int post = 0; post < 8; ++post)
            savePracticePost(*project, lead, key(post), {Choice{posts.isTarget(post) ? 1 : 0}},
                             "Because of reason " + std::to_string(post));
        setPracticeRules(*project, lead, {.required = true, .passMark = 0.75, .posts = 4});
    }

    PostKey key(int post) const { return requirePost(*project, 'p' + std::to_string(post)); }
    Stage stageOf(const char* name) const { return qualificationOf(*project, person(name)).stage; }
};

struct Pupil : AnnotationController {
    Pupil(Project& project, const char* name) : AnnotationController(project, enrol(project, name), 1) { resume(); }

    int number() const { return std::stoi(item()->post.id.substr(1)); }
    void answer(bool rightly) { choose(0, (number() % 2 == 0) == rightly ? 1 : 0); }

    /// A letter for each post: right, wrong, skipped or unclear. Returns the last feedback.
    QString practise(std::string_view script) {
        QString told;
        for (const char letter : script) {
            if (letter == 's')
                skip();
            else
                letter == 'u' ? markUnclear() : answer(letter == 'r');
            told = feedback().value_or(Feedback()).inWords();
            forward();
        }
        return told;
    }
};

nlohmann::json reportOf(QStringList arguments) {
    const Outcome outcome = runCrivo(arguments << "--json");
    if (outcome.status != 0)
        qFatal("%s", qPrintable(outcome.messages));
    return nlohmann::json::parse(outcome.out.toStdString());
}

std::vector<MemberId> teamOf(const Study& study, std::size_t people) {
    std::vector<MemberId> team;
    team.reserve(people);
    for (const char* name : std::array{"ana", "ben", "cai", "dev", "eva", "fay"} | std::views::take(people))
        team.push_back(study.person(name));
    return team;
}

std::vector<PostKey> openPostsOf(const Study& study, MemberId person) {
    return db::openWork(study.project->file(), person) | std::views::transform(&db::Task::post) |
           std::ranges::to<std::vector>();
}

} // namespace

class FeedbackTest : public QObject {
    Q_OBJECT

private slots:
    void feedbackStaysOnItsPostAndACorrectionDoesNotCount() {
        const School school;
        Pupil ana(*school.project, "ana");
        const int first = ana.number();
        QCOMPARE(ana.practiceStanding(), "Practice · 1 of 4");
        QVERIFY(!ana.feedback());
        ana.answer(false);
        QCOMPARE(ana.number(), first);
        QVERIFY(ana.feedback()->tone == Feedback::Tone::Wrong);
        VERIFY_HAS(ana.feedback()->inWords(), "Because of reason " + QByteArray::number(first));
        ana.undo();
        ana.answer(true);
        ana.accept();
        ana.answer(false);
        ana.undo();
        ana.skip();
        VERIFY_HAS(ana.practise("rr"), "Right answers: 2 of 4");
        QCOMPARE(school.stageOf("ana"), Stage::Practising);
        QVERIFY(readVotes(*school.project, school.key(first)).votes[0].empty());
    }

    void practiceAnswersAreNotCountedAsLabelled() {
        const School school;
        Pupil ana(*school.project, "ana");
        ana.practise("rrrr");
        QCOMPARE(status(*school.project).labelled, 8); // The practice posts have rulings.
        QCOMPARE(status(*school.project).members.back().labelled, 0);
        ana.resume();
        ana.answer(true);
        QCOMPARE(status(*school.project).members.back().labelled, 1);
        for (int post = 0; post < 8; ++post)
            rule(*school.project, school.lead, school.key(post), {{0, std::nullopt}});
        QCOMPARE(status(*school.project).labelled, 1);
    }

    void freeTextTakesNoPassMark() {
        const auto project = newProject(R"({"dimensions": [{"name": "why", "kind": "text"}]})");
        VERIFY_HAS(failureOf([&] { setPracticeRules(*project, leadOf(*project), {.passMark = 0.5}); }), "not scored");
    }

    void thePassMarkDecides_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<bool>("passes");
        QTest::newRow("at the mark") << QByteArray("rwrr") << true;
        QTest::newRow("on the second attempt") << QByteArray("wwrrrrrw") << true;
        QTest::newRow("half skipped") << QByteArray("srsr") << true;
        QTest::newRow("twice below") << QByteArray("wwrrrrww") << false;
        QTest::newRow("unclear is not right") << QByteArray("uurruurr") << false;
        QTest::newRow("most skipped") << QByteArray("sssrsssr") << false;
    }

    void thePassMarkDecides() {
        QFETCH(const QByteArray, script);
        QFETCH(const bool, passes);
        School school;
        const MemberId member = school.person("ana");
        QCOMPARE(school.start({.size = 5, .annotators = {member}}).barred, std::vector<std::string>{"ana"});
        Pupil ana(*school.project, "ana");
        VERIFY_HAS(failureOf([&] { ana.open(school.key(40)); }), "passed the practice");
        VERIFY_HAS(ana.practise(script.toStdString()), passes ? "Real work starts" : "no attempt left");
        QCOMPARE(school.stageOf("ana"), passes ? Stage::Passed : Stage::Failed);
        QCOMPARE(ana.item().has_value(), passes);
        QCOMPARE(school.next(member, 5).size(), passes ? 5U : 0U);
        QCOMPARE(db::practiceTasks(school.project->file(), member).size(), static_cast<std::size_t>(script.size()));
    }

    void aLeadCanAdmitSomeoneOrGiveAnotherAttempt() {
        School school;
        Project& project = *school.project;
        setPracticeRules(project, school.lead, {.required = true, .passMark = 1, .posts = 4, .attempts = 1});
        Pupil ana(project, "ana");
        ana.practise("wrrr");
        VERIFY_HAS(pauseOf(project, ana.annotator(), false)->title, "not passed");
        VERIFY_HAS(failureOf([&] { admit(project, ana.annotator(), ana.annotator()); }), "lead");
        admit(project, school.lead, ana.annotator());
        ana.refresh();
        QVERIFY(ana.item() && ana.practiceStanding().isEmpty());
        admit(project, school.lead, ana.annotator(), false);
        ana.refresh();
        QVERIFY(!ana.item());
        assignGoldChecks(project, school.lead, ana.annotator(), Reason::Practice, 4, 1);
        ana.refresh();
        ana.practise("rrrr");
        QCOMPARE(qualificationOf(project, ana.annotator()).scores(), "3/4, 4/4");
        QCOMPARE(school.stageOf("ana"), Stage::Passed);
    }

    void aPassOutlastsNewRulingsErasuresAndAHigherMark() {
        School school;
        Project& project = *school.project;
        Pupil ana(project, "ana");
        const int first = ana.number();
        ana.practise("r");
        const int second = ana.number();
        ana.practise("rrw");
        ruleOn(project, 'p' + std::to_string(first), Choice{first % 2});
        erase(project, school.lead, {{'p' + std::to_string(second)}});
        QCOMPARE(school.stageOf("ana"), Stage::Passed);
        setPracticeRules(project, school.lead, {.required = true, .passMark = 1, .posts = 4});
        QCOMPARE(school.stageOf("ana"), Stage::Passed);
    }

    void practiceNeverTakesAVoteAnExampleOrACheck() {
        School school;
        Project& project = *school.project;
        importLabels(project, "ana", school.posts.labels(0, 7));
        QVERIFY(school.next(school.person("ana"), 3).empty());
        QCOMPARE(school.stageOf("ana"), Stage::Stalled);
        QCOMPARE(readVotes(project, school.key(0)).votes[0].size(), 1U);
        QCOMPARE(school.stageOf("lia"), Stage::Exempt);
        QCOMPARE(countKnownPosts(project), 0U);
        setExample(project, school.lead, school.key(7), true);
        QCOMPARE(practicePosts(project).size(), 7U);
        VERIFY_HAS(failureOf([&] { setPractice(project, school.lead, school.key(7), true); }), "example");
    }

    void commentsWaitUntilNobodyHasToAnswerBlind() {
        Study study({8, 2});
        Project& project = *study.project;
        study.start({.size = 1, .annotators = teamOf(study, 2), .overlap = 1});
        Pupil ana(project, "ana");
        const PostKey post = ana.item()->post.key;
        ana.setNote("Irony?");
        QCOMPARE(countWaitingNotes(project), 1U);
        replyToNote(project, study.lead, post, ana.annotator(), "Read it literally.");
        QCOMPARE(countWaitingNotes(project), 0U);
        rule(project, study.lead, post, {{0, Choice{1}}});
        setRulingReason(project, study.lead, post, "It demeans.");
        ana.refresh();
        QVERIFY(!ana.feedback());
        ana.choose(0, 0);
        QVERIFY(ana.finishedAssignment());
        QVERIFY(unreadFeedback(project, ana.annotator()).empty());

        Pupil ben(project, "ben");
        ben.choose(0, 1);
        QCOMPARE(unreadFeedback(project, ana.annotator()), std::vector{post});
        ana.openFeedback();
        QCOMPARE(ana.feedback()->lines, QStringList({"hate: yes (you answered: no)", "It demeans.",
                                                     "Reply to your note: Read it literally."}));
        QVERIFY(unreadFeedback(project, ana.annotator()).empty());
        ben.openFeedback();
        QCOMPARE(ben.feedback()->lines, QStringList{"It demeans."});

        ana.setNote("Irony? I still think so.");
        QCOMPARE(countWaitingNotes(project), 1U);
        ana.choose(0, 1);
        const std::vector<Vote> votes = readVotes(project, post).votes[0];
        QCOMPARE(std::ranges::find(votes, ana.annotator(), &Vote::annotator)->blind->choice, Choice{0});
        setRulingReason(project, study.lead, post, "It demeans a group.");
        QCOMPARE(unreadFeedback(project, ben.annotator()), std::vector{post});
        QVERIFY(db::readNote(project.file(), post, study.lead).empty());
    }

    void aMembersCopyFollowsTheRulesAndErasureReachesEveryComment() {
        School school;
        Project& project = *school.project;
        const QString folder = freshPath("team");
        QDir().mkpath(folder);
        const TeamAddress address(folder);
        syncProject(project, address);
        SyncReport report;
        const auto copy = joinTeam(address, freshPath("ana.crivo"), {"ana"}, report);
        Pupil ana(*copy, "ana");
        const std::string id = ana.item()->post.id;
        const QByteArray reason = "Because of reason " + QByteArray::number(ana.number());
        ana.setNote("Hard one");
        VERIFY_HAS(ana.practise("r"), reason);
        ana.practise("rrr");
        syncProject(*copy, address);
        syncProject(project, address);
        QCOMPARE(school.stageOf("ana"), Stage::Passed);
        replyToNote(project, school.lead, requirePost(project, id), ana.annotator(), "A quokka reply");
        syncProject(project, address);
        syncProject(*copy, address);
        ana.openFeedback();
        VERIFY_HAS(ana.feedback()->inWords(), "A quokka reply");

        erase(project, school.lead, {{id}});
        syncProject(project, address);
        syncProject(*copy, address);
        finishErasures(*copy);
        const auto late = joinTeam(address, freshPath("ben.crivo"), {"ben"}, report);
        for (const Project* each : {&project, copy.get(), late.get()}) {
            const QByteArray bytes = contentsOf(each->path()) + contentsOf(each->path() + "-wal");
            QVERIFY(bytes.contains("Because of reason") && !bytes.contains(reason) && !bytes.contains("quokka"));
        }
    }

    void threeReadersMixTheGroupsAlsoAfterReassigning() {
        Study study({200, 2});
        Project& project = *study.project;
        std::vector<MemberId> team = teamOf(study, 6);
        for (const char* name : {"ana", "ben", "cai"})
            setMember(project, name, &Member::groups, std::vector<std::string>{"targeted"});
        const PhaseForecast forecast =
            study.start({.size = 60, .annotators = team, .overlap = 1, .readers = 3, .groups = {"targeted"}});
        for (const PhaseForecast::Load& load : forecast.loads)
            QCOMPARE(load.posts, 30U);
        QCOMPARE(forecast.hours(), 1.0);
        QCOMPARE(forecast.designs.size(), 5U);
        QCOMPARE(forecast.designs[2].hours, 2.2 / 3);
        team.erase(team.begin());
        QCOMPARE_GE(reassignPhase(project, study.lead, team), 30U);
        std::map<PostKey, std::multiset<std::size_t>> groups;
        for (const db::Task& task : db::phaseTasks(project.file(), 1))
            if (task.state == State::Open)
                groups[task.post].insert(project.roster()[task.annotator].groups.size());
        QCOMPARE(groups.size(), 60U);
        for (const auto& [post, readers] : groups)
            QVERIFY(readers.size() == 3 && readers.contains(0) && readers.contains(1));

        const auto refusal = [&](const PhasePlan& plan) { return failureOf([&] { study.start(plan); }); };
        VERIFY_HAS(refusal({.size = 9, .annotators = team, .overlap = 1, .readers = 6}), "at least 6 annotators");
        VERIFY_HAS(refusal({.size = 9, .annotators = team, .overlap = 1, .groups = {"x"}}), "None of the annotators");
        VERIFY_HAS(refusal({.size = 9, .annotators = team, .overlap = 1, .readers = 5, .extraReader = true}), "nobody");
    }

    void oneMoreReaderDecidesTiesAndIsNotInAgreement() {
        Study study({300, 2}, 60);
        Project& project = *study.project;
        const std::vector<MemberId> team = teamOf(study, 4);
        study.start(
            {.size = 24, .strategy = "top", .annotators = team, .overlap = 1, .auditShare = 0, .extraReader = true});
        const std::vector<PostKey> disputed = openPostsOf(study, team[0]);
        for (const MemberId person : team)
            study.answer(person, openPostsOf(study, person), State::Labelled, person == team[0]);
        QCOMPARE(progressOfOpenPhase(project)->state(), PhaseProgress::State::Tied);
        QCOMPARE(progressOfOpenPhase(project)->ties, 12U);
        QVERIFY(tiesToBreak(project, study.person("eva"), 99, nullptr).empty());

        const OpinionShortlist stale = shortlistOpinions(project);
        for (const MemberId person : team) {
            QCOMPARE(tiesToBreak(project, person, 99, &stale), tiesToBreak(project, person, 99, nullptr));
            study.answer(person, serve(project, nullptr, {.annotator = person, .count = 99, .assignedOnly = true},
                                       study.random));
        }
        QCOMPARE(progressOfOpenPhase(project)->state(), PhaseProgress::State::Complete);
        const std::vector<PostVotes> allVotes = readVotes(project);
        const Origins origins(project, allVotes);
        for (const auto& [post, phase] : phaseOfPosts(project)) {
            const PostVotes postVotes = readVotes(project, post);
            QCOMPARE(postVotes.votes[0].size(), std::ranges::contains(disputed, post) ? 3U : 2U);
            QCOMPARE(origins.usable(Purpose::Agreement, postVotes).votes[0].size(), 2U);
        }
    }

    void aReleasedPlanKeepsItsPairsAndAPilotIsNotCopied() {
        Study study({400, 2}, 60);
        Project& project = *study.project;
        teamOf(study, 2);
        study.start(proposePilot(project));
        QCOMPARE(progressOfOpenPhase(project)->total().given, 150U);
        const PhasePlan next = proposePhase(project, study.snapshot().get());
        QVERIFY(next.strategy == "random" && next.overlap == 0.1 && next.size > 50 && !next.pilot);
        project.record(study.lead,
                       db::StoreDocument{"phases", "2", R"({"number":2,"plan":{"overlap":0.2,"overlapKind":0}})"});
        QCOMPARE(readPhases(project).back().plan.readersOfOverlap(), 2U);
    }

    void theCommandsFollowTheSameRules() {
        const Study study({60, 2});
        const QString path = study.project->path();
        reportOf({"rule", path, "p0", "hate=yes", "--reason", "It demeans."});
        reportOf({"rule", path, "p1", "hate=no"});
        QVERIFY(runCrivo({"practice", path, "--add", "p0", "--add", "p2"}).status != 0);
        QVERIFY(reportOf({"practice", path})["posts"].empty());
        reportOf({"practice", path, "--add", "p0", "--add", "p1", "--pass-mark", "1"});
        const QStringList next{"next", path, "--annotator", "ana", "--count", "9"};
        const auto served = reportOf(next)["posts"];
        QVERIFY(served.size() == 2 && served[0]["practice"] == true);
        study.project->refresh();
        importLabels(*study.project, "ana", "p0,no\np1,no\n");
        VERIFY_HAS(QString::fromStdString(reportOf({"feedback", path, "--annotator", "ana"}).dump()), "It demeans.");
        QVERIFY(reportOf({"feedback", path, "--annotator", "ana"})["posts"].empty());
        QVERIFY(reportOf(next)["posts"].empty());
        QVERIFY(reportOf({"practice", path, "--admit", "ana"})["annotators"][0]["stage"] == "admitted");
        QCOMPARE(reportOf(next)["posts"].size(), 9U);

        const auto three = reportOf({"phase", path, "--size", "8", "--annotators", "ana,b,c,d", "--readers", "3"});
        QVERIFY(three["readers"] == 3 && three["overlap"] == 8 && three["annotators"][0]["posts"] == 6);
        QVERIFY(reportOf({"phase", path, "--annotators", "ana,b", "--dry-run"})["readers"] == 2);
        QVERIFY(reportOf({"phase", path, "--overlap-kind", "pairs", "--dry-run"})["readers"] == 2);
        QVERIFY(reportOf({"phase", path, "--overlap-kind", "common", "--dry-run"})["readers"] == 4);
    }
};

QTEST_GUILESS_MAIN(FeedbackTest)
#include "feedback_test.moc"
