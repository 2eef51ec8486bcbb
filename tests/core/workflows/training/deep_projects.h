#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <csignal>

#include "core/ml/torch/tiny_checkpoint.h"
#include "core/workflows/head_start/borrowed.h"
#include "support/projects.h"

namespace crivo::test {

inline QString pathOf(const toy::Folder& folder) {
    return QDir(folder.path()).path();
}

/// Posts in the words of toy::Checkpoint, as p0, p1 and so on. The first `labelled` have their topic as a label.
inline QByteArray topicTable(const toy::Posts& posts, std::size_t labelled) {
    QByteArray table = "id,text,topic\n";
    for (std::size_t i = 0; i < posts.texts.size(); ++i)
        table += 'p' + QByteArray::number(i) + ',' + QByteArray::fromStdString(posts.texts[i]) + ',' +
                 (i < labelled ? QByteArray(1, "abc"[posts.truth[i].front()]) : "") + '\n';
    return table;
}

inline std::unique_ptr<Project> topicProject(const toy::Posts& posts, std::size_t labelled) {
    auto project = newProject(
        R"({"name": "Topics", "dimensions": [{"name": "topic", "kind": "single", "labels": ["a", "b", "c"], "seek": ["c"]}]})");
    importCsv(*project, topicTable(posts, labelled), {.reading = {.columns = {.labels = {{"topic", "ana", "topic"}}}}});
    return project;
}

inline void borrowPosts(Project& project, const toy::Posts& posts, const std::string& name = "other") {
    std::vector<BorrowedPost> borrowed;
    borrowed.reserve(posts.texts.size());
    for (std::size_t i = 0; i < posts.texts.size(); ++i)
        borrowed.push_back({posts.texts[i], {posts.truth[i]}, {}});
    storeBorrowed(project, leadOf(project), {name}, project.scheme(), borrowed);
}

/// Kills the processes that this test has started, and says whether there were any.
inline bool killChildren() {
    bool any = false;
    for (const QFileInfo& thread : QDir("/proc/self/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QByteArray& child : contentsOf(thread.filePath() + "/children").simplified().split(' '))
            any = (child.toInt() > 0 && kill(child.toInt(), SIGKILL) == 0) || any;
    return any;
}

/// Stands in for the hub from now on, with an empty cache, and has no model.
class EmptyHub : public QTcpServer {
public:
    int requests = 0;

    EmptyHub() {
        listen(QHostAddress::LocalHost);
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(serverPort()));
        qputenv("HF_HUB_CACHE", freshPath("hub").toUtf8());
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        qunsetenv("HF_HUB_OFFLINE");
        connect(this, &QTcpServer::newConnection, this, [this] {
            ++requests;
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                socket->write("HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
                socket->disconnectFromHost();
            });
        });
    }
};

} // namespace crivo::test
