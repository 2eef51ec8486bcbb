#include <QRegularExpression>

#include "support/sandbox.h"

using namespace crivo::test;

namespace {

QString generated(const QString& kind) {
    return runCrivo({"--generate", kind}).out;
}

QStringList matches(const QString& pattern, const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// What bash offers for the last word of a line.
QStringList offered(const QString& line) {
    static const QString script = freshFile("crivo.bash", generated("bash").toUtf8());
    const QString press = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _crivo; echo "${COMPREPLY[@]}")";
    QProcess bash;
    bash.start("bash", QStringList{"-c", press, script} + line.split(' '));
    bash.waitForFinished(-1);
    return QString(bash.readAllStandardOutput() + bash.readAllStandardError())
        .simplified()
        .split(' ', Qt::SkipEmptyParts);
}

} // namespace

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandAndOptionOfTheHelpIsCovered() {
        const QStringList commands = matches("^  ([a-z][a-z-]*) ", runCrivo({"--help"}).out);
        QCOMPARE_GE(commands.size(), 30);
        QCOMPARE(offered("crivo "), commands);

        const QString man = generated("man").replace("\\-", "-");
        const QString zsh = generated("zsh");
        const QString fish = generated("fish");
        for (const QString& command : commands) {
            const QString inMan = man.section(".SS " + command + '\n', 1).section("\n.S", 0, 0);
            const QString inZsh = zsh.section("rest:" + command + ')', 1).section(";;", 0, 0);
            const QString inFish = matches("from " + command + "'(.*)", fish).join(' ');
            const QStringList inBash = offered("crivo " + command + " --");
            const QStringList options = matches("^ {2,10}(?:-\\w, +)?--([a-z-]+)", runCrivo({command, "--help"}).out);
            QVERIFY(options.contains("help"));
            VERIFY_HAS(inMan, "crivo " + command.toUtf8());
            for (const QString& option : options) {
                QVERIFY2(option == "help" || inMan.contains(QRegularExpression("--" + option + R"([,\\])")),
                         qPrintable(option));
                QVERIFY2(inZsh.contains("--" + option + '['), qPrintable(option));
                QVERIFY2(inFish.contains("-l " + option + ' '), qPrintable(option));
                QVERIFY2(inBash.contains("--" + option), qPrintable(option));
            }
        }
    }

    void bashCompletesChoicesAndLeavesFilesToTheShell() {
        QCOMPARE(offered("crivo agr"), QStringList{"agreement"});
        QCOMPARE(offered("crivo --ver"), QStringList{"--version"});
        QCOMPARE(offered("crivo next study.crivo --goal f"), QStringList{"find"});
        QCOMPARE(offered("crivo next stu"), QStringList());
    }

    void anUnknownKindIsAMistakeInTheOptions() {
        const Outcome outcome = runCrivo({"--generate", "csh"});
        QCOMPARE(outcome.status, 2);
        VERIFY_HAS(outcome.messages, "bash");
    }
};

QTEST_GUILESS_MAIN(UsageTest)
#include "usage_test.moc"
