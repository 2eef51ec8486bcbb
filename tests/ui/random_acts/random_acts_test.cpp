#include "app/launch.h"
#include "random_run.h"
#include "window_driver.h"

using namespace crivo;
using namespace crivo::test;

namespace {

int setting(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// Runs the real program on a project, with the test's settings and with a WindowDriver at its window.
int runWindow(char* program, const QDir& home, char* project) {
    QDir(sandbox.path()).removeRecursively(); // A process that is killed cannot clear up.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.filePath(variable).toUtf8());
    qputenv("HOME", home.path().toUtf8());
    qputenv("HF_HUB_OFFLINE", "1"); // No button may reach the network.
    qputenv("HF_HUB_CACHE", home.filePath("hub").toUtf8());
    qAddPreRoutine([] { QTimer::singleShot(0, qApp, [] { new WindowDriver; }); });
    std::array arguments{program, project};
    return app::launch(arguments.size(), arguments.data());
}

} // namespace

/// CRIVO_TEST_ACTS sets the length of a run, CRIVO_TEST_SEEDS the number of runs, and CRIVO_TEST_FIRST_SEED where they
/// start. With CRIVO_TEST_COVERAGE=1, each run lists the controls and dialogs that it has used.
class RandomActsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QSettings("crivo", "crivo").setValue("care/warned", true); }

    void lostMiscreditedAndExtraLabelsAreFaults() {
        const auto project = toyProject();
        importLabels(*project, "ana", "p0,yes\np1,no\np2,no\n");
        AcknowledgedWork expected;
        const auto acknowledge = [&](const QString& person, const QString& post, const QString& label) {
            expected.begin(person, "answer", post, label);
            expected.acknowledge();
        };
        acknowledge("ana", "p0", "yes");
        acknowledge("lia", "p1", "no");
        acknowledge("ana", "p3", "no");
        QCOMPARE(expected.faultsIn(entriesOf(project->path())),
                 QStringList({"ana p1 label is “no” and should be “”", "ana p2 label is “no” and should be “”",
                              "ana p3 label is “” and should be “no”", "lia p1 label is “” and should be “no”"}));
    }

    void nothingAcknowledgedIsLost_data() {
        QTest::addColumn<int>("seed");
        const int first = setting("CRIVO_TEST_FIRST_SEED", 1);
        for (int seed = first; seed < first + setting("CRIVO_TEST_SEEDS", 1); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingAcknowledgedIsLost() {
        QFETCH(const int, seed);
        const int acts = setting("CRIVO_TEST_ACTS", 200);
        RandomRun run(seed);
        try {
            for (int act = 0; act < acts; ++act)
                run.act();
            run.finish();
        } catch (const std::exception& failure) {
            for (const QString& event : run.lastEvents())
                qInfo().noquote() << event;
            qInfo().noquote() << "All events and the project are in" << run.saveEvidence();
            QFAIL(failure.what());
        }

        QStringList counts;
        for (const auto& [what, count] : run.counts().asKeyValueRange())
            counts << QString("%1: %2").arg(what).arg(count);
        qInfo().noquote() << counts.join(", ");
        if (setting("CRIVO_TEST_COVERAGE", 0) != 0)
            for (const QString& used : run.coverage())
                qInfo().noquote() << used;
        // A window that saved nothing would pass every other check.
        QCOMPARE_GE(run.counts().value("acknowledged"), acts / 10);
    }
};

int main(int argc, char** argv) {
    if (argc == 4 && argv[1] == std::string_view("--window"))
        return runWindow(argv[0], QDir(argv[2]), argv[3]);
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("crivo");
    QCoreApplication::setApplicationName("crivo");
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); // Qt would end a long run after five minutes.
    RandomActsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "random_acts_test.moc"
