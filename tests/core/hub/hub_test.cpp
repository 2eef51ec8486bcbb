#include <QElapsedTimer>

#include "core/hub/scripted_hub.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const QByteArray listing = "/api/models/acme/tiny/revision/main";

/// Leaves the model with pickled weights, and with a pull request that converts them on top of `parent`.
void pickle(ScriptedHub& server, const QByteArray& author, const QByteArray& parent) {
    server.pullRequestFiles["model.safetensors"] = server.files.take("model.safetensors");
    const auto say = [&](const QByteArray& path, const QByteArray& json) {
        server.answers["/api/models/acme/tiny/" + path] = {ScriptedHub::answer("200 OK", "", json)};
    };
    say("discussions?type=pull_request&status=open&p=0",
        R"({"count": 2, "start": 0, "discussions": [{"num": 2, "title": "Fix a typo"}]})");
    say("discussions?type=pull_request&status=open&p=1",
        R"({"count": 2, "start": 1, "discussions": [{"num": 1, "title": "Adding `safetensors` variant of this model",
            "status": "open", "isPullRequest": true, "author": {"name": ")" +
            author + R"("}}]})");
    say("commits/refs%2Fpr%2F1", R"([{"id": ")" + pullRequestCommit + R"("}, {"id": ")" + parent + R"("}])");
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "missing";
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private slots:
    void statesTheSizeWithoutFetchingOrWriting() {
        ScriptedHub server;
        QCOMPARE(hub::plan("acme/tiny", server.settings()).missingBytes(), weights.size() + 2 + 3 + 4);
        QCOMPARE(server.hubRequests.join().count("GET "), 1);
        QVERIFY(server.storageRequests.isEmpty());
        QVERIFY(std::filesystem::is_empty(server.settings().cache));
    }

    void downloadsWhatIsNeededIntoTheUsualLayout() {
        ScriptedHub server;
        QVERIFY(!hub::locate("acme/tiny", server.settings()));
        std::vector<double> shares;
        const QString folder = server.download([&](double share) { shares.push_back(share); });
        QVERIFY(folder.endsWith("/models--acme--tiny/snapshots/" + commit));
        QCOMPARE(contentOf(folder + "/model.safetensors"), weights);
        QCOMPARE(contentOf(folder + "/1_Pooling/config.json"), "{  }");
        QCOMPARE(contentOf(folder + "/../../refs/main"), commit);
        QCOMPARE(contentOf(folder + "/pytorch_model.bin"), "missing");
        QCOMPARE(contentOf(folder + "/../1_Out/config.json"), "missing");
        QVERIFY(std::ranges::is_sorted(shares) && shares.back() == 1);
        QCOMPARE(QDir(*hub::locate("acme/tiny", server.settings())).path(), folder);
        QCOMPARE(hub::plan("acme/tiny", server.settings()).missingBytes(), 0);
    }

    void sendsTheTokenToTheHubAlone() {
        ScriptedHub server;
        server.download();
        QCOMPARE(server.hubRequests.join().count("Bearer secret"), server.hubRequests.size());
        QVERIFY(!server.storageRequests.join().contains("secret"));
    }

    void resumesAFailedDownload_data() {
        QTest::addColumn<bool>("honoursRanges");
        QTest::newRow("from the same byte") << true;
        QTest::newRow("from the start if the server ignores ranges") << false;
    }

    void resumesAFailedDownload() {
        QFETCH(bool, honoursRanges);
        ScriptedHub server;
        server.bytesLeft = 100'000;
        QVERIFY_THROWS_EXCEPTION(Error, server.download());
        QVERIFY(!hub::locate("acme/tiny", server.settings()));
        QCOMPARE(hub::plan("acme/tiny", server.settings()).missingBytes(), weights.size() - 100'000);
        server.bytesLeft = weights.size();
        server.honoursRanges = honoursRanges;
        QCOMPARE(contentOf(server.download() + "/model.safetensors"), weights);
        QCOMPARE(server.bytesLeft, honoursRanges ? 100'000 : 0);
    }

    void outlastsAConnectionThatKeepsBreaking() {
        ScriptedHub server;
        server.bytesPerConnection = 70'000;
        QCOMPARE(contentOf(server.download() + "/model.safetensors"), weights);
    }

    void discardsAFileWithTheWrongChecksum() {
        ScriptedHub server;
        server.stored[5] = 'x';
        QVERIFY_THROWS_EXCEPTION(Error, server.download());
        QCOMPARE(hub::plan("acme/tiny", server.settings()).missingBytes(), weights.size());
    }

    void fetchesAgainWhatWasDamagedInTheCache() {
        ScriptedHub server;
        QVERIFY(QFile::resize(server.download() + "/model.safetensors", 10));
        hub::dropDamaged(hub::plan("acme/tiny", server.settings()), server.settings());
        QCOMPARE(hub::plan("acme/tiny", server.settings()).missingBytes(), weights.size());
        QCOMPARE(contentOf(server.download() + "/model.safetensors"), weights);
    }

    void canBeCancelled() {
        ScriptedHub server;
        const auto cancel = [](double share) {
            if (share > 0.01)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, server.download(cancel));
        QVERIFY(!hub::locate("acme/tiny", server.settings()));
        QCOMPARE(contentOf(server.download() + "/model.safetensors"), weights);
    }

    void refusesWhatCannotBeAnEncoder() {
        ScriptedHub server;
        hub::Settings offline = server.settings();
        offline.offline = true;
        QVERIFY_THROWS_EXCEPTION(Error, hub::plan("acme/tiny", offline));
        QVERIFY_THROWS_EXCEPTION(Error, hub::plan("../no such/folder", server.settings()));
        QVERIFY(server.hubRequests.isEmpty());
        QVERIFY_THROWS_EXCEPTION(Error, hub::plan("acme/other", server.settings()));
        server.files.remove("model.safetensors");
        QVERIFY_THROWS_EXCEPTION(Error, hub::plan("acme/tiny", server.settings()));
    }

    void waitsAsLongAsABusyHubAsks() {
        ScriptedHub server;
        server.answers[listing] = {ScriptedHub::answer("429 Busy", "Retry-After: 1\r\n")};
        server.answers["/acme/tiny/resolve/" + commit + "/config.json"] = {
            ScriptedHub::answer("429 Busy", "RateLimit: \"resolvers\";r=0;t=1\r\n"),
            ScriptedHub::answer("503 Down", "")};
        QElapsedTimer waited;
        waited.start();
        QCOMPARE(contentOf(server.download() + "/model.safetensors"), weights);
        QCOMPARE_GE(waited.elapsed(), 2000);

        server.answers["/api/models/acme/tiny/revision/" + commit] = {
            ScriptedHub::answer("429 Busy", "Retry-After: 86400\r\n"),
            ScriptedHub::answer("429 Busy", "Retry-After: 500\r\n")};
        VERIFY_HAS(failureOf([&] { server.download(); }), "is busy");
        const auto cancel = [&, beats = 0](double) mutable {
            if (++beats > 10)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, hub::plan("acme/tiny", server.settings(), cancel));
    }

    void saysThatAModelIsGated() {
        ScriptedHub server;
        server.answers["/acme/tiny/resolve/" + commit + "/config.json"] = {
            ScriptedHub::answer("403 Forbidden", "X-Error-Code: GatedRepo\r\n")};
        VERIFY_HAS(failureOf([&] { server.download(); }), "Accept its terms");
    }

    void completesWhatAnotherClientHasLeft() {
        ScriptedHub server;
        server.files["modules.json"] = R"([{"path": "1_Pooling", "type": "Pooling"}])";
        server.files["config_sentence_transformers.json"] = "{    }";
        const QString folder = server.download();
        for (const char* name : {"modules.json", "1_Pooling/config.json", "config_sentence_transformers.json"}) {
            QVERIFY(hub::isComplete("acme/tiny", server.settings()));
            QVERIFY(QFile::remove(folder + '/' + name));
            QVERIFY(!hub::isComplete("acme/tiny", server.settings()));
            QCOMPARE(hub::locate("acme/tiny", server.settings()).has_value(), name[0] == 'c');
            QCOMPARE(server.download(), folder);
        }
        QCOMPARE(server.hubRequests.join().count(listing), 1);
        QCOMPARE(server.storageRequests.size(), 1);
    }

    void takesTheHubsConversionOfPickledWeights() {
        ScriptedHub server;
        pickle(server, "SFconvertbot", commit);
        const QString folder = server.download();
        QVERIFY(folder.endsWith(pullRequestCommit));
        QCOMPARE(contentOf(folder + "/model.safetensors"), weights);
        QCOMPARE(QDir(*hub::locate("acme/tiny", server.settings())).path(), folder);
        QCOMPARE(server.download(), folder);
        QCOMPARE(contentOf(folder + "/../../refs/main"), "missing"); // Other clients must not take it for that.
    }

    void takesNoConversionByAStrangerOrOfAnOlderCommit() {
        for (const auto& [author, parent] : {std::pair("stranger", commit), {"SFconvertbot", QByteArray(40, 'b')}}) {
            ScriptedHub server;
            pickle(server, author, parent);
            VERIFY_HAS(failureOf([&] { server.download(); }), "no converted copy");
        }
    }

    void takesAFolderAsItIs() {
        const QTemporaryDir folder;
        QCOMPARE(QDir(*hub::locate(folder.path(), {})).path(), folder.path());
    }

    void readsTheUsualVariables() {
        const QTemporaryDir home;
        QProcessEnvironment environment;
        environment.insert("XDG_CACHE_HOME", home.path());
        QCOMPARE(QDir(hub::Settings::fromEnvironment(environment).cache).path(), home.filePath("huggingface/hub"));
        environment.insert("HF_HOME", home.path());
        QCOMPARE(QDir(hub::Settings::fromEnvironment(environment).cache).path(), home.filePath("hub"));
        environment.insert("HF_HUB_CACHE", home.filePath("models"));
        environment.insert("HF_ENDPOINT", "https://mirror.example");
        environment.insert("HF_HUB_OFFLINE", "yes");
        environment.insert("HF_TOKEN", "abc");
        environment.insert("HF_HUB_ETAG_TIMEOUT", "99999999999");
        const auto settings = hub::Settings::fromEnvironment(environment);
        QCOMPARE(QDir(settings.cache).path(), home.filePath("models"));
        QCOMPARE(settings.endpoint.host(), "mirror.example");
        QCOMPARE(settings.token, "abc");
        QCOMPARE(settings.metadataTimeout, 86'400);
        QVERIFY(settings.offline);
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"
