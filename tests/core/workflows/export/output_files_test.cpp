#include "core/project/votes.h"
#include "core/workflows/estimates/machine_labels.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/import_undo.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

class OutputFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anImportedFileIsKnownWhateverHappensToIt() {
        const auto project = newProject();
        const QString source = freshFile("posts.csv", ToyPosts{3}.csv());
        importFiles(*project, leadOf(*project), {source}, {});
        const QString renamed = freshFile("renamed.csv", contentsOf(source));
        const QString link = freshPath("link.csv");
        QVERIFY(QFile::link(source, link));
        overwrite(source, "id,text\nedited,since\n");
        undoImport(*project, leadOf(*project), pastImports(*project).front(), LaterWork::Refuse);
        for (const QString& path : {source, renamed, link}) {
            const QByteArray before = contentsOf(path);
            QVERIFY_THROWS_EXCEPTION(WouldReplaceImport, exportTo(*project, path, "posts"));
            QCOMPARE(contentsOf(path), before);
        }
        exportTo(*project, freshFile("posts.csv", "another file of that name"), "posts");
        exportTo(*project, source, "posts", {.replaceImported = true});
        QVERIFY(!contentsOf(source).contains("edited"));
    }

    void noCommandReplacesAnImportedFileUnasked() {
        const auto project = toyProject({40}, 20);
        const QByteArray rows = "id,text\nq,one more post\n";
        const QString source = freshFile("more.csv", rows);
        importFiles(*project, leadOf(*project), {source}, {});
        const QString other = freshFile("other.csv", ToyPosts{3}.csv());
        QCOMPARE(runCrivo({"lexicon", project->path(), "--name", "words", "--add", "vermin"}).status, 0);
        for (const QStringList& command : {QStringList{"export", project->path(), source},
                                           {"predict", project->path(), other, "-o", source},
                                           {"lexicon", project->path(), "--name", "words", "--export", source}}) {
            overwrite(source, rows);
            VERIFY_HAS(runCrivo(command).messages, "add --replace");
            QCOMPARE(contentsOf(source), rows);
            QCOMPARE(runCrivo(command + QStringList{"--replace"}).status, 0);
            QCOMPARE_NE(contentsOf(source), rows);
        }
    }

    void noProjectIsEverReplaced() {
        const auto project = toyProject({3}, 3);
        const auto other = newProject();
        for (const QString& file : {project->path(), project->path() + "-wal", backUp(*project).path, other->path()}) {
            const QString link = freshPath("gold.csv");
            QVERIFY(QFile::link(file, link));
            VERIFY_HAS(failureOf([&] { exportTo(*project, link, "gold", {.replaceImported = true}); }),
                       "would replace a project");
        }
    }

    void aNewSplitLeavesNoFileOfAnOlderOne() {
        const auto project = toyProject({60}, 60);
        const QString path = freshPath("corpus.csv");
        const QDir folder = QFileInfo(path).dir();
        const ExportOptions twoParts{.splits = SplitOptions{{80, 0, 20}}};
        exportTo(*project, path, "gold", {.splits = SplitOptions()});
        exportTo(*project, path, "gold", twoParts);
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"corpus-test.csv", "corpus-train.csv"}));

        const QString source = folder.filePath("corpus-validation.csv");
        overwrite(source, "id,text\nq,one more post\n");
        importFiles(*project, leadOf(*project), {source}, {});
        QVERIFY_THROWS_EXCEPTION(WouldReplaceImport, exportTo(*project, path, "gold", twoParts));
        QVERIFY(QFile::exists(source));
    }

    void machineLabelsGoToJustTheirPosts() {
        const auto project = newProject();
        QByteArray table = "id,text\n";
        for (int post = 0; post < 1000; ++post)
            table += QByteArray::number(post) + ',' + QByteArray(1 + post * 7 % 11, 'x') + '\n';
        importCsv(*project, table);
        std::vector<PostKey> even;
        for (int post = 0; post < 1000; post += 2)
            even.push_back(db::findPost(project->file(), std::to_string(post)).value());
        const Dimension& hate = project->scheme().dimensions[0];
        storeMachineLabels(*project, leadOf(*project), {.dimension = hate.id, .answers = {{labelsOf(hate, {0}), 500}}},
                           {even});
        QCOMPARE(exportTo(*project, freshPath("out.csv"), "gold", {.withModelLabels = true}).modelLabels, 500);
    }
};

QTEST_GUILESS_MAIN(OutputFilesTest)
#include "output_files_test.moc"
