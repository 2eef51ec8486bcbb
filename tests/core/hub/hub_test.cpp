#include "core/hub/hub.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTest>

using namespace crivo;

namespace {

const QByteArray commit(40, 'c');
const QByteArray weights = QByteArray("0123456789").repeated(30'000);

/// A hub with one model, "acme/tiny". Like the real one, it sends the weights from a second server.
class ScriptedHub {
public:
    QMap<QByteArray, QByteArray> files = {{"config.json", "{}"},
                                          {"tokenizer.json", "{ }"},
                                          {"1_Pooling/config.json", "{  }"},
                                          {"model.safetensors", weights},
                                          {"pytorch_model.bin", "other weights"},
                                          {"../1_Out/config.json", "outside"}};
    QByteArray stored = weights;
    qsizetype bytesLeft = weights.size() * 10;     ///< The storage hangs up once it has sent this many in all,
    qsizetype bytesPerConnection = weights.size(); ///< or this many at a time.
    bool honoursRanges = true;
    QByteArrayList hubRequests, storageRequests;

    ScriptedHub() {
        serve(hub_, [this](const QByteArray& request) { return answerAsHub(hubRequests.emplace_back(request)); });
        serve(storage_,
              [this](const QByteArray& request) { return answerAsStorage(storageRequests.emplace_back(request)); });
    }

    hub::Settings settings() const {
        return {.endpoint = QUrl(address(hub_)), .cache = QDir(cache_.path()).filesystemPath(), .token = "secret"};
    }

    QString download(const Progress& progress = unwatched) const {
        return QDir(hub::download(hub::plan("acme/tiny", settings()), settings(), progress)).path();
    }

private:
    static QByteArray address(const QTcpServer& server) {
        return "http://127.0.0.1:" + QByteArray::number(server.serverPort());
    }

    static QByteArray answer(const QByteArray& status, const QByteArray& headers, const QByteArray& body = {}) {
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n" + headers + "\r\n" + body;
    }

    static void serve(QTcpServer& server, const std::function<QByteArray(const QByteArray&)>& respond) {
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection, [&server, respond] {
            QTcpSocket* socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [socket, respond] {
                if (!socket->peek(8192).endsWith("\r\n\r\n"))
                    return;
                const QByteArray request = socket->readAll();
                const QByteArray whole = respond(request);
                socket->write(request.startsWith("HEAD") ? whole.first(whole.indexOf("\r\n\r\n") + 4) : whole);
                socket->disconnectFromHost();
            });
        });
    }

    QByteArray answerAsHub(const QByteArray& request) const {
        const QByteArray path = request.split(' ').value(1);
        if (path == "/api/models/acme/tiny/revision/main") {
            QJsonArray siblings;
            for (const QByteArray& name : files.keys())
                siblings << QJsonObject{{"rfilename", QString(name)}};
            return answer("200 OK", "", QJsonDocument({{"sha", QString(commit)}, {"siblings", siblings}}).toJson());
        }
        const QByteArray name = path.mid(("/acme/tiny/resolve/" + commit + '/').size());
        if (!files.contains(name))
            return answer("404 Not Found", "");
        const QByteArray size = QByteArray::number(files[name].size());
        if (name == "model.safetensors")
            return answer("302 Found", "Location: " + address(storage_) + "/blob\r\nX-Linked-Size: " + size +
                                           "\r\nX-Linked-ETag: \"" +
                                           QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex() +
                                           "\"\r\n");
        const QByteArray object = "blob " + size + '\0' + files[name];
        return answer("200 OK",
                      "ETag: \"" + QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex() + "\"\r\n",
                      files[name]);
    }

    QByteArray answerAsStorage(const QByteArray& request) {
        const qsizetype from =
            honoursRanges ? QRegularExpression(R"(bytes=(\d+)-)").match(QString(request)).captured(1).toLongLong() : 0;
        const QByteArray body = stored.sliced(from);
        const qsizetype sent = std::min({body.size(), bytesLeft, bytesPerConnection});
        bytesLeft -= sent;
        return answer(from > 0 ? "206 Partial Content" : "200 OK", "", body).chopped(body.size() - sent);
    }

    QTcpServer hub_, storage_;
    QTemporaryDir cache_;
};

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
