#include "core/text/search_terms.h"

#include <QRegularExpression>
#include <QTest>

#include <rapidcheck.h>

#include "core/text/fold.h"

using namespace crivo::text;

class SearchTermsTest : public QObject {
    Q_OBJECT
private slots:
    void makesTerms_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        row("nothing", " ?! ", "");
        row("query syntax", "\"a\" OR b* -c (d)", "a or b c d");
        row("mentions, links and numbers", "@Ana_1 https://x.org/7 1234567", "ana 1 https x org 7 1234567");
        row("Latin accents", "AÇÃO Đường İstanbul Łódź Straße", "acao duong istanbul lodz strasse");
        row("decomposed accents", "Vie\u0323\u0302t", "viet");
        row("Greek and Cyrillic", "Οδός ёлка мой", "οδοσ елка мой");
        row("Arabic and Hebrew vowels", "كَتَبَ שָׁלוֹם", "كتب שלום");
        row("Indic marks are spelling", "नमस्ते, दुनिया।", "नमस्ते दुनिया");
        row("Korean", "한국어 공부", "한국어 공부");
        row("Chinese and Japanese", "我爱cat。がｶﾞ", "我 爱 cat が ガ");
        row("Thai", "รักแมว", "รั ก แ ม ว");
        row("emoji", "ok👍🏽👍❤️🇧🇷🇵🇹x", "ok 👍 👍 ❤ 🇧🇷 🇵🇹 x");
        row("styled letters", "ＡＢ１ 𝐛𝐨𝐥𝐝", "ab1 bold");
    }

    void makesTerms() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(searchTerms(text.toStdString())), expected);
    }

    void asciiIsSplitAsARegularExpressionWould() {
        QVERIFY(rc::check([] {
            const auto text = *rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127));
            const QString slow =
                QString::fromStdString(text).toLower().replace(QRegularExpression("[^a-z0-9]"), " ").simplified();
            RC_ASSERT(searchTerms(text) == slow.toStdString());
            RC_ASSERT(searchTerms("\u00A0" + text + "\u00A0") == slow.toStdString());
        }));
    }

    void anyBytesGiveValidTermsThatAreTheirOwnTerms() {
        QVERIFY(rc::check([](const std::string& text) {
            const std::string terms = searchTerms(text);
            RC_ASSERT(QByteArrayView(terms).isValidUtf8());
            RC_ASSERT(searchTerms(terms) == terms);
        }));
    }

    void aMegabyteOfAccentsIsDropped() {
        QCOMPARE(searchTerms("a" + QByteArray("\u0301\u0323").repeated(250'000).toStdString() + "b"), "ab");
    }

    void namesDifferByAccentsButNotByCaseOrSpacing() {
        QCOMPARE(nameKey("  JOSE\u0301   Silva "), nameKey("josé silva"));
        QCOMPARE_NE(nameKey("José"), nameKey("Jose"));
    }
};

QTEST_APPLESS_MAIN(SearchTermsTest)
#include "search_terms_test.moc"
