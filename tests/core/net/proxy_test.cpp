#include "core/net/proxy.h"

#include <QTcpServer>
#include <QTcpSocket>

#include "core/hub/hub.h"
#include "core/workflows/head_start/language_model.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::test;
using namespace std::chrono_literals;

namespace {

/// Keeps the head of each request, and refuses it. The clients run an event loop while they wait, which serves it.
class MockProxy : public QTcpServer {
public:
    MockProxy() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                heard += socket->readAll();
                socket->write("HTTP/1.1 404 No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
                socket->disconnectFromHost();
            });
        });
    }

    QByteArray name() const { return "127.0.0.1:" + QByteArray::number(serverPort()); }

    QString heard;
};

QString routeOf(const char* url) {
    return net::proxyNameFor(QUrl(url));
}

} // namespace

class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        for (const QByteArray name : {"http_proxy", "https_proxy", "all_proxy", "no_proxy"}) {
            qunsetenv(name);
            qunsetenv(name.toUpper());
        }
    }

    void bothClientsUseTheProxy_data() {
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QString>("scheme");
        for (const auto& [name, scheme] :
             {std::pair<QByteArray, QString>("http_proxy", "http"), {"https_proxy", "https"}, {"all_proxy", "https"}})
            for (const QByteArray& spelling : {name, name.toUpper()})
                QTest::newRow(spelling) << spelling << scheme;
    }
    void bothClientsUseTheProxy() {
        QFETCH(QByteArray, variable);
        QFETCH(QString, scheme);
        MockProxy proxy;
        qputenv(variable, "http://" + proxy.name());
        const QByteArray tunnel = scheme == "https" ? "CONNECT " : "";

        llm::LlmClient chat({QUrl(scheme + "://model.invalid/v1"), "toy", 30s, 1ms}, freshPath("replies"));
        VERIFY_HAS(failureOf([&] { chat.translate(std::array{std::string("post")}, "French"); }),
                   "through the proxy " + proxy.name());
        VERIFY_HAS(proxy.heard, (tunnel.isEmpty() ? "POST http://" : tunnel) + "model.invalid");

        failureOf([&] { hub::plan("owner/model", {.endpoint = QUrl(scheme + "://hub.invalid")}); });
        VERIFY_HAS(proxy.heard, (tunnel.isEmpty() ? " http://" : tunnel) + "hub.invalid");
    }

    void theMoreParticularVariableWins() {
        qputenv("HTTP_PROXY", "upper:1");
        QCOMPARE(routeOf("https://a.invalid"), "");
        qputenv("ALL_PROXY", "socks5h://all");
        QCOMPARE(routeOf("http://a.invalid"), "upper:1");
        QCOMPARE(routeOf("https://a.invalid"), "all:1080");
        qputenv("http_proxy", "http://lower:2/");
        QCOMPARE(routeOf("http://a.invalid"), "lower:2");
    }

    void exemptHostsAndThisComputerAreReachedDirectly() {
        qputenv("all_proxy", "proxy:1");
        qputenv("NO_PROXY", "one.invalid, .two.invalid,*.three.invalid port.invalid:443,192.0.2.0/28,2001:db8::1");
        for (const char* url : {"http://one.invalid", "http://a.ONE.invalid", "http://two.invalid",
                                "http://a.three.invalid", "https://port.invalid", "http://192.0.2.7",
                                "http://[2001:db8::1]:8", "http://localhost:8", "http://127.0.0.1", "http://[::1]"})
            QCOMPARE(routeOf(url), "");
        for (const char* url : {"http://none.invalid", "http://port.invalid", "http://192.0.2.77"})
            QCOMPARE(routeOf(url), "proxy:1");
        qputenv("no_proxy", "*");
        QCOMPARE(routeOf("http://none.invalid"), "");
    }

    void aProxyThatCannotBeUsedIsNotPassedOver() {
        qputenv("HTTPS_PROXY", "ftp://ana:secret@proxy");
        const QString failure = failureOf([] { routeOf("https://a.invalid"); });
        VERIFY_HAS(failure, "HTTPS_PROXY");
        QVERIFY(!failure.contains("secret"));
    }

    void theNoticeNamesTheProxyAndNotItsPassword() {
        const auto notice = [](const char* address) { return LlmJob{.endpoint = {QUrl(address), "toy"}}.notice(); };
        qputenv("ALL_PROXY", "http://ana:secret@proxy.invalid:3128");
        VERIFY_HAS(notice("http://model.invalid"), "the proxy proxy.invalid:3128, which can read them");
        VERIFY_HAS(notice("https://model.invalid"), "the proxy proxy.invalid:3128.");
        QVERIFY(!notice("http://localhost").contains("proxy"));
        QCOMPARE(net::proxyFor(QUrl("http://model.invalid")).password(), "secret");
    }
};

QTEST_GUILESS_MAIN(ProxyTest)
#include "proxy_test.moc"
