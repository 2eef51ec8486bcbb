#include "core/llm/chat_server.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/maintenance/text_places.h"
#include "core/workflows/sharing/copies.h"
#include "support/teams.h"
#include "traces.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const QByteArray word = "zebrafinch";

QJsonObject command(const QStringList& arguments) {
    const Outcome outcome = runCrivo(arguments);
    if (outcome.status != 0)
        qFatal("crivo %s: %s", qPrintable(arguments.join(' ')), qPrintable(outcome.messages));
    return QJsonDocument::fromJson(outcome.out).object();
}

/// Labels every post, and translates by adding a word.
QByteArray echoingModel(const ChatServer::Request& request) {
    const bool translates = request.message(0).contains("posts into");
    return ChatServer::says(translates ? QJsonObject{{"translation", request.post() + " abroad"}}
                                       : QJsonObject{{"hate", "yes"}});
}

} // namespace

/// Plants a word in one author's posts, uses every feature, erases the author, and searches every byte. The user's
/// folders, the projects and the team's folder are all in the sandbox.
class EveryPlaceTest : public QObject {
    Q_OBJECT

    QString path_ = freshPath("study.crivo");
    QString team_ = freshPath("team");
    QString ana_ = freshPath("ana.crivo");

    void importAndLabel() {
        QByteArray theirs = "id,text,author,parent,title,label\n";
        for (int post = 0; post < 8; ++post)
            theirs += QString("z%1,%2 vermin number %1 %2,Kim,,,yes\n").arg(post).arg(word).toUtf8();
        const QString file = freshFile("theirs.csv", theirs + "r,a reply,bo,z0," + word + ",no\n");
        command({"new", path_, "--scheme", "binary"});
        command({"borrow", path_, file, "--label", "hate=label", "--name", "removed"});
        command({"borrow", path_, "--name", "removed", "--remove"});
        command({"borrow", path_, file, "--label", "hate=label"});
        command({"import", path_, freshFile("undone.csv", "id,text,author\nu," + word + " undone,@kim\n")});
        command({"backup", path_});
        command({"imports", path_, "--undo", "1"});
        command({"import", path_, file, "--label", "hate=label", "--annotator", "bea"});

        Project project(path_);
        importCsv(project, ToyPosts{120}.csv());
        importLabels(project, "bea", ToyPosts{120}.labels(0, 60));
        label(project, "z1", 1, "it says " + word.toStdString());
        ruleOn(project, "z2", Choice{1});
        setExample(project, leadOf(project), requirePost(project, "z2"), true);
        QCOMPARE(searchPosts(project, word.toStdString())->size(), 8);
    }

    void useModels() {
        const ChatServer server(echoingModel);
        command({"language-model", "--address", server.address(), "--model", "toy"});
        command({"ask", path_, "label", "--labelled", "--send"});
        command({"ask", path_, "backtranslate", "--language", "Here", "--via", "There", "--send"});
        command({"ask", path_, "translate", "--corpus", "theirs", "--language", "Here", "--send"});
        command({"head-start", path_, "--on", "eda,backtranslate,machine"});
        command({"compare", path_, "--methods", "nb,nb+eda", "--folds", "2"});
        command({"train", path_, "--members", "filter,propagation,cnn", "--rounds", "0"});
        command({"phase", path_, "--size", "10", "--strategy", "random", "--annotators", "bea"});
    }

    void shareAndCopy() {
        command({"export", path_, freshPath("gold.csv")});
        command({"report", path_, freshPath("report.html")});
        command({"sync", path_, freshPath("post.crivo-bundle")});
        command({"sync", path_, team_});
        command({"join", team_, ana_, "--annotator", "ana"});
        command({"backup", ana_});
        for (const bool kept : {true, false}) {
            const QString borrower = freshPath("borrower.crivo");
            command({"new", borrower, "--scheme", "binary"});
            command({"borrow", borrower, path_});
            if (!kept)
                QFileInfo(borrower).dir().removeRecursively();
        }
        command({"backup", path_});
    }

    /// What kills, renames and Crivo 0.1.0 leave behind.
    void leaveLitter() {
        overwrite(path_ + ".backups/half.crivo.abcdef.part", word);
        overwrite(path_ + ".backups/old.stale-log", word);
        overwrite(QFileInfo(ana_).dir().filePath(".ben.crivo.crivo-draft"), word);
        overwrite(parcelsIn(team_).front() + ".abcdef", word);
        const QDir oldCache(qEnvironmentVariable("XDG_CACHE_HOME") + "/crivo/projects/1f2e3d4c5b6a7988");
        oldCache.mkpath(".");
        overwrite(oldCache.filePath("replies"), word.toBase64());
        const QString moved = freshPath("renamed.crivo");
        QVERIFY(QFile::rename(std::exchange(path_, moved), moved));
    }

private slots:
    void aPlantedWordIsGoneOrNamed() {
        importAndLabel();
        useModels();
        shareAndCopy();
        leaveLitter();

        // A new row of the table fails here until this test has planted the word in it.
        QStringList unlisted = filesWith(word);
        for (const TextPlace& place : textPlaces()) {
            const QStringList paths = place.find(Project(path_));
            QStringList holding;
            for (const QString& path : paths)
                holding += filesWith(word, path);
            const bool holdsNoWords = place.name == "embeddings" || place.name == "other-borrowers";
            QVERIFY2(holdsNoWords ? !paths.isEmpty() : !holding.isEmpty(), std::string(place.name).c_str());
            unlisted.removeIf([&](const QString& file) { return holding.contains(file); });
        }
        // A borrower's backups and caches are rows of its own table.
        unlisted.removeIf([](const QString& file) { return file.contains("borrower.crivo"); });
        QCOMPARE(unlisted, QStringList());

        const QJsonObject report = command({"erase", path_, "--author", "KIM", "--yes", "--json"});
        QCOMPARE(report["posts"], 8);
        QStringList named;
        for (const QJsonValue kind : report["out_of_reach"].toArray())
            named += kind["places"].toVariant().toStringList();
        for (const QString& file : filesWith(word))
            QVERIFY2(named.contains(file) || (file.startsWith(team_) && named.contains(team_)), qPrintable(file));

        command({"sync", path_, team_});
        command({"sync", ana_});
        QStringList left;
        for (const QString& file : filesWith(word))
            left << QFileInfo(file).fileName();
        left.sort();
        QCOMPARE(left, (QStringList{"gold.csv", "theirs.csv", "undone.csv"}));
        QCOMPARE(command({"status", ana_, "--json"})["posts"], 121);
    }
};

QTEST_GUILESS_MAIN(EveryPlaceTest)
#include "every_place_test.moc"
