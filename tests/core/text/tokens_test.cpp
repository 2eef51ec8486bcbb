#include "core/text/tokens.h"

#include <QTest>

#include <rapidcheck.h>

using namespace crivo::text;

namespace {

std::string forms(std::string_view text) {
    std::string joined;
    for (const Token& token : tokenize(text))
        joined += (joined.empty() ? "" : " ") + token.form;
    return joined;
}

/// Texts made of whatever is hardest to split, including bytes that are not UTF-8.
rc::Gen<std::string> awkwardTexts() {
    const auto piece = rc::gen::elementOf(std::vector<std::string>{
        " ",        "a",       "B",       "7",    "@", "#", "&",      ";",        "&amp;",  "&#x41;",
        "&#55357;", "&#3585;", "http://", "www.", "_", "é", "\u0301", "\u200D",   "\uFE0F", "猫",
        "แมว",      "कि",      "👍",      "🏽",   "🇧", "!", "\xFF",   "\xE2\x82", "ﷺ"});
    return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece), [](const auto& pieces) {
        std::string text;
        for (const std::string& next : pieces)
            text += next;
        return text;
    });
}

} // namespace

class TokensTest : public QObject {
    Q_OBJECT
private slots:
    void cleans_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
        };
        row("nothing", " \n\t", "");
        row("letter case", "Hello WORLD Straße ΟΔΟΣ", "hello world strasse οδοσ");
        row("styled letters", "ＧＯＯＤ 𝐛𝐨𝐥𝐝", "good bold");
        row("elongation", "sooooo good, nãããão", "soo good , nãão");
        row("Arabic elongation", "جمـــيل", "جميل");
        row("repeated punctuation", "what?!!! ...", "what ? ! .");
        row("typographic quotes", "“don’t”", "\" don ' t \"");
        row("mentions", "@ana_1: hi @José", "@ : hi @");
        row("an address is no mention", "ana@example.org", "ana @ example . org");
        row("links", "see HTTPS://x.org/a?b=1&amp;c and www.x.org", "see :// and ://");
        row("a link before Chinese", "http://x.org/a你好", ":// 你 好");
        row("hashtags", "#SaveThePark #NãoÉAssim #brb", "# save the park # não éassim # brb");
        row("numbers", "12 1000 1234567 b4", "12 1000 0 b4");
        row("emoji", "ok👍🏽👍❤️😀", "ok 👍 ❤ 😀");
        row("joined emoji", "👩‍🚀", "👩 🚀");
        row("flags", "🇧🇷🇵🇹", "🇧🇷 🇵🇹");
        row("entities", "a &amp; b &lt;3 &#128512; caf&#xE9;", "a & b < 3 😀 café");
        row("not entities", "R&D; &#; &#9999999;", "r & d ; & # ; & # 0 ;");
        row("invisible characters", "hid\u200Bd\u00ADen", "hidden");
        row("Indic marks", "नमस्ते दुनिया। আমি ভালো", "नमस्ते दुनिया । আমি ভালো");
        row("Chinese and Japanese", "我爱猫。ねこcat", "我 爱 猫 . ね こ cat");
        row("Thai", "ฉันรักแมว", "ฉัน รัก แมว");
    }

    void cleans() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(forms(text.toStdString())), expected);
    }

    void composedAndDecomposedTextsAreAlike() {
        const QString text = QString::fromUtf8("Việt Nam #AçãoJá 한국어 がんばれ ধোঁয়া");
        QCOMPARE(forms(text.normalized(QString::NormalizationForm_D).toStdString()),
                 forms(text.normalized(QString::NormalizationForm_C).toStdString()));
    }

    void tokensPointAtTheOriginalBytes() {
        const std::string text = "Olá, @ana &amp; SOOOO #BigDay 👍🏽";
        std::vector<std::string> sources;
        for (const Token& token : tokenize(text))
            sources.push_back(text.substr(token.begin, token.end - token.begin));
        QCOMPARE(sources, (std::vector<std::string>{"Olá", ",", "@ana", "&amp;", "SOOOO", "#", "Big", "Day", "👍🏽"}));
    }

    void anyBytesGiveOrderedTokensOfValidText() {
        QVERIFY(rc::check([] {
            const std::string text = *rc::gen::oneOf(awkwardTexts(), rc::gen::arbitrary<std::string>());
            std::size_t end = 0;
            for (const Token& token : tokenize(text)) {
                RC_ASSERT(end <= token.begin && token.begin < token.end && token.end <= text.size());
                RC_ASSERT(!token.form.empty() && QByteArrayView(token.form).isValidUtf8());
                end = token.end;
            }
        }));
    }

    void aLimitKeepsTheFirstTokens() {
        QVERIFY(rc::check([] {
            const std::string text = *awkwardTexts();
            const auto limit = *rc::gen::inRange<std::size_t>(0, 20);
            const auto all = tokenize(text);
            const auto first = tokenize(text, limit);
            RC_ASSERT(first.size() == std::min(limit, all.size()));
            for (std::size_t i = 0; i < first.size(); ++i)
                RC_ASSERT(first[i].form == all[i].form);
        }));
    }

    void aMegabyteWordIsCutShort() {
        for (const char* piece : {"ab", "\u0301\u0323"}) {
            const std::string text = "a" + QByteArray(piece).repeated(500'000).toStdString();
            const auto tokens = tokenize(text);
            QCOMPARE(tokens.size(), 1U);
            QCOMPARE(tokens[0].end, text.size());
            QCOMPARE_LE(QString::fromStdString(tokens[0].form).size(), qsizetype{longestForm});
        }
    }
};

QTEST_APPLESS_MAIN(TokensTest)
#include "tokens_test.moc"
