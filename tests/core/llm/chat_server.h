#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <future>
#include <mutex>
#include <thread>

namespace crivo::test {

/// A chat server on the loopback interface that answers by a script, from a thread of its own.
class ChatServer {
public:
    struct Request {
        QByteArray head;
        QJsonObject body;
        int number = 0; ///< From 0.
        std::chrono::steady_clock::time_point time;

        QString message(int index) const { return body["messages"][index]["content"].toString(); }
        QString post() const { return QJsonDocument::fromJson(message(1).toUtf8())["post"].toString(); }
    };

    /// Gives the bytes of the response, after which the server hangs up. With none, it stays silent.
    using Script = std::function<QByteArray(const Request&)>;

    static QByteArray http(int status, const QByteArray& body = {}, const QByteArray& headers = {}) {
        return "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\n" + headers +
               "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    static QByteArray says(const QString& content, const QString& finish = "stop") {
        const QJsonObject choice{{"message", QJsonObject{{"content", content}}}, {"finish_reason", finish}};
        return http(200, QJsonDocument(QJsonObject{{"choices", QJsonArray{choice}}}).toJson());
    }

    static QByteArray says(const QJsonObject& content) { return says(QJsonDocument(content).toJson()); }

    explicit ChatServer(Script script) : script_(std::move(script)), thread_([this] { serve(); }) {
        address_ = QString("http://127.0.0.1:%1/v1").arg(port_.get_future().get());
    }

    ~ChatServer() {
        stop_ = true;
        thread_.join();
    }

    const QString& address() const { return address_; }

    std::vector<Request> requests() const {
        const std::scoped_lock lock(mutex_);
        return requests_;
    }

private:
    void serve() {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port_.set_value(server.serverPort());
        while (!stop_)
            if (server.hasPendingConnections() || server.waitForNewConnection(10))
                answer(*server.nextPendingConnection());
    }

    void answer(QTcpSocket& socket) {
        QByteArray bytes;
        Request request;
        while (request.body.isEmpty()) {
            if (!socket.waitForReadyRead(5000))
                return;
            bytes += socket.readAll();
            request.head = bytes.left(bytes.indexOf("\r\n\r\n"));
            request.body = QJsonDocument::fromJson(bytes.mid(request.head.size())).object();
        }
        {
            const std::scoped_lock lock(mutex_);
            request.number = static_cast<int>(requests_.size());
            request.time = std::chrono::steady_clock::now();
            requests_.push_back(request);
        }
        if (socket.write(script_(request)) == 0)
            return;
        while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(5000)) {
        }
        socket.close();
    }

    Script script_;
    QString address_;
    std::promise<quint16> port_;
    std::atomic<bool> stop_ = false;
    mutable std::mutex mutex_;
    std::vector<Request> requests_;
    std::thread thread_; // Last, since it uses the rest.
};

} // namespace crivo::test
