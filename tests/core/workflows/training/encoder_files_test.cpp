#include "core/workflows/training/encoder_files.h"

#include "core/hub/scripted_hub.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString reference(const QString& name) {
    return QFINDTESTDATA("../../ml/torch/references/" + name);
}

} // namespace

class EncoderFilesTest : public QObject {
    Q_OBJECT

private slots:
    void fetchesEveryFileThatChangesTheEmbeddings() {
        ScriptedHub server;
        server.takeOver();
        server.serveFolder(reference("prompt_left_out"));
        const EncoderChoice choice = fetchEncoder("acme/tiny");
        QCOMPARE(choice.width, 6);
        QCOMPARE(choice.fingerprint, fetchEncoder(reference("prompt_left_out")).fingerprint);

        // AutoModel leaves no more than this.
        const QDir snapshot(*hub::locate("acme/tiny", server.settings()));
        for (const QString& name : snapshot.entryList(QDir::Files))
            if (name != "config.json" && name != "model.safetensors" && !name.startsWith("tokenizer"))
                QVERIFY(QFile::remove(snapshot.filePath(name)));
        qputenv("HF_HUB_OFFLINE", "1");
        VERIFY_HAS(failureOf([] { fetchEncoder("acme/tiny"); }), "some of its files are missing");
        qunsetenv("HF_HUB_OFFLINE");
        QVERIFY(fetchEncoder("acme/tiny") == choice);
    }

    void aTeamMateFindsAPullRequestInTheSameCache() {
        ScriptedHub server;
        server.takeOver();
        server.serveFolder(reference("mpnet"));
        const auto project = newProject();
        chooseEncoder(*project, leadOf(*project), fetchEncoder("acme/tiny@refs/pr/1"));
        QSettings("crivo", "crivo").remove("encoders");
        server.hubRequests.clear();
        QCOMPARE(QDir(localEncoder(*project).value()).dirName(), pullRequestCommit);
        QCOMPARE(downloadSize("acme/tiny@refs/pr/1"), 0);
        QVERIFY(server.hubRequests.isEmpty());
    }

    void refusesBySettingsBeforeAskingForTheWeights() {
        ScriptedHub server;
        server.takeOver();
        server.serveFolder(reference("bert"));
        server.files["tokenizer_config.json"] = R"({"tokenizer_class": "BertJapaneseTokenizer"})";
        VERIFY_HAS(failureOf([] { fetchEncoder("acme/tiny"); }), "BertJapaneseTokenizer");
        QVERIFY(server.storageRequests.isEmpty());
    }

    void refusesWeightsOfAnotherLayoutByTheirHeader() {
        ScriptedHub server;
        server.takeOver();
        server.serveFolder(reference("bert"));
        server.files["model.safetensors"] = server.stored.replace("bert.encoder", "bert.decoder");
        server.bytesPerConnection = 1000;
        server.bytesLeft = server.stored.size() / 2;
        VERIFY_HAS(failureOf([] { fetchEncoder("acme/tiny"); }),
                   "acme/tiny/model.safetensors cannot be used: it has no");
        QVERIFY(server.bytesLeft > 0);
        QVERIFY(!hub::locate("acme/tiny", server.settings()));
    }
};

QTEST_GUILESS_MAIN(EncoderFilesTest)
#include "encoder_files_test.moc"
