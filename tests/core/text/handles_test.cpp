#include "core/text/handles.h"

#include <QTest>

using namespace crivo;

namespace {

QString replaced(const QString& post) {
    return QString::fromStdString(
        text::replaceHandles(post.toStdString(), [](std::string_view name) { return '{' + std::string(name) + '}'; }));
}

} // namespace

class HandlesTest : public QObject {
    Q_OBJECT

private slots:
    void handlesAreFoundHoweverTheyAreWritten_data() {
        QTest::addColumn<QString>("post");
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"hi @jane_doe.", "hi @{jane_doe}."},
            {"stop it racist@janedoe", "stop it racist@{janedoe}"},
            {"hi@bob", "hi@{bob}"},
            {"r@jane99", "r@{jane99}"},
            {"RT@al@bo", "RT@{al}@{bo}"},
            {"你好@小明 и привет@иван", "你好@{小明} и привет@{иван}"},
            {"＠jane ﹫jane", "＠{jane} ﹫{jane}"},
            {"&#64;jane &commat;jane &#x40;jane", "&#64;{jane} &commat;{jane} &#x40;{jane}"},
            {R"(thanks u/a\_jane and @\_b\_)", R"(thanks u/{a\_jane} and @{\_b\_})"},
            {"see /user/jane, /u/jane and U/jane", "see /user/{jane}, /u/{jane} and U/{jane}"},
            {R"(\/u\/jane)", R"(\/u\/{jane})"},
            {"hi @<span class=\"n\">jane</span>", "hi @<span class=\"n\">{jane}</span>"},
            {"<s>@</s><b>jane</b> @**jane** <@!12345>", "<s>@</s><b>{jane}</b> @**{jane}** <@!{12345}>"},
            {"@\u200bjane", "@\u200b{jane}"},
            {"RT @ jane_doe : hi", "RT @ {jane_doe} : hi"},
            {"cc @jane@mastodon.social!", "cc @{jane@mastodon.social}!"},
            {"cc @jane.bsky.social", "cc @{jane.bsky.social}"},
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc takes the slashes of a raw string for a comment
            {"<a href=\"https://m.org/@jane\" class=\"u-url\">@<span>jane</span></a> no", "@{jane} no"},
            {"<a href=\"https://x.com/jane\">jane</a>", "[link]"},
            {"<a href=\"https://x.com/jane\"><i>https://</i><i>x.com/ja</i><i>ne</i></a>", "[link]"},
            {"<a href=\"https://m.org/tags/cats\">#<span>cats</span></a>", "#cats"},
            {R"([a\_jane](https://reddit.com/u/a_jane) [read it](/user/jane))", "[link] read it [link]"},
            {"seehttps://x.com/jane x.com/jane www.jane.org jane.bsky.social", "see[link] [link] [link] [link]"},
            {R"(https:\/\/x.com\/jane at://did:plc:abc/post)", "[link] [link]"},
            {"jane@mail.org jane＠mail.org", "[email] [email]"},
        };
        for (const auto& [post, expected] : rows)
            QTest::newRow(post) << QString(post) << QString(expected);
    }

    void handlesAreFoundHoweverTheyAreWritten() {
        QFETCH(QString, post);
        QTEST(replaced(post), "expected");
    }

    void spellingAndOrdinaryTextStay() {
        for (const char* post :
             {"gr@te b@stard TR@SH dumb@ss amig@s", "meet @ noon, or @ 5pm", "you/me and/or menu/food",
              "1 < 2 > 0 [sic] (really)", "100%40 e.g. this", "2024/01/02 10:00"})
            QCOMPARE(replaced(post), post);
    }

    void aHandleAfterAnyAmountOfMarkupIsStillFound() {
        for (const char* piece : {"@", "<a ", "[a](", "a.", "@<b>", "\\_", "<a x>y", "\u200b"})
            QVERIFY2(replaced(QString(piece).repeated(20'000) + " @jane").endsWith(" @{jane}"), piece);
    }
};

QTEST_GUILESS_MAIN(HandlesTest)
#include "handles_test.moc"
