#include "support/released.h"

#include "core/workflows/active_learning/deep_predictions.h"
#include "core/workflows/estimates/audit_record.h"
#include "core/workflows/estimates/machine_labels.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/phases/phase.h"
#include "core/workflows/sharing/copies.h"
#include "core/workflows/sharing/postgres_server.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString stored(const QString& name) {
    return QT_TESTCASE_SOURCEDIR "/db/released/0.1.0/" + name;
}

QString copyOf(const QString& name) {
    const QString path = freshPath(name);
    std::filesystem::copy(stored(name).toStdString(), path.toStdString(), std::filesystem::copy_options::recursive);
    return path;
}

void checkExports(Project& project) {
    for (const std::string kind : {"gold", "annotations", "posts"})
        QCOMPARE(exportedAsReleased(project, kind), contentsOf(stored((kind + ".csv").c_str())).replace("\r\n", "\n"));
    const QString path = freshPath("out.csv");
    QCOMPARE(exportTo(project, path, "gold", {.withModelLabels = true}).modelLabels, 853);
    QCOMPARE(readCertificates(project).at(0).labelled(), 853);
    QCOMPARE(contentsOf(path), contentsOf(stored("gold-with-model-labels.csv")));
}

void checkDeepModel(const Project& project) {
    QCOMPARE(deepModels(project).size(), 1U);
    const auto reading = DeepPredictions::load(project, deepModelInUse(project));
    QVERIFY(reading);
    QCOMPARE(reading->model().members, (std::vector<std::string>{"filter", "propagation", "cnn"}));
    const Dimension& hate = project.scheme().dimensions[0];
    const auto confusion = reading->confusion(hate);
    QCOMPARE(confusion[0][0].size() + confusion[1][1].size(), 72U);
    QCOMPARE(confusion[0][1].size() + confusion[1][0].size(), 10U);
    const auto votes = reading->votesOn(db::findPost(project.file(), "58").value(), hate); // "vile rotten …"
    QCOMPARE(votes.size(), 3U);
    QCOMPARE(votes[0].label, 1);
    QCOMPARE_GT(votes[0].probability, 0.9F);
}

/// The machine labels were the choices of the model that the last random draw froze.
void checkFrozenModel(const Project& project) {
    const auto posts = readCorpus(project);
    const AuditRecord record = readAudit(project, *posts);
    const auto frozen = record.predict(project, *posts, record.models.size() - 1, project.scheme().dimensions[0]);
    QVERIFY(frozen);
    const MachineLabels given(project);
    int same = 0;
    for (std::size_t position = 0; position < posts->keys.size(); ++position) {
        const Post post = db::readPost(project.file(), posts->keys[position]).value();
        same += given.of(post.id, post.text, 0) == frozen->choice(position);
    }
    QCOMPARE(same, 853);
}

void checkWhole(Project& project) {
    checkExports(project);
    checkDeepModel(project);
    checkFrozenModel(project);
    const std::vector<Phase> phases = readPhases(project);
    QCOMPARE(phases.size(), 2U);
    QCOMPARE(phases[0].plan.overlap, 0.5);
    QCOMPARE(phases[1].plan.strategy, "uncertain");
    QVERIFY(phases[1].closed);
    QCOMPARE(phaseOfPosts(project).size(), 120U);
    QCOMPARE(borrowedPosts(project, "other").size(), 60U);
}

/// A member joins, finds everything, and can send new work to a project that the release saved.
void checkTeam(const QString& members, const QString& leads) {
    const auto ana = joined(members, "ana", true);
    checkWhole(*ana);
    label(*ana, "1499", 1);
    QCOMPARE(syncWith(*ana, members).problems, QStringList());
    Project lia(copyOf("study.crivo"));
    QCOMPARE(syncWith(lia, leads).problems, QStringList());
    QVERIFY(labelsIn(lia).contains("1499 ana"));
    QCOMPARE(stateOf(lia), stateOf(*ana));
}

} // namespace

/// What a release stored must open whole in every later one.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectOpensWhole() {
        Project project(copyOf("study.crivo"));
        checkWhole(project);
    }

    void theTeamFolderStillWorks() {
        const QString folder = copyOf("team");
        checkTeam(folder, folder);
    }

    void theBundleStillWorks() {
        const QString bundle = copyOf("study.crivo-bundle");
        checkTeam(bundle, bundle);
    }

    void theServerStillWorks() {
        const PostgresServer server;
        db::Postgres admin = server.connect("admin", "postgres");
        admin.script("CREATE DATABASE study");
        for (const QString role : {"lia", "ana", "ben"})
            admin.script(QString("CREATE ROLE %1 LOGIN PASSWORD '%2'")
                             .arg(role, PostgresServer::passwordOf(role))
                             .toStdString());
        QCOMPARE(QProcess::execute("pg_restore", {"-d", server.url("admin", "study"), stored("study.pgdump")}), 0);
        checkTeam(server.url("ana", "study"), server.url("lia", "study"));
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
