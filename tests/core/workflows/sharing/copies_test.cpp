#include "copies.h"

#include <QSettings>

#include "core/base/hash.h"
#include "core/project/votes.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "support/disks.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const QString nothing = "Nothing was thrown.";

QString copyOf(const QString& path) {
    const QString copy = freshPath("copied.crivo");
    QFile::copy(path, copy);
    return copy;
}

QStringList filesBeside(const QString& path) {
    return QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden);
}

/// While it lives, the user's settings are those of another computer.
class OtherComputer {
public:
    OtherComputer() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, freshPath("config")); }
    OtherComputer(const OtherComputer&) = delete;
    OtherComputer& operator=(const OtherComputer&) = delete;
    ~OtherComputer() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    }
};

void edit(Project& project, std::string_view name, const std::function<void(Member&)>& change) {
    Member member = project.roster().require(name);
    change(member);
    updateMember(project, project.owner().id, member);
}

} // namespace

/// Whose a copy is, where it syncs, and what it may do.
class CopiesTest : public QObject {
    Q_OBJECT

    QString folder_;
    std::unique_ptr<Project> lia_, ana_;

    void syncAll(std::initializer_list<Project*> copies) {
        for (int round = 0; round < 2; ++round)
            for (Project* copy : copies)
                syncWith(*copy, folder_);
    }

    QString closeAnas() { return std::exchange(ana_, nullptr)->path(); }

private slots:
    void init() {
        folder_ = freshPath("team");
        lia_ = newProject(R"({"dimensions": [{"name": "target", "kind": "multi", "labels": ["age", "faith", "x"]}]})");
        importCsv(*lia_, ToyPosts{.count = 9}.csv());
        VERIFY_HAS(syncWith(*lia_, folder_).summary(), "Started sharing");
        ana_ = joined(folder_, "Ana");
    }

    void anAnnotatorsCopyTakesOnlyTheirOwnWork() {
        const auto ben = joined(folder_, "ben");
        syncAll({ana_.get()});
        stopSharing(*ana_);
        const QStringList before = stateOf(*ana_);
        for (const char* other : {"ben", "lia", "newcomer"})
            VERIFY_HAS(failureOf([&] { importLabels(*ana_, other, "p1,age\n"); }), "belongs to Ana");
        VERIFY_HAS(failureOf([&] { changeSettings(*ana_, leadOf(*ana_), {.overlap = 5}); }), "belongs to Ana");
        VERIFY_HAS(failureOf([&] { AnnotationController(*ana_, ben->owner().id, 1).resume(); }), "belongs to Ana");
        QCOMPARE(stateOf(*ana_), before);
        importLabels(*ana_, "ANA", "p1,age\n");
        QCOMPARE(labelsIn(*ana_), QStringList{"p1 Ana"});
    }

    void aTakenNameNeedsConfirming() {
        mergeMembers(*lia_, leadOf(*lia_), enrol(*lia_, "boss"), leadOf(*lia_));
        enrol(*lia_, "cy");
        syncAll({lia_.get(), ana_.get()});
        const QString path = freshPath("new.crivo");
        const TeamAddress folder(folder_);
        SyncReport report;
        for (const char* name : {"lia", " LIA ", "ｌｉａ", "Boss", "ana"}) {
            QVERIFY_THROWS_EXCEPTION(NameTaken, joinTeam(folder, path, {name}, report));
            QCOMPARE(filesBeside(path), QStringList());
        }
        QVERIFY_THROWS_EXCEPTION(NameTaken, syncProject(*ana_, folder, {.owner = {"Lia"}}));
        VERIFY_HAS(runCrivo({"claim", ana_->path(), "lia"}).messages, "--same-person");
        QCOMPARE(Project(ana_->path()).owner().name, "Ana");
        QCOMPARE(joined(folder_, "Cy")->owner().name, "cy"); // Known to the lead, but without a copy.
        QCOMPARE(runCrivo({"join", folder_, path, "--annotator", "Lia", "--same-person"}).status, 0);
        QVERIFY(Project(path).owner().lead);
    }

    void namesakesWhoMetOfflineAreKeptApartOrReported() {
        const QString bundle = freshPath("study.crivo-bundle");
        syncWith(*lia_, bundle);
        const auto first = joined(bundle, "sam");
        const auto second = joined(bundle, "Sam");
        edit(*ana_, "ana", [](Member& ana) { ana.name = "SAM"; });
        syncAll({first.get(), second.get(), ana_.get()});
        VERIFY_HAS(syncWith(*lia_, folder_).problems.join(' '), "Two copies joined as");
        QCOMPARE(lia_->roster().require("sam").id, ana_->owner().id);
        QCOMPARE(lia_->roster().require("sam (2)").id, first->owner().id);
    }

    void aCopiedFileIsReadButNotWrittenUntilClaimed() {
        label(*ana_, "p1", 0);
        const QString original = closeAnas();
        const QString path = copyOf(original);
        QCOMPARE(runCrivo({"export", path, freshPath("out.csv")}).status, 0);
        VERIFY_HAS(runCrivo({"next", path, "--annotator", "ana"}).messages, "crivo claim");
        VERIFY_HAS(runCrivo({"sync", path, folder_}).messages, "crivo claim");
        QCOMPARE(runCrivo({"claim", path, "dee"}).status, 0);

        Project dee(path);
        QVERIFY(!rememberedAddress(dee));
        importLabels(dee, "dee", "p2,age\n");
        Project ana(original);
        QVERIFY(!ana.isUnclaimed() && rememberedAddress(ana));
        syncAll({&dee, &ana, lia_.get()});
        QVERIFY(labelsIn(*lia_).contains("p2 dee"));
    }

    void anUnsharedProjectAsksOnlyOnAnotherComputer() {
        const QString original = toyProject()->path();
        QVERIFY(!Project(copyOf(original)).isUnclaimed());
        const OtherComputer elsewhere;
        Project copy(copyOf(original));
        VERIFY_HAS(failureOf([&] { label(copy, "p1", 0); }), "Say who is using it");
        claimCopy(copy, {"ana"});
        label(copy, "p1", 0);
        QCOMPARE(labelsIn(copy), QStringList{"p1 ana"});
    }

    void aMovedFileKeepsItsOwnerAndItsPlace() {
        QString path = closeAnas();
        for (const bool toAnotherDisk : {false, true, true, false}) {
            const QString moved = toAnotherDisk ? copyOf(path) : freshPath("renamed.crivo");
            QVERIFY(toAnotherDisk ? QFile::remove(path) : QFile::rename(path, moved));
            path = moved;
            QCOMPARE(runCrivo({"sync", path}).status, 0);
            QVERIFY(Project(copyOf(path)).isUnclaimed());
        }
        const OtherComputer elsewhere;
        QVERIFY(!rememberedAddress(Project(path)));
    }

    void aRestoredFileKeepsThemToo() {
        const Backup backup = backUp(*ana_);
        const QString path = closeAnas();
        const QString restored = restore(path, backup);
        QVERIFY(QFile::remove(path) && QFile::copy(backup.path, path)); // The same by hand.
        for (const QString& file : {restored, path})
            QCOMPARE(runCrivo({"sync", file}).status, 0);
    }

    void aPlaceThatTheFirstReleaseRememberedIsKept() {
        const QString path = freshPath("old.crivo");
        overwrite(path, contentsOf(QT_TESTCASE_SOURCEDIR "/db/released/0.1.0/study.crivo"));
        {
            Project old(path);
            const std::string name = QFileInfo(path).canonicalFilePath().toStdString() + '\n' + projectId(old);
            QSettings("crivo", "crivo").setValue("sharing/" + QString::number(stableHash(name), 16), folder_);
            enrol(old, "newcomer");
        }
        QVERIFY(QFile::rename(path, path + "2"));
        QCOMPARE(rememberedAddress(Project(path + "2")).value().shown(), folder_);
    }

    void aMistypedPlaceStartsNoTeam() {
        const QString typo = freshPath("teem");
        for (Project* copy : {lia_.get(), ana_.get()}) {
            QVERIFY_THROWS_EXCEPTION(EmptyPlace, syncWith(*copy, typo));
            QCOMPARE(rememberedAddress(*copy).value().shown(), folder_);
        }
        stopSharing(*ana_);
        VERIFY_HAS(runCrivo({"sync", ana_->path(), typo}).messages, "--new-place");
        QVERIFY(!QFile::exists(typo));
        QCOMPARE(runCrivo({"sync", ana_->path(), typo, "--new-place"}).status, 0);
        VERIFY_HAS(syncWith(*lia_, typo).summary(), "no longer with");
    }

    void aProjectInsideItsSharedFolderIsRefused() {
        const QString link = freshPath("link");
        const QString path = folder_ + "/mine/ana.crivo";
        QVERIFY(QFile::link(folder_, link) && QDir(folder_).mkdir("mine") && QFile::rename(closeAnas(), path));
        Project inside(path);
        for (const QString& place : {folder_, link, QFileInfo(parcelsIn(folder_).front()).path()})
            VERIFY_HAS(failureOf([&] { syncWith(inside, place); }), "outside the shared folder");
    }

    void aJoinThatIsStoppedAnywhereLeavesNothingOrAWholeCopy() {
        importCsv(*lia_, ToyPosts{.count = 3000}.csv());
        syncWith(*lia_, folder_);
        const QString path = freshPath("cy.crivo");
        SyncReport report;
        {
            const FullDisk full;
            QVERIFY(failureOf([&] { joinTeam(TeamAddress(folder_), path, {"cy"}, report); }) != nothing);
        }
        int stops = 0;
        for (; !QFile::exists(path); ++stops) {
            QCOMPARE(filesBeside(path), QStringList());
            failureOf([&, calls = stops] {
                int left = calls;
                joinTeam(TeamAddress(folder_), path, {"cy"}, report, [&](double) {
                    if (left-- == 0)
                        throw Cancelled();
                });
            });
            QCOMPARE_LT(stops, 30);
        }
        QCOMPARE_GT(stops, 3);
        VERIFY_HAS(runCrivo({"join", folder_, path, "--annotator", "dee"}).messages, "already exists");
        QCOMPARE(runCrivo({"join", folder_, path, "--annotator", "cy"}).status, 0);
        QCOMPARE(db::countPosts(Project(path).file()), 3000);
        syncWith(*lia_, folder_);
        QVERIFY(lia_->roster().find("cy"));
    }

    void aKilledJoinIsSimplyRunAgain_data() {
        QTest::addColumn<bool>("warned");
        QTest::newRow("SIGTERM") << true;
        QTest::newRow("SIGKILL") << false;
    }
    void aKilledJoinIsSimplyRunAgain() {
        QFETCH(bool, warned);
        importCsv(*lia_, ToyPosts{.count = 30'000}.csv());
        syncWith(*lia_, folder_);
        const QString path = freshPath("cy.crivo");
        const QStringList arguments{"join", folder_, path, "--annotator", "cy"};
        QProcess join;
        join.start(crivoProgram(), arguments);
        while (filesBeside(path).size() < 3 && !join.waitForFinished(1)) {
        }
        warned ? join.terminate() : join.kill();
        join.waitForFinished(-1);
        QVERIFY(!warned || !filesBeside(path).contains(".cy.crivo.crivo-draft"));
        QCOMPARE(runCrivo(arguments).status, 0);
        QCOMPARE(filesBeside(path), QStringList{"cy.crivo"});
        QCOMPARE(db::countPosts(Project(path).file()), 30'000);
    }

    void editsOfOneMemberCombineFieldByField() {
        syncAll({lia_.get()});
        edit(*lia_, "ana", [](Member& ana) { ana.groups = {"old", "kept"}; });
        syncAll({lia_.get(), ana_.get()});
        const auto laptop = joined(folder_, "lia", true);
        edit(*ana_, "ana", [](Member& ana) { ana.name = "Ana Silva"; });
        edit(*lia_, "ana", [](Member& ana) { ana.lead = true; });
        edit(*lia_, "ana", [](Member& ana) { ana.groups = {"kept", "first"}; });
        QTest::qSleep(5);
        edit(*laptop, "ana", [](Member& ana) { ana.inGold = false; });
        edit(*laptop, "ana", [](Member& ana) { ana.groups.emplace_back("second"); });
        syncAll({lia_.get(), laptop.get(), ana_.get()});
        const Member expected{ana_->owner().id, "Ana Silva", true, {"kept", "first", "second"}, false, true};
        for (const Project* copy : {lia_.get(), laptop.get(), ana_.get()})
            QCOMPARE(copy->roster()[expected.id], expected);
    }

    void aChangeOfKindHidesNoAnswer() {
        importLabels(*ana_, "ana", "p1,age|faith\np2,age\n");
        Scheme draft = lia_->scheme();
        draft.dimensions[0].kind = Kind::Single;
        draft.dimensions[0].guideline = "New";
        reviseScheme(*lia_, leadOf(*lia_), draft);
        QCOMPARE(syncWith(*lia_, folder_).problems, QStringList());
        VERIFY_HAS(syncWith(*ana_, folder_).problems.join(' '), "after a lead has synced");
        VERIFY_HAS(syncWith(*lia_, folder_).problems.join(' '), "partly taken back");
        for (Project* copy : {ana_.get(), lia_.get()}) {
            QCOMPARE(syncWith(*copy, folder_).problems, QStringList());
            QCOMPARE(readGoldVotes(*copy).size(), 2U);
            QCOMPARE(copy->scheme().dimensions[0].guideline, "New");
        }
    }

    void aRemovedLabelComesBackForABlindAnswerToo() {
        importLabels(*ana_, "ana", "p1,x\n");
        importCsv(*ana_, "id,label\np1,age\n",
                  {.reading = {.columns = {.labels = {{"target", "ana", "label"}}}}, .assisted = true});
        Scheme draft = lia_->scheme();
        draft.dimensions[0].labels.pop_back();
        reviseScheme(*lia_, leadOf(*lia_), draft);
        syncAll({ana_.get(), lia_.get()});
        QCOMPARE(readGoldVotes(*lia_).at(0).votes[0].at(0).blind, Choice{2});
    }
};

QTEST_GUILESS_MAIN(CopiesTest)
#include "copies_test.moc"
