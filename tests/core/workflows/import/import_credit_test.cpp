#include <rapidcheck.h>

#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/sharing/copies.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const ImportOptions unnamed{.reading = {.columns = {.labels = {{"hate", "", "label"}}}}};

ImportSummary importFile(Project& project, const QString& path, const ImportOptions& options = unnamed) {
    return importFiles(project, project.owner().id, {path}, options);
}

/// Rows such as "p1 ana yes".
QStringList votesIn(const Project& project) {
    QStringList rows;
    for (const PostVotes& postVotes : readVotes(project))
        for (const Vote& vote : postVotes.votes[0])
            rows << QString::fromStdString(db::postId(project.file(), postVotes.post) + ' ' +
                                           project.roster()[vote.annotator].name +
                                           (vote.choice == Choice{1} ? " yes" : " no"));
    rows.sort();
    return rows;
}

void undo(Project& project, std::size_t import, LaterWork laterWork = LaterWork::Refuse) {
    undoImport(project, leadOf(project), pastImports(project).at(import), laterWork);
}

QString goldOf(Project& project) {
    const QString path = freshPath("gold.csv");
    exportTo(project, path, "gold");
    return path;
}

/// Four posts, shared through a folder.
struct Team {
    QString folder = freshPath("team");
    std::unique_ptr<Project> lia = toyProject({4});

    Team() { syncWith(*lia, folder); }
};

} // namespace

/// Whose an imported label is, when it counts, and how long it stays.
class ImportCreditTest : public QObject {
    Q_OBJECT

private slots:
    void filesOfOneNameAreDifferentPeople() {
        const auto project = toyProject({2});
        const QString anas = freshFile("labels.csv", "id,label\np0,yes\n");
        const QString bens = freshFile("labels.csv", "id,label\np0,no\n");
        const QString ben = QFileInfo(bens).dir().dirName() + "/labels";
        importFile(*project, anas);
        QCOMPARE(importFile(*project, bens).credited, {ben});
        QCOMPARE(votesIn(*project), (QStringList{"p0 " + ben + " no", "p0 labels yes"}));

        overwrite(bens, "id,label\np0,yes\n");
        QCOMPARE(importFile(*project, bens).labelsReplaced, 1);
        QCOMPARE(votesIn(*project), (QStringList{"p0 " + ben + " yes", "p0 labels yes"}));
    }

    void aMovedFileIsStillOnePerson() {
        const auto project = toyProject({2});
        for (int place = 0; place < 2; ++place)
            importFile(*project, freshFile("labels.csv", "id,label\np0,yes\n"));
        QCOMPARE(votesIn(*project), {"p0 labels yes"});
    }

    void equalFilesImportedTogetherAreTwoPeople() {
        const auto project = toyProject({2});
        const QByteArray rows = "id,label\np0,yes\n";
        importFiles(*project, leadOf(*project), {freshFile("a.csv", rows), freshFile("a.csv", rows)}, unnamed);
        QCOMPARE(votesIn(*project).size(), 2);
    }

    void aFileNamedAfterAMemberIsTheirs() {
        const auto project = toyProject({2});
        enrol(*project, "ana");
        importFile(*project, freshFile("ana.csv", "id,label\np0,yes\n"));
        importFile(*project, freshFile("ana.csv", "id,label\np1,no\n"));
        QCOMPARE(votesIn(*project), (QStringList{"p0 ana yes", "p1 ana no"}));
    }

    void differentLabelsOfNobodyAreRefused() {
        const auto project = toyProject({2});
        VERIFY_HAS(failureOf([&] { importFile(*project, freshFile("crowd.csv", "id,label\np0,yes\np0,no\n")); }),
                   "line 3: This post has different labels");
        QCOMPARE(votesIn(*project), QStringList());
    }

    void inAMembersCopyTheLabelsAreTheirs() {
        const Team team;
        for (const auto& [name, rows] :
             {std::pair("ana", "id,label\np0,no\n"), std::pair("ben", "id,label\np0,yes\n")}) {
            const auto copy = joined(team.folder, name);
            importFile(*copy, freshFile("labels.csv", rows));
            syncWith(*copy, team.folder);
        }
        syncWith(*team.lia, team.folder);
        QCOMPARE(votesIn(*team.lia), (QStringList{"p0 ana no", "p0 ben yes"}));
    }

    void twoLeadsFilesOfOneNameStayApart() {
        const Team team;
        const auto ben = joined(team.folder, "ben");
        syncWith(*team.lia, team.folder);
        Member lead = ben->owner();
        lead.lead = true;
        updateMember(*team.lia, leadOf(*team.lia), lead);
        for (Project* copy : {team.lia.get(), ben.get()})
            syncWith(*copy, team.folder);
        importFile(*team.lia, freshFile("labels.csv", "id,label\np0,no\n"));
        importFile(*ben, freshFile("labels.csv", "id,label\np0,yes\n"));
        for (Project* copy : {ben.get(), team.lia.get()})
            syncWith(*copy, team.folder);
        QCOMPARE(votesIn(*team.lia), (QStringList{"p0 labels (ben) yes", "p0 labels no"}));
    }

    void aRepeatedLabelNeverUndoesACorrectionInTheWindow() {
        const Team team;
        importLabels(*team.lia, "ana", "p0,no\n");
        syncWith(*team.lia, team.folder);
        const auto ana = joined(team.folder, "ana", true);
        label(*ana, "p0", 1);
        QTest::qSleep(5);
        QCOMPARE(importLabels(*team.lia, "ana", "p0,no\np1,no\n").labelsKnown, 1); // Before it hears of that,
        for (Project* copy : {ana.get(), team.lia.get()})
            syncWith(*copy, team.folder);
        QCOMPARE(importLabels(*team.lia, "ana", "p0,no\np2,no\n").labelsKnown, 1); // and after.
        QCOMPARE(votesIn(*team.lia), (QStringList{"p0 ana yes", "p1 ana no", "p2 ana no"}));
    }

    /// However files overlap and contradict each other, the project is what those that stand would make it.
    void undoingLeavesWhatTheOtherFilesSay() {
        QVERIFY(rc::check([] {
            const auto project = newProject();
            project->file().script("PRAGMA synchronous = OFF");
            std::vector<std::map<int, bool>> files;
            for (int turn = 0; turn < 7; ++turn) {
                if (!files.empty() && *rc::gen::element(true, false, false)) {
                    const std::size_t undone = *rc::gen::element(0U, 1U, 2U, 3U) % files.size();
                    undo(*project, undone);
                    files.erase(files.begin() + std::ptrdiff_t(undone));
                } else {
                    std::map<int, bool>& file = files.emplace_back();
                    for (int row = 0; row < 2; ++row)
                        file[*rc::gen::element(0, 1, 2)] = *rc::gen::element(true, false);
                    QString table = "id,text,label\n";
                    for (const auto& [post, hate] : file)
                        table += QString("p%1,post %1,%2\n").arg(post).arg(hate ? "yes" : "no");
                    ImportOptions options = unnamed;
                    options.annotator = "ana";
                    importFile(*project, freshFile(QString("%1.csv").arg(turn), table.toUtf8()), options);
                }
                QMap<int, QString> expected;
                for (const auto& file : files)
                    for (const auto& [post, hate] : file)
                        expected[post] = QString("p%1 ana %2").arg(post).arg(hate ? "yes" : "no");
                RC_ASSERT(votesIn(*project).join(',').toStdString() == expected.values().join(',').toStdString());
                RC_ASSERT(status(*project).posts == expected.size());
            }
        }));
    }

    void importingAFileTwiceIsUndoneOnce() {
        const auto project = newProject();
        const QString file = freshFile("all.csv", "id,text,label\np0,a post,yes\n");
        importFile(*project, file);
        importFile(*project, file);
        QCOMPARE(pastImports(*project).size(), 1U);
        undo(*project, 0);
        QCOMPARE(status(*project).posts, 0);
    }

    void postsThatALaterImportHoldsStayInEveryCopy() {
        const Team team;
        const std::string lineage = db::lineage(team.lia->file(), PostKey{4});
        importCsv(*team.lia, ToyPosts{2}.csv());
        QCOMPARE(db::lineage(team.lia->file(), PostKey{4}), lineage);
        label(*team.lia, "p1", 1);
        syncWith(*team.lia, team.folder);
        const auto ana = joined(team.folder, "ana");
        undo(*team.lia, 0);
        syncWith(*ana, team.folder);
        for (const auto& copy : {team.lia.get(), ana.get()}) {
            QCOMPARE(status(*copy).posts, 2);
            QCOMPARE(votesIn(*copy), {"p1 lia yes"});
        }
    }

    void labelsThatWaitInTheFolderKeepTheirPosts() {
        const Team team;
        {
            const auto ana = joined(team.folder, "ana"); // She never syncs again.
            label(*ana, "p3", 1);
            syncWith(*ana, team.folder);
        }
        undo(*team.lia, 0);
        QCOMPARE(status(*team.lia).posts, 1);
        QCOMPARE(votesIn(*team.lia), {"p3 ana yes"});
        QCOMPARE(votesIn(*joined(team.folder, "ben")), {"p3 ana yes"});
    }

    void nothingIsUndoneWhileTheFolderIsAway() {
        const Team team;
        QVERIFY(QDir().rename(team.folder, team.folder + "-away"));
        VERIFY_HAS(failureOf([&] { undo(*team.lia, 0); }), "was not undone");
        QCOMPARE(status(*team.lia).posts, 4);
    }

    void goldThatComesBackIsNoVote() {
        const auto project = toyProject({4}, 2);
        const QString gold = goldOf(*project);
        const QStringList votes = votesIn(*project);
        for (const ImportOptions& options : {ImportOptions{}, ImportOptions{.annotator = "gold"},
                                             ImportOptions{.reading = {.columns = {.labels = {{"hate", "", "hate"}}}}}})
            QCOMPARE(importFile(*project, gold, options).labelsKnown, 2);
        QCOMPARE(votesIn(*project), votes);
        QCOMPARE(project->roster().members().size(), 2U);
    }

    void editedGoldIsTakenOnlyInSomeonesName() {
        const auto project = toyProject({4}, 2);
        const QString gold = goldOf(*project);
        overwrite(gold, contentsOf(gold).replace(",yes,", ",no,"));
        QCOMPARE(importFile(*project, gold, {}).skipped.size(), 1U);
        QCOMPARE(votesIn(*project), (QStringList{"p0 ana yes", "p1 ana no"}));
        importFile(*project, gold, {.annotator = "ana"});
        QCOMPARE(votesIn(*project), (QStringList{"p0 ana no", "p1 ana no"}));
    }

    void goldGivesWayToTheVotesBehindIt() {
        const auto source = toyProject({4}, 2);
        const QString annotations = freshPath("annotations.csv");
        exportTo(*source, annotations, "annotations");
        const auto project = newProject();
        importFile(*project, goldOf(*source), {});
        QCOMPARE(importFile(*project, annotations, {}).goldWithdrawn, 2);
        QCOMPARE(votesIn(*project), votesIn(*source));
        undo(*project, 1);
        QCOMPARE(votesIn(*project), (QStringList{"p0 gold yes", "p1 gold no"}));
    }

    void goldStaysWhereTheVotesDoNotGiveIt() {
        const auto project = newProject();
        importFile(*project, goldOf(*toyProject({4}, 3)), {});
        importLabels(*project, "ben", "p0,no\np1,no\n");
        QCOMPARE(votesIn(*project), (QStringList{"p0 ben no", "p0 gold yes", "p1 ben no", "p2 gold no"}));
    }

    void aProjectKnowsOnlyItsOwnPseudonyms() {
        const auto project = toyProject({4}, 2);
        const QString annotations = freshPath("annotations.csv");
        exportTo(*project, annotations, "annotations", {.pseudonyms = true});
        QCOMPARE(importFile(*project, annotations, {}).labelsKnown, 2);
        QCOMPARE(votesIn(*project), (QStringList{"p0 ana yes", "p1 ana no"}));
        QCOMPARE(project->roster().members().size(), 2U);

        const auto other = toyProject({4}, 2);
        QCOMPARE(importFile(*other, annotations, {}).labelsAdded, 2);
        QCOMPARE(other->roster().members().size(), 3U);
    }

    void goldInANewProjectIsNotBlind() {
        const auto project = newProject();
        importFile(*project, goldOf(*toyProject({4}, 2)), {});
        QCOMPARE(votesIn(*project), (QStringList{"p0 gold yes", "p1 gold no"}));
        QVERIFY(!readVotes(*project).at(0).votes[0].at(0).blind);
    }
};

QTEST_GUILESS_MAIN(ImportCreditTest)
#include "import_credit_test.moc"
