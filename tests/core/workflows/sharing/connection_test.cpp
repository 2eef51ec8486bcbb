#include <QTcpServer>

#include "core/workflows/sharing/copies.h"
#include "core/workflows/sharing/postgres_server.h"

using namespace crivo;
using namespace crivo::test;

namespace {

/// A self-signed certificate for an address. Its key is beside it.
QString certificateFor(const QString& address) {
    const QString path = freshPath("server.crt");
    if (QProcess::execute("openssl", {"req", "-x509", "-quiet", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                      "-nodes", "-days", "2", "-subj", "/CN=test", "-addext",
                                      "subjectAltName=IP:" + address, "-out", path, "-keyout", path + ".key"}) != 0)
        qFatal("Could not make a certificate");
    return path;
}

} // namespace

/// Real servers on the loopback interface, where 127.0.0.2 stands for another computer.
class ConnectionTest : public QObject {
    Q_OBJECT

    const QString certificate_ = certificateFor("127.0.0.2");
    const QStringList everywhere_{"-h", "127.0.0.1,127.0.0.2,127.0.0.3"};
    const PostgresServer plain_{everywhere_};
    const PostgresServer secure_{everywhere_ + QStringList{"-c", "ssl=on", "-c", "ssl_cert_file=" + certificate_, "-c",
                                                           "ssl_key_file=" + certificate_ + ".key"}};

    static QString outcomeOf(const QString& address) {
        bool encrypted = false;
        QString failure = failureOf([&] {
            db::Postgres connection(db::ServerAddress(address + " user=admin password=secret-of-admin dbname=postgres"),
                                    [] {});
            encrypted =
                connection.number("SELECT 1::bigint FROM pg_stat_ssl WHERE pid = pg_backend_pid() AND ssl") == 1;
        });
        if (!failure.startsWith("Nothing"))
            return failure;
        return encrypted ? "encrypted" : "clear";
    }

    static void defineService(const QString& lines) {
        qputenv("PGSERVICEFILE", freshFile("services", "[team]\n" + lines.toUtf8() + '\n').toUtf8());
    }

private slots:
    void init() {
        for (const char* name : {"PGSERVICEFILE", "PGSERVICE", "PGHOST", "PGHOSTADDR", "PGSSLMODE", "PGSSLROOTCERT"})
            qunsetenv(name);
    }

    void anotherComputerIsVerifiedHoweverItIsNamed_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QByteArray>("value");
        const auto row = [](const char* address, const char* variable = "PGHOST", const char* value = "") {
            QTest::addRow("%s %s", address, variable) << QString(address) << QByteArray(variable) << QByteArray(value);
        };
        row("host=127.0.0.2");
        row("service=team");
        row("", "PGSERVICE", "team");
        row("", "PGHOST", "127.0.0.2");
        row("host=127.0.0.2", "PGSSLMODE", "prefer");
    }
    void anotherComputerIsVerifiedHoweverItIsNamed() {
        QFETCH(QString, address);
        QFETCH(QByteArray, variable);
        QFETCH(QByteArray, value);
        defineService("host=127.0.0.2");
        qputenv(variable, value);
        VERIFY_HAS(outcomeOf(address + " port=" + plain_.port()), "does not offer TLS");
        address += " port=" + secure_.port();
        VERIFY_HAS(outcomeOf(address), "Could not verify the certificate");
        VERIFY_HAS(outcomeOf(address + " sslrootcert=" + certificateFor("127.0.0.2")), "Could not verify");
        QCOMPARE(outcomeOf(address + " sslrootcert=" + certificate_), "encrypted");
    }

    void theCertificateMustNameTheHost() {
        VERIFY_HAS(outcomeOf("host=127.0.0.3 port=" + secure_.port() + " sslrootcert=" + certificate_),
                   "does not match");
        VERIFY_HAS(outcomeOf("host=localhost hostaddr=127.0.0.2 port=" + plain_.port()), "does not offer TLS");
    }

    void aServiceFileCanTrustACertificateOrChooseAMode() {
        defineService("host=127.0.0.2\nport=" + secure_.port() + "\nsslrootcert=" + certificate_);
        QCOMPARE(outcomeOf("service=team"), "encrypted");
        defineService("host=127.0.0.2\nport=" + plain_.port() + "\nsslmode=disable");
        QCOMPARE(outcomeOf("service=team"), "clear");
        VERIFY_HAS(outcomeOf("service=other"), "not found");
    }

    void aTrustedCertificateIsRemembered() {
        const auto away = [&](const QString& role) { return secure_.url(role, "study").replace(".0.1", ".0.2"); };
        const QString lead = toyProject({.count = 5})->path();
        const QString path = freshPath("ana.crivo");
        QCOMPARE(runCrivo({"host", lead, away("admin"), "--trust", certificate_, "--member", "ana", "--passwords",
                           freshFile("passwords", "ana:secret-of-ana")})
                     .status,
                 0);
        VERIFY_HAS(runCrivo({"join", away("ana"), path}).messages, "--trust");
        QCOMPARE(runCrivo({"join", away("ana"), path, "--trust", certificate_}).status, 0);
        qputenv("PGPASSWORD", "secret-of-ana");
        QCOMPARE(runCrivo({"sync", path}).status, 0);
        qunsetenv("PGPASSWORD");
    }

    void aSilentHostIsLeftAfterItsTimeout() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress("127.0.0.2")));
        const QString port = QString::number(silent.serverPort());
        int pulses = 0; // Each follows a wait of a tenth of a second at most.
        VERIFY_HAS(failureOf([&] {
                       db::Postgres(db::ServerAddress("host=127.0.0.2 connect_timeout=1 port=" + port),
                                    [&] { ++pulses; });
                   }),
                   "does not answer");
        QCOMPARE_LT(pulses, 30);
        defineService("host=127.0.0.2,127.0.0.1\nconnect_timeout=4\nport=" + port + ',' + plain_.port());
        QCOMPARE(outcomeOf("service=team"), "clear");
    }

    void noSettingOutlastsItsTransaction() {
        db::Postgres connection = plain_.connect("admin", "postgres");
        QCOMPARE(connection.number("SELECT 1::bigint WHERE current_setting('search_path') = 'pg_catalog, pg_temp'"), 1);
        VERIFY_HAS(failureOf([&] { connection.run("SELECT 1 / 0"); }), "division by zero");
        connection.script("DO $$ BEGIN ASSERT NOT EXISTS (SELECT FROM pg_settings WHERE source = 'session'); END $$");
    }
};

QTEST_GUILESS_MAIN(ConnectionTest)
#include "connection_test.moc"
