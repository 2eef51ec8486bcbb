#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/language/language.h"
#include "support/disks.h"
#include "support/projects.h"
#include "support/released.h"

using namespace crivo::test;

namespace {

QString sourceFolder() {
    return QT_TESTCASE_SOURCEDIR "/..";
}

QByteArray run(const QStringList& arguments) {
    const Outcome outcome = runCrivo(arguments);
    if (outcome.status != 0)
        throw std::runtime_error(outcome.messages.toStdString());
    return outcome.out;
}

QJsonObject report(const QStringList& arguments) {
    return QJsonDocument::fromJson(run(arguments + QStringList{"--json"})).object();
}

QString refusal(const QStringList& arguments) {
    return failureOf([&] { run(arguments); });
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            qunsetenv(variable);
    }

    void fromAFileToGold() {
        const ToyPosts posts;
        const QString project = freshPath("a study.crivo");
        const QString file = freshFile("posts.csv", posts.csv());
        run({"new", project, "--scheme", "binary"});
        QCOMPARE(report({"import", project, file})["posts_added"], 200);
        for (const char* name : {"ana", "ben"})
            run({"import", project, freshFile("labels.csv", "id,label\n" + posts.labels(0, 80)), "--label",
                 "hate=label", "--annotator", name, "--random-sample"});
        QCOMPARE(report({"status", project})["labelled"], 80);
        QCOMPARE(report({"agreement", project})["dimensions"].toArray()[0].toObject()["alpha"], 1.);

        const QJsonArray served =
            report({"next", project, "--annotator", "ana", "--count", "10", "--goal", "find", "--seed", "1"})["posts"]
                .toArray();
        QCOMPARE(served.size(), 10);
        for (const QJsonValue post : served)
            QVERIFY(post["blind"].toBool() || (posts.isTarget(post["id"].toString().toStdString()) &&
                                               post["suggestion"]["hate"]["label"] == "yes"));

        const QString out = freshPath("out.csv");
        run({"predict", project, file, "-o", out});
        QCOMPARE(contentsOf(out).count(",yes,"), 50);
        QCOMPARE(report({"export", project, out})["rows"], 80);
        QCOMPARE(contentsOf(out).count(",yes,unanimous"), 20);
    }

    /// What a release stored must open whole in every later one.
    void projectsOfEveryReleasedFormatOpenWhole() {
        const QFileInfoList kept = QDir(sourceFolder() + "/tests/db/released").entryInfoList({"*.crivo"});
        QVERIFY(!kept.isEmpty());
        for (const QFileInfo& file : kept) {
            crivo::Project project(freshFile("old.crivo", contentsOf(file.filePath())));
            for (const char* kind : {"gold", "annotations", "posts"})
                QCOMPARE(exportedAsReleased(project, kind),
                         contentsOf(file.dir().filePath(file.baseName() + '-' + kind + ".csv")).replace("\r\n", "\n"));
        }
    }

    void aBuiltInSchemeCanBeMadeInEveryLanguage() {
        for (const QString& language : crivo::languages()) {
            for (const std::string& name : crivo::builtInSchemes()) {
                const QString path = freshPath("study.crivo");
                run({"new", path, "--scheme", QString::fromStdString(name), "--language", language});
                const crivo::Scheme english = crivo::loadScheme(QString::fromStdString(name));
                const crivo::Scheme made = crivo::Project(path).scheme();
                QCOMPARE(made.dimensions[0].guideline == english.dimensions[0].guideline, language == "en");
                QCOMPARE(made.dimensions[0].target(), english.dimensions[0].target());
                QVERIFY(name != "binary" || (made.dimensions[0].find("0") == 0 && made.dimensions[0].find("yes") == 1));
            }
        }
    }

    void messagesFollowTheSystemsLanguageAndDataDoesNot() {
        const auto project = toyProject({}, 80);
        importLabels(*project, "ben", ToyPosts().labels(0, 40) + "p40,no\n");
        const auto data = [&] {
            QByteArray all = run({"status", project->path(), "--json"}) + run({"agreement", project->path(), "--json"});
            const QString out = freshPath("out.csv");
            for (const char* kind : {"gold", "annotations", "posts"}) {
                run({"export", project->path(), out, "--what", kind});
                all += contentsOf(out);
            }
            run({"predict", project->path(), out, "-o", out + ".csv"});
            return all + contentsOf(out + ".csv");
        };
        const QByteArray english = data();
        const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
        for (const char* locale : {"de_AT.UTF-8", "pt_PT.UTF-8", "bn_BD.UTF-8"}) {
            qputenv("LC_ALL", locale);
            QCOMPARE(data(), english);
            QVERIFY(!refusal({"new", project->path()}).contains("already exists"));
        }
        qputenv("LC_ALL", "fi_FI.UTF-8");
        VERIFY_HAS(refusal({"new", project->path()}), "already exists");
    }

    void withNoDisplayTheDemoRunsThroughToGold() {
        VERIFY_HAS(run({"demo"}), "model-labelled");
        QCOMPARE_GT(contentsOf(qEnvironmentVariable("XDG_DATA_HOME") + "/crivo/demo-gold.csv").count('\n'), 100);
        VERIFY_HAS(refusal({}), "no display");
    }

    void everyCommandHasHelp() {
        static const QRegularExpression entry(R"(^  ([a-z-]+)  +[A-Z])", QRegularExpression::MultilineOption);
        int commands = 0;
        for (const QString help = run({"--help"}); const auto& match : entry.globalMatch(help)) {
            VERIFY_HAS(run({match.captured(1), "--help"}), "OPTIONS");
            ++commands;
        }
        QCOMPARE_GE(commands, 17);
    }

    void mistakesGetOneMessage() {
        const QString project = toyProject({3})->path();
        VERIFY_HAS(refusal({"new", project}), "already exists");
        VERIFY_HAS(refusal({"status", freshPath("none.crivo")}), "There is no project");
        VERIFY_HAS(refusal({"import", project, freshPath("none.csv")}), "none.csv");
        VERIFY_HAS(refusal({"predict", project, freshFile("p.csv", "text\nhello\n"), "-o", freshPath("o.csv")}),
                   "no model yet");
        VERIFY_HAS(refusal({"settings", project, "--audit-share", "2"}), "between 0 and 1");
    }

    void aRefusalNamesTheOptionThatFixesIt() {
        const QString project = newProject()->path();
        const auto importing = [&](const QByteArray& table, const QStringList& options = {}) {
            return refusal(QStringList{"import", project, freshFile("table.csv", table)} + options);
        };
        VERIFY_HAS(importing("id,text\n1,p\xE3o\n"), "--encoding");
        VERIFY_HAS(importing("pt,en\num dia bom,a good day\n"), "--text");
        VERIFY_HAS(importing("id,text,date\n1,a,01/02/2026\n"), "--date-order day-first|month-first");
        VERIFY_HAS(importing("id,text\n1,a\n", {"--author", "who"}), "--author");
        VERIFY_HAS(importing("id,text\n1,a\n1,b\n"), "--id COL");
        VERIFY_HAS(importing("id,text,label\n1,a,maybe\n", {"--label", "hate=label"}), "--map");
        run({"import", project, freshFile("first.csv", "id,text\n1,a\n")});
        VERIFY_HAS(importing("id,text\n1,b\n"), "--id-prefix");
    }

    void anExportKeepsTheFileOfALexiconOrThesaurus() {
        const QString project = toyProject({}, 8)->path();
        const QString lexicon = freshFile("slurs.csv", "term\nvermin\n");
        const QString thesaurus = freshFile("synonyms.csv", "vermin,pest\nfilth,dirt\n");
        run({"lexicon", project, "--import", lexicon});
        run({"head-start", project, "--thesaurus", thesaurus});
        for (const QString& source : {lexicon, thesaurus}) {
            const QByteArray before = contentsOf(source);
            VERIFY_HAS(refusal({"export", project, source}), "--replace");
            QCOMPARE(contentsOf(source), before);
        }
    }

    void aPostCannotSteerTheTerminal() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,red \x1b[31m text\n");
        const QByteArray out = run({"next", project->path(), "--annotator", "ana"});
        QVERIFY(out.contains("red") && !out.contains('\x1b'));
    }

    void theSchemeCanBeEditedAsAFile() {
        const QString project = toyProject({}, 8)->path();
        run({"scheme", project, "--set",
             freshFile("scheme.json", run({"scheme", project}).replace(R"("yes")", R"("hateful")"))});
        crivo::Project changed(project);
        QCOMPARE(exported(changed).count(",hateful,single"), 2);
    }

    void importsAreUndoneAndPostsErased() {
        const QString project = toyProject({}, 8)->path();
        VERIFY_HAS(refusal({"imports", project, "--undo", "1"}), "--discard-labels");
        QCOMPARE(report({"imports", project, "--undo", "2"})["imports"].toArray().size(), 1);
        VERIFY_HAS(refusal({"erase", project, "--post", "p1", "p2"}), "Add --yes");
        QCOMPARE(report({"status", project})["posts"], 200);
        run({"erase", project, "--post", "p1", "p2", "--yes"});
        QCOMPARE(report({"status", project})["posts"], 198);
    }

    void aDamagedProjectNamesItsBackup() {
        const QString project = toyProject({}, 8)->path();
        run({"status", project});
        QCOMPARE(report({"backup", project, "--list"})["backups"].toArray().size(), 1);
        damagePageWith(project, "SQLite format");
        VERIFY_HAS(refusal({"status", project}), "crivo restore");
        QCOMPARE(report({"status", run({"restore", project}).trimmed()})["labelled"], 8);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
