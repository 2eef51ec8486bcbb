#pragma once

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#include "core/hub/hub.h"
#include "support/sandbox.h"

namespace crivo::test {

inline const QByteArray commit(40, 'c');
inline const QByteArray pullRequestCommit(40, 'd');
inline const QByteArray weights = QByteArray("0123456789").repeated(30'000);

/// A hub with one model, "acme/tiny". Like the real one, it sends the weights from a second server.
class ScriptedHub {
public:
    QMap<QByteArray, QByteArray> files = {{"config.json", "{}"},
                                          {"tokenizer.json", "{ }"},
                                          {"1_Pooling/config.json", "{  }"},
                                          {"model.safetensors", weights},
                                          {"pytorch_model.bin", "other weights"},
                                          {"../1_Out/config.json", "outside"}};
    QMap<QByteArray, QByteArray> pullRequestFiles; ///< What refs/pr/1 adds.
    QMap<QByteArray, QByteArrayList> answers;      ///< Given first, one each time, to requests for these paths.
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

    /// Serves a checkpoint's folder in place of the made-up files.
    void serveFolder(const QString& folder) {
        files.clear();
        using enum QDirListing::IteratorFlag;
        for (const QDirListing::DirEntry& entry : QDirListing(folder, Recursive | FilesOnly))
            files[QDir(folder).relativeFilePath(entry.filePath()).toUtf8()] = contentsOf(entry.filePath());
        stored = files["model.safetensors"];
    }

    /// Makes this the hub of the program and its children, with an empty cache.
    void takeOver() const {
        qputenv("HF_ENDPOINT", address(hub_));
        qputenv("HF_HUB_CACHE", cache_.path().toUtf8());
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        qunsetenv("HF_HUB_OFFLINE");
    }

    static QByteArray answer(const QByteArray& status, const QByteArray& headers, const QByteArray& body = {}) {
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n" + headers + "\r\n" + body;
    }

    QString download(const Progress& progress = unwatched) const {
        return QDir(hub::download(hub::plan("acme/tiny", settings()), settings(), progress)).path();
    }

private:
    static QByteArray address(const QTcpServer& server) {
        return "http://127.0.0.1:" + QByteArray::number(server.serverPort());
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

    QByteArray answerAsHub(const QByteArray& request) {
        const QByteArray path = request.split(' ').value(1);
        if (!answers.value(path).isEmpty())
            return answers[path].takeFirst();
        const bool pulled = path.contains("refs%2Fpr%2F1") || path.contains(pullRequestCommit);
        const QByteArray sha = pulled ? pullRequestCommit : commit;
        QMap<QByteArray, QByteArray> served = files;
        if (pulled)
            served.insert(pullRequestFiles);
        if (path.startsWith("/api/models/acme/tiny/revision/")) {
            QJsonArray siblings;
            for (const QByteArray& name : served.keys())
                siblings << QJsonObject{{"rfilename", QString(name)}};
            return answer("200 OK", "", QJsonDocument({{"sha", QString(sha)}, {"siblings", siblings}}).toJson());
        }
        const QByteArray name = path.mid(("/acme/tiny/resolve/" + sha + '/').size());
        if (!served.contains(name))
            return answer("404 Not Found", "");
        const QByteArray content = served[name];
        const QByteArray size = QByteArray::number(content.size());
        if (name == "model.safetensors")
            return answer("302 Found", "Location: " + address(storage_) + "/blob\r\nX-Linked-Size: " + size +
                                           "\r\nX-Linked-ETag: \"" +
                                           QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() +
                                           "\"\r\n");
        const QByteArray object = "blob " + size + '\0' + content;
        return answer("200 OK",
                      "ETag: \"" + QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex() + "\"\r\n",
                      content);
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

} // namespace crivo::test
