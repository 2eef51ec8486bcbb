#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/phases/cross_phase.h"
#include "core/workflows/phases/progress.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/duplicates.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/pool/survey.h"
#include "core/workflows/team/gold_checks.h"
#include "db/change_log.h"
#include "db/tasks.h"

using namespace crivo;
using namespace crivo::test;

namespace {

std::map<PostKey, std::set<MemberId>> holders(const Project& project, int phase) {
    std::map<PostKey, std::set<MemberId>> found;
    for (const db::Task& task : db::phaseTasks(project.file(), phase))
        if (task.state != State::None)
            found[task.post].insert(task.annotator);
    return found;
}

PhaseProgress progress(const Study& study) {
    return progressOf(*study.project, readPhases(*study.project).back());
}

QJsonObject report(QStringList arguments) {
    const Outcome outcome = runCrivo(arguments << "--json");
    if (outcome.status != 0)
        qFatal("%s", qPrintable(outcome.messages));
    return QJsonDocument::fromJson(outcome.out).object();
}

} // namespace

class PhasesTest : public QObject {
    Q_OBJECT

private slots:
    void lexiconsComeFromListsAndTables() {
        using Terms = std::vector<Lexicon::Term>;
        QCOMPARE(readLexiconFile(freshFile("a.txt", "rat\ngo home\n")).lexicon.terms, (Terms{{"rat"}, {"go home"}}));
        QCOMPARE(readLexiconFile(freshFile("a.csv", "rat\ngo home\n")).lexicon.terms, (Terms{{"rat"}, {"go home"}}));
        QCOMPARE(readLexiconFile(freshFile("a.csv", "ngram,weight\rrat,0.5\rpig,1\r")).lexicon.terms,
                 (Terms{{"rat"}, {"pig"}}));
        const Lexicon table =
            readLexiconFile(freshFile("Slurs.csv", "Category;Term\ninsult;rat\ntarget;-ites*\n")).lexicon;
        QCOMPARE(table, (Lexicon{"Slurs", {{"rat", "insult"}, {"-ites*", "target"}}}));
        const QString copy = freshPath("Slurs.csv");
        writeLexiconFile(table, copy);
        QCOMPARE(readLexiconFile(copy).lexicon, table);

        const Study study({20});
        saveLexicon(*study.project, study.lead, {"mine", {{" Rat "}, {"rát"}, {""}}});
        QCOMPARE(requireLexicon(*study.project, "MINE").terms, (Terms{{"Rat"}}));
        VERIFY_HAS(failureOf([&] { saveLexicon(*study.project, study.lead, {"bad", {{"@ana"}}}); }),
                   "cannot be a term");
        VERIFY_HAS(failureOf([&] { saveLexicon(*study.project, study.person("ana"), table); }), "Only a lead");
    }

    void thePoolIsNarrowedByWordsColumnsAndDates() {
        const Study study({280}, 80);
        Project& project = *study.project;
        saveLexicon(project, study.lead,
                    {"hate", {{"VERMIN", "insult"}, {"filth", "insult"}, {"plague"}, {"parasit*"}}});
        const auto posts = study.snapshot()->posts;
        const auto size = [&](const Selection& pool) {
            savePool(project, study.lead, pool);
            return surveyPool(project, *posts).posts.size();
        };
        QCOMPARE(size({.words = {{"hate"}}}), 70U);
        QCOMPARE(size({.words = {{"hate", "", true}}}), 210U);
        QCOMPARE(size({.words = {{"hate"}}, .columns = {{"topic", {"SPORT"}}}}), 24U);
        QCOMPARE(size({.from = "2026-02-15", .until = "2026-03"}), 160U);
        const auto hits = countHits(project, *posts, {"vermin", "filth"});
        QCOMPARE(size({.words = {{"hate", "insult"}}}), static_cast<std::size_t>(hits[0].posts + hits[1].posts));
        QVERIFY(hits[0].labelled > 0 && hits[0].target == hits[0].labelled);

        VERIFY_HAS(failureOf([&] { size({.columns = {{"lang", {"pt"}}}}); }), "Choose from: topic");
        VERIFY_HAS(failureOf([&] { size({.from = "15/02/2026"}); }), "is not a date");
        removeLexicon(project, study.lead, "hate");
        QVERIFY(readPool(project).empty());
    }

    void theLabelsSuggestNewTerms() {
        const Study study({300}, 200);
        std::set<std::string> terms;
        for (const TermHits& hits : suggestTerms(*study.project, *study.snapshot()->posts, {"Vermin"}, 3))
            terms.insert(hits.term);
        QCOMPARE(terms, (std::set<std::string>{"filth", "parasites", "plague"}));
    }

    void aStrategyTakesOneOfEachGroupOfCopies() {
        Study study({100}, 40);
        QByteArray flood = "id,text\n";
        for (int copy = 0; copy < 30; ++copy)
            flood += "p" + QByteArray::number(1000 + copy) + ",vermin filth plague parasites all of them go away " +
                     QByteArray::number(copy) + '\n';
        importCsv(*study.project, flood);
        QCOMPARE(duplicatesOf(*study.project, *study.snapshot()->posts, *db::findPost(study.project->file(), "p1005"))
                     .size(),
                 29U);
        for (const bool copies : {false, true}) {
            study.start({.size = 10, .strategy = "top", .auditShare = 0, .copies = copies});
            QCOMPARE(std::ranges::count_if(study.next(study.lead, 10),
                                           [&](PostKey post) { return study.numberOf(post) >= 1000; }),
                     copies ? 10 : 1);
        }
    }

    void aPhaseIsDealtEvenlyWithItsProbabilitiesAndItsBlindPosts() {
        Study study({600}, 60);
        const std::vector people{study.person("ana"), study.person("ben"), study.person("cy")};
        const PhaseForecast forecast =
            study.start({.size = 100, .strategy = "proportional", .annotators = people, .overlap = 0.2});
        QVERIFY(*forecast.expected > 2 * *forecast.atRandom);
        QCOMPARE(forecast.hours() - forecast.extraHours, 120 * 20 / 3600.0);

        std::map<Reason, int> reasons;
        for (const db::Task& task : db::phaseTasks(study.project->file(), 1)) {
            ++reasons[task.reason];
            QVERIFY(task.probability > 0 && task.probability <= 1);
            QVERIFY(task.reason != Reason::Audit || qFuzzyCompare(*task.probability, 10 / 540.0));
            QVERIFY(task.reason == Reason::Phase || isBlindPost(*study.project, task.post));
        }
        QCOMPARE(reasons, (std::map<Reason, int>{{Reason::Audit, 10}, {Reason::Overlap, 20}, {Reason::Phase, 90}}));
        QCOMPARE(holders(*study.project, 1).size(), 100U);

        study.work(people[0], 15);
        QCOMPARE(progress(study).inWords(people[0]), "phase 1 · 15 of 40");
        study.work(people[0], 25);
        study.work(people[1], 40);
        QVERIFY(!progress(study).complete());
        study.work(people[2], 40);
        QVERIFY(progress(study).awaitsRetraining());
    }

    // Row 9 of the scenarios, in a phase and outside one.
    void aPilotComesBeforeAnOpenPostAndTrainsNoEnsemble() {
        Study study({40});
        AnnotationController early(*study.project, study.lead, 1);
        early.resume();
        const PostKey before = early.item()->post.key;
        study.start({.size = 5, .pilot = true});
        const auto showsPilot = [&](const AnnotationController& at) {
            return db::isPhaseWork(study.project->file(), at.item()->post.key, study.lead);
        };
        AnnotationController reopened(*study.project, study.lead, 2);
        reopened.resume();
        QVERIFY(showsPilot(reopened));
        early.refresh();
        QCOMPARE(early.item()->post.key, before); // They may be reading it.
        early.giveWayToPhase();
        for (int post = 0; post < 5; ++post) {
            QVERIFY(showsPilot(early));
            early.choose(0, post % 2);
        }
        QVERIFY(progress(study).complete());
        QVERIFY(!phaseAwaitingRetraining(*study.project));
    }

    void onePostWithAnOverlapOfTwoGoesToExactlyTwoOfThree() {
        for (const bool phased : {true, false}) {
            Study study({1});
            const std::vector people{study.person("ana"), study.person("ben"), study.person("cy")};
            if (phased)
                study.start({.size = 1, .annotators = people, .overlap = 1});
            std::size_t served = 0;
            for (const MemberId person : {people[0], people[1], people[2], people[0], people[1], people[2]}) {
                const auto posts = study.next(person, 5, sampling::Goal::Audit);
                served += posts.size();
                study.answer(person, posts);
            }
            QCOMPARE(served, 2U);
        }
    }

    void whatIsSetAsideOrTiedGoesToSomeoneElse() {
        Study study({4});
        changeSettings(*study.project, study.lead, {.auditShare = 0});
        const std::vector people{study.person("ana"), study.person("ben"), study.person("cy")};
        study.start({.size = 4, .annotators = {people[0], people[1]}, .overlap = 0.5});
        const std::vector<PostKey> hers = study.next(people[0], 3);
        study.answer(people[0], hers, State::Labelled, true);
        std::set<PostKey> undecided;
        for (const PostKey post : study.next(people[1], 3)) {
            study.answer(people[1], {post}, std::ranges::count(hers, post) > 0 ? State::Labelled : State::Unclear);
            undecided.insert(post);
        }
        const std::vector<PostKey> passedOn = study.next(people[2], 10);
        QCOMPARE(std::set(passedOn.begin(), passedOn.end()), undecided);
        QVERIFY(study.next(study.lead, 10).empty());
    }

    void practiceComesFirstAndChecksHideInThePhase() {
        Study study({300}, 60);
        const MemberId ana = study.person("ana");
        study.start({.size = 40, .strategy = "top", .annotators = {ana}});
        assignGoldChecks(*study.project, study.lead, ana, Reason::Check, 5, 1);
        assignGoldChecks(*study.project, study.lead, ana, Reason::Practice, 3, 1);
        std::map<Reason, std::vector<int>> places;
        for (int place = 0; const PostKey post : study.next(ana, 48)) {
            for (const Reason reason : {Reason::Practice, Reason::Check, Reason::Audit, Reason::Phase})
                if (db::wasServedFor(study.project->file(), post, {reason}))
                    places[reason].push_back(place);
            ++place;
        }
        QCOMPARE(places[Reason::Practice], (std::vector{0, 1, 2}));
        QCOMPARE(places[Reason::Phase].size(), 36U);
        QCOMPARE_GT(places[Reason::Check].back() - places[Reason::Check].front(), 10);
        QCOMPARE_GT(places[Reason::Audit].back() - places[Reason::Audit].front(), 6);
    }

    void strataPartitionsAndAuthorsSteerTheDraw() {
        Study study({900}, 100);
        const auto count = [&](int phase, auto holds) {
            return std::ranges::count_if(holders(*study.project, phase),
                                         [&](const auto& held) { return holds(study.numberOf(held.first)); });
        };
        const PhaseForecast split = study.start({.size = 80,
                                                 .strategy = "split",
                                                 .auditShare = 0,
                                                 .strata = "topic",
                                                 .evenStrata = true,
                                                 .thresholds = {{"sport", 0.5F}}});
        QCOMPARE(count(1, [](int post) { return post % 3 == 0; }), 40);
        QCOMPARE(split.strata[1].threshold, 0.5F);
        study.start({.size = 50, .strategy = "related", .auditShare = 0});
        QCOMPARE(count(2, [&](int post) { return study.posts.isTarget(post); }), 50);

        std::size_t available = 0;
        for (const int partition : {1, 2, 3})
            available +=
                forecastPhase(
                    *study.project, *study.snapshot(),
                    {.size = 9, .annotators = {study.lead}, .auditShare = 0, .partitions = 3, .partition = partition})
                    .strata[0]
                    .available;
        QCOMPARE(available, 800U);
    }

    void workIsReassignedWithoutLosingItsOverlap() {
        Study study({300});
        const std::vector people{study.person("ana"), study.person("ben"), study.person("cy"), study.person("di")};
        study.start({.size = 100, .annotators = {people[0], people[1]}, .overlap = 0.2});
        study.work(people[0], 30);
        QCOMPARE(reassignPhase(*study.project, study.lead, {people[0], people[2], people[3]}), 60U);
        for (const PhaseProgress::Person& person : progress(study).people)
            QVERIFY(person.annotator != people[1] && person.given - person.done() == 30);
        QCOMPARE(
            std::ranges::count_if(holders(*study.project, 1), [](const auto& held) { return held.second.size() == 2; }),
            20);
        QCOMPARE(closePhase(*study.project, study.lead), 90U);
        QCOMPARE(phaseOfPosts(*study.project).size(), 30U);
    }

    void anImpossiblePlanSaysWhatToChangeAndChangesNothing() {
        Study study({50});
        study.start({.size = 10});
        const auto before = db::lastChange(study.project->file());
        const std::vector<std::pair<PhasePlan, const char*>> plans{
            {{.size = 51}, "only 50 post"},
            {{.size = 5, .strategy = "top"}, "Start with a random phase"},
            {{.size = 5, .strategy = "disagreement"}, "Train it first"},
            {{.size = 5, .strategy = "related"}, "Choose another strategy"},
            {{.size = 5, .strategy = "best"}, "Choose from: random"},
            {{.size = 5, .overlap = 0.1}, "takes two annotators"},
            {{.size = 5, .auditShare = 10}, "from 0 to 1"},
            {{.size = 5, .strata = "place"}, "no column"},
            {{.size = 5, .strata = "topic", .thresholds = {{"art", 0.5F}}}, "no post has that value"},
            {{.size = 40, .partitions = 4}, "fewer parts"},
            {{.size = 5, .pool = {.columns = {{"topic", {"art"}}}}}, "widen the pool"}};
        for (const auto& refused : plans)
            VERIFY_HAS(failureOf([&] { study.start(refused.first); }), refused.second);
        QCOMPARE(db::lastChange(study.project->file()), before);
    }

    void yieldAndTransferAreMeasured() {
        Study study({1500, 8});
        for (const char* strategy : {"random", "proportional"}) {
            QCOMPARE(proposePhase(*study.project, study.snapshot().get()).strategy, strategy);
            study.start({.size = 200, .strategy = strategy, .strata = strategy[0] == 'p' ? "topic" : ""});
            study.work(study.lead, 200);
        }
        const auto posts = study.snapshot()->posts;
        const PhaseReport second = reportPhases(*study.project, *posts).at(1);
        QCOMPARE_GT(*second.yield.gain(), 2.5);
        QCOMPARE(second.strata.at(0).decided + second.strata.at(1).decided, 200U);
        const CrossPhase matrix = crossPhase(*study.project, *posts);
        QCOMPARE(matrix.phases, (std::vector{1, 2}));
        for (const auto& row : matrix.cells)
            for (const auto& cell : row)
                QVERIFY(cell && cell->mcc > 0.7 && cell->f1 > 0.7 && cell->tested == 200);
    }

    void theCommandsRunACampaign() {
        const Study study({400}, 80);
        const QString path = study.project->path();
        const QString terms = freshFile("hate.txt", "vermin\nfilth\nplague\nparasites\n");
        QCOMPARE(report({"lexicon", path, "--import", terms, "--category", "insult"})["terms"].toArray().size(), 4);
        QCOMPARE(report({"pool", path, "--with", "hate:insult", "--where", "topic=sport"})["posts"].toInt(), 34);
        const QStringList plan{"phase", path,           "--size",  "20",        "--strategy",
                               "bands", "--annotators", "ana,ben", "--overlap", "0.5"};
        QCOMPARE(report(plan + QStringList{"--dry-run"})["pool"].toInt(), 27);
        QVERIFY(readPhases(*study.project).empty());
        QCOMPARE(report(plan)["annotators"][1]["posts"].toInt(), 15);
        QCOMPARE(report({"phase", path, "--reassign", "--annotators", "ana,cy"})["moved"].toInt(), 15);
        QCOMPARE(report({"phases", path})["phases"][0]["annotators"][1]["name"].toString(), "cy");
        QCOMPARE(report({"phase", path, "--close"})["released"].toInt(), 30);
    }

    void simulateReplaysACampaign() {
        const ToyPosts posts{900, 10};
        QByteArray table = "id,text,topic,label\n";
        for (int post = 0; const QByteArray& line : posts.csv().trimmed().split('\n').mid(1))
            table += line + (line.size() % 3 == 0 ? ",a" : ",b") + (posts.isTarget(post++) ? ",yes\n" : ",no\n");
        const QStringList command{"simulate", freshFile("gold.csv", table),
                                  "--scheme", "binary",
                                  "--label",  "hate=label",
                                  "--budget", "200",
                                  "--size",   "100",
                                  "--seed",   "1"};
        const QJsonObject top = report(command + QStringList{"--strategy", "top", "--strata", "topic"});
        const QJsonValue last = top["curve"][1];
        QCOMPARE_GT(last["found"].toInt(),
                    2 * report(command + QStringList{"--strategy", "random"})["curve"][1]["found"].toInt());
        QVERIFY(last["low"].toDouble() <= top["prevalence"].toDouble() &&
                top["prevalence"].toDouble() <= last["high"].toDouble());
    }
};

QTEST_GUILESS_MAIN(PhasesTest)
#include "phases_test.moc"
