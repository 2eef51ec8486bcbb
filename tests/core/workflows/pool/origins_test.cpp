#include "core/workflows/pool/origins.h"

#include "core/workflows/adjudication/controller.h"
#include "core/workflows/agreement/agreement.h"
#include "core/workflows/estimates/model_history.h"
#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/export/report.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/lexicons.h"

using namespace crivo;
using namespace crivo::test;
using sampling::Goal;

namespace {

Origins originsOf(const Study& study) {
    return {*study.project, readVotes(*study.project)};
}

Prevalence estimate(const Study& study) {
    return prevalence(*study.project, *study.snapshot()->posts);
}

ModelHistory historyOf(const Study& study) {
    return modelHistory(*study.project, *study.snapshot(), 0);
}

bool covers(const std::optional<stats::Interval>& interval, double truth) {
    return interval && interval->low <= truth && truth <= interval->high;
}

void importSample(const Study& study, const std::string& annotator, const QByteArray& rows) {
    importCsv(*study.project, "id,label\n" + rows,
              {.reading = {.columns = {.labels = {{"hate", annotator, "label"}}}}, .randomSample = true});
}

QString reportText(Project& project) {
    QString text;
    for (const report::Block& block : composeReport(project).blocks)
        if (const auto* paragraph = std::get_if<report::Paragraph>(&block))
            text += paragraph->text + '\n';
    return text;
}

/// Ana and Ben answer the same audit posts, and Ben gets every fourth wrong.
std::size_t auditTwice(Study& study, std::size_t count) {
    study.work(study.person("ana"), count, Goal::Audit);
    const std::vector<PostKey> again = study.next(study.person("ben"), count, Goal::Audit);
    const auto middle = again.end() - static_cast<std::ptrdiff_t>(count / 4);
    study.answer(study.person("ben"), {again.begin(), middle});
    study.answer(study.person("ben"), {middle, again.end()}, State::Labelled, true);
    return count / 4;
}

std::vector<SplitItem> labelledItems(const Project& project) {
    std::vector<SplitItem> items;
    for (const PostVotes& postVotes : readVotes(project))
        items.push_back({postVotes.post, postVotes.votes[0].front().choice});
    return items;
}

} // namespace

class OriginsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPostHasTheOriginThatChoseIt() {
        Study study({600}, 40);
        study.start({.size = 100});
        const std::vector<PostKey> drawn = study.next(study.lead, 100);
        study.answer(study.lead, {drawn.begin(), drawn.begin() + 50});
        closePhase(*study.project, study.lead);
        changeSettings(*study.project, study.lead, {.auditShare = 0, .overlap = 1});
        const std::vector<PostKey> picked = study.next(study.person("ana"), 60, Goal::Find);
        study.answer(study.person("ana"), picked);

        const Origins origins = originsOf(study);
        QCOMPARE(origins.of(requirePost(*study.project, "p0")).origin, Origin::Import);
        QCOMPARE(origins.of(drawn[0]).origin, Origin::Random);
        QCOMPARE(origins.of(drawn[0]).probability, 100 / 560.0);
        // Some were in the part of the phase that nobody reached. That does not make them random.
        QVERIFY(std::ranges::find_first_of(picked, drawn) != picked.end());
        QVERIFY(std::ranges::all_of(picked, [&](PostKey post) { return origins.of(post).origin == Origin::Model; }));
    }

    void tieBreaksDecideGoldButLeaveAlphaAlone() {
        Study study({600});
        const std::size_t ties = auditTwice(study, 120);
        const double ofTwo = agreement(*study.project)[0].alpha.value->estimate;
        study.work(study.person("cy"), ties, Goal::Audit);
        const DimensionAgreement after = agreement(*study.project)[0];
        QCOMPARE(after.tieBreaks, 30);
        QCOMPARE(after.alpha.value->estimate, ofTwo);
        QCOMPARE(estimate(study).undecided, 0);
    }

    void aPlannedThirdReaderCountsAndIsNotSentTheTiesFirst() {
        Study study({600});
        changeSettings(*study.project, study.lead, {.overlap = 3});
        auditTwice(study, 120);
        study.work(study.person("cy"), 30, Goal::Audit);
        const auto units = readReliabilityData(*study.project, {})[0].posts;
        const auto readByThree = [](const ReliabilityUnit& unit) { return unit.answers.size() == 3; };
        QCOMPARE(std::ranges::count_if(units, readByThree), 30);
        QVERIFY(std::ranges::none_of(units,
                                     [&](const auto& unit) { return readByThree(unit) && isDisputed(unit.answers); }));
    }

    void anImportedColumnOfTieBreaksIsRecognised() {
        Study study({200}, 200);
        QByteArray second;
        QByteArray third;
        for (int post = 0; post < 200; ++post) {
            const bool wrong = post % 7 == 0;
            second += 'p' + QByteArray::number(post) + (study.posts.isTarget(post) != wrong ? ",yes\n" : ",no\n");
            third += wrong ? study.posts.labels(post, post + 1) : "";
        }
        importLabels(*study.project, "ben", second);
        const double ofTwo = agreement(*study.project)[0].alpha.value->estimate;
        importLabels(*study.project, "cy", third);
        QCOMPARE(agreement(*study.project)[0].alpha.value->estimate, ofTwo);
        importLabels(*study.project, "cy", study.posts.labels(0, 200));
        QCOMPARE(agreement(*study.project)[0].tieBreaks, 0);
    }

    void zerosWhereAQuestionWasNotAskedAreNoAnswers() {
        const auto project = newProject(R"({"dimensions": [{"name": "hate", "kind": "single", "labels": ["no", "yes"]},
            {"name": "target", "kind": "multi", "labels": ["age", "faith"], "when": {"hate": ["yes"]}}]})");
        const QString file = freshFile("flags.csv",
                                       "id,text,who,hate,age,faith\np0,a,ana,yes,1,0\np0,a,ben,yes,0,0\n"
                                       "p1,b,ana,no,0,0\np1,b,ben,no,0,0\np2,c,ana,yes,0,1\np2,c,ben,no,0,0\n"
                                       "p3,d,ana,no,1,0\np3,d,ben,no,1,0\n");
        QCOMPARE(runCrivo({"import", project->path(), file, "--annotator-column", "who", "--label", "hate=hate",
                           "--flag", "target=age=age", "--flag", "target=faith=faith"})
                     .status,
                 0);
        project->refresh();
        QCOMPARE(readVotes(*project, requirePost(*project, "p0")).votes[1].size(), 2U);
        QCOMPARE(readVotes(*project, requirePost(*project, "p1")).votes[1].size(), 0U);
        QCOMPARE(agreement(*project)[1].alpha.units, 1); // The answers to p3 are kept, and do not count.
    }

    void importedLabelsAreNoFairTestUntilAnAuditComes() {
        Study study({900}, 200);
        QVERIFY(!historyOf(study).curve.fair);
        VERIFY_HAS(historyOf(study).basis(), "200 imported, and chosen in an unknown way");
        study.work(study.lead, 80, Goal::Audit);
        const ModelHistory history = historyOf(study);
        QVERIFY(history.curve.fair);
        QCOMPARE(history.curve.tested, 80U);
        QCOMPARE(history.score->estimate, history.curve.points.back().metrics.macroF1);
        QCOMPARE_LT(history.score->low, history.score->estimate - 0.02); // Even if all 80 are right.
        QVERIFY(historyOf(Study({200}, 200)).curve.fair);
    }

    void aDeclaredSampleIsAnAuditThatCountsOnceAndCanBeUndone() {
        const Study study({1000});
        importSample(study, "ana", study.posts.labels(0, 200));
        const Prevalence found = estimate(study);
        QCOMPARE(std::pair(found.audited, found.imported), (std::pair<std::int64_t, std::int64_t>(200, 200)));
        QVERIFY(covers(found.target.overall.estimate, 0.25) && historyOf(study).curve.fair);
        QCOMPARE(originsOf(study).of(requirePost(*study.project, "p7")).probability, 0.2);

        importSample(study, "ben", study.posts.labels(0, 200));
        QCOMPARE(estimate(study).target.overall.estimate->high, found.target.overall.estimate->high);
        for (int import = 0; import < 2; ++import)
            undoImport(*study.project, study.lead, pastImports(*study.project).back(), LaterWork::Discard);
        importLabels(*study.project, "ana", study.posts.labels(0, 200));
        QVERIFY(!estimate(study).target.overall.estimate);

        importSample(study, "ana", study.posts.labels(0, 200)); // The declaration was forgotten the first time.
        QCOMPARE(estimate(study).audited, 200);
        VERIFY_HAS(failureOf([&] { importCsv(*study.project, "id,text\nq,new\n", {.randomSample = true}); }),
                   "No row has a label");
        QCOMPARE(db::countPosts(study.project->file()), 1000);
    }

    void aNarrowedPoolIsNamedAndNeverStandsForTheCorpus() {
        Study study({1200});
        saveLexicon(*study.project, study.lead, {"pests", {{"vermin"}, {"filth"}, {"babo"}, {"cabo"}, {"dabo"}}});
        savePool(*study.project, study.lead, {.words = {{"pests"}}});
        const std::size_t pool = study.start({.size = 100, .pool = readPool(*study.project)}).pool;
        study.work(study.lead, 100);
        const Prevalence found = estimate(study);
        QVERIFY(!found.target.overall.estimate && found.needsAudit());
        QCOMPARE(static_cast<std::size_t>(found.reached->posts), pool);
        QCOMPARE_GT(found.reached->estimate->low, 0.4);
        VERIFY_HAS(found.basis(), "has a term of pests");
        QVERIFY(!historyOf(study).curve.fair);
        VERIFY_HAS(historyOf(study).basis(), "has a term of pests");
        VERIFY_HAS(reportText(*study.project), "100 drawn at random from a narrowed pool (has a term of pests)");
    }

    void openTiesDoNotLowerTheEstimate() {
        Study study({2000, 10});
        study.work(study.person("ana"), 600, Goal::Audit);
        const MemberId ben = study.person("ben");
        std::array<std::vector<PostKey>, 2> byMistake; // He misses half the target posts, and sees as many others.
        for (const PostKey post : study.next(ben, 600, Goal::Audit))
            byMistake[study.numberOf(post) % 20 < 2].push_back(post);
        study.answer(ben, byMistake[0]);
        study.answer(ben, byMistake[1], State::Labelled, true);
        const Prevalence found = estimate(study);
        const stats::Interval share = *found.target.overall.estimate;
        QCOMPARE_LT(*found.target.overall.raw(), 0.07);
        QVERIFY(covers(share, 0.1) && std::abs(share.estimate - 0.1) < 0.025);
        QVERIFY(std::abs(found.labels[0].overall.estimate->estimate + share.estimate - 1) < 1e-9);
    }

    void answersThatWereNotBlindAreNoCensus() {
        Study study({1000});
        QByteArray careless;
        for (int post = 0; post < 400; ++post)
            careless += 'p' + QByteArray::number(post) + ",no\n";
        importCsv(*study.project, "id,label\n" + careless,
                  {.reading = {.columns = {.labels = {{"hate", "ana", "label"}}}}, .assisted = true});
        study.work(study.lead, 300, Goal::Audit);
        const Prevalence found = estimate(study);
        QCOMPARE(found.unchecked, 400);
        QVERIFY(covers(found.target.overall.estimate, 0.25));
    }

    void suggestionsAreCheckedAgainstTheAudit() {
        Study study({2000}, 200);
        const auto served = serveBatch(*study.project, *study.snapshot(), "ana", Goal::Find, 300, 1);
        QByteArray rows;
        for (const ServedPost& one : served)
            rows += study.posts.labels(study.numberOf(one.post.key), study.numberOf(one.post.key) + 1);
        importLabels(*study.project, "ana", rows);
        study.work(study.person("ana"), 300, Goal::Audit);
        const Prevalence found = estimate(study);
        QCOMPARE(std::pair(found.assisted, found.unchecked), (std::pair<std::int64_t, std::int64_t>(270, 0)));
        QVERIFY(covers(found.target.overall.estimate, 0.25));
        QCOMPARE_LT(found.target.overall.estimate->high - found.target.overall.estimate->low, 0.08);
    }

    void theTestFileHoldsOnlyRandomBlindPosts() {
        Study study({1500}, 300);
        const QString path = freshPath("corpus.csv");
        const ExportSummary early = exportTo(*study.project, path, "gold", {.splits = SplitOptions()});
        QCOMPARE(early.fairTest, false);
        VERIFY_HAS(early.lines().join('\n'), "not a random sample");

        const std::vector<PostKey> audit = study.next(study.lead, 200, Goal::Audit);
        study.answer(study.lead, audit);
        const std::vector<SplitItem> items = labelledItems(*study.project);
        const Splits splits = split(*study.project, items, {{60, 20, 20}});
        QVERIFY(splits.fairTest);
        QCOMPARE_GT(std::ranges::count(splits.parts, 2U), 50);
        std::map<int, std::set<std::size_t>> partsOfAuthor;
        for (const auto& [item, part] : std::views::zip(items, splits.parts)) {
            QVERIFY(part != 2U || std::ranges::contains(audit, item.post));
            if (part)
                partsOfAuthor[study.numberOf(item.post) % 20].insert(*part);
        }
        QVERIFY(std::ranges::all_of(partsOfAuthor, [](const auto& author) { return author.second.size() == 1; }));
        VERIFY_HAS(splits.notes.join('\n'), "Posts left out");
    }

    void anAuthorWhoIsTooLargeToKeepTogetherIsReported() {
        const auto project = newProject();
        QByteArray table = "id,text,author\n";
        for (const QByteArray& line : ToyPosts{100}.csv().trimmed().split('\n').mid(1))
            table += line + ",everyone\n";
        importCsv(*project, table);
        importLabels(*project, "ana", ToyPosts().labels(0, 100));
        VERIFY_HAS(split(*project, labelledItems(*project), {}).notes.join('\n'), "keep together: 1 of 1");
    }

    void chainsOfNearDuplicatesStayTogether() {
        // Each post differs from the one before in one word of six, and a chain has eight posts.
        const auto project = newProject();
        QByteArray table = "id,text\n";
        for (int post = 0; post < 160; ++post) {
            table += 'p' + QByteArray::number(post) + ',';
            for (int word = post % 8; word < post % 8 + 6; ++word)
                table += QByteArray(1, static_cast<char>('b' + post / 8)) + 'a' + static_cast<char>('b' + word) + "o ";
            table += '\n';
        }
        importCsv(*project, table);
        importLabels(*project, "ana", ToyPosts().labels(0, 160));
        const auto parts = split(*project, labelledItems(*project), {{50, 25, 25}}).parts;
        for (int post = 0; post < 160; ++post)
            QCOMPARE(parts[post], parts[post - post % 8]);
    }
};

QTEST_GUILESS_MAIN(OriginsTest)
#include "origins_test.moc"
