#include "core/formats/word_list.h"
#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

namespace {

Contents parse(const std::string& text, const ReadOptions& options = {}) {
    return json(withQuotes(text), options);
}

QString spreadsheet(const std::string& tables) {
    return packed("book.ods", {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                               {"content.xml", "<document-content>" + tables + "</document-content>"}});
}

std::string textCell(const std::string& text) {
    return "<table-cell value-type='string'><p>" + text + "</p></table-cell>";
}

/// As "term/category".
Strings terms(const QString& name, const std::string& bytes, const WordListOptions& options = {}) {
    Strings all;
    for (const auto& [term, category] : readWordList(file(name, withQuotes(bytes)), options).entries)
        all.push_back(std::string(term).append("/").append(category));
    return all;
}

} // namespace

/// The files of platforms and of other programs.
class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void xVersionOneGivesWholeTexts() {
        const std::string whole =
            "{'id_str': '1', 'text': 'a &amp;…', 'extended_tweet': {'full_text': 'a &amp; b'}, 'user': {'screen_name': "
            "'al'}}";
        const std::string bytes = "{'limit': {'track': 3}}\n" + whole +
                                  "\n{'id_str': '2', 'text': 'RT @al: a…', 'user': {'screen_name': 'bo'}, "
                                  "'in_reply_to_status_id_str': '9', 'retweeted_status': " +
                                  whole + '}';
        const Contents read = parse(bytes);
        QCOMPARE(read.texts, (Strings{"a & b", "a & b"}));
        QCOMPARE(read.authors, (Strings{"al", "bo"}));
        QCOMPARE(read.parents, (Strings{"", "9"}));
        QCOMPARE(read.augmented.back(), withQuotes("{'retweet_of':'1','retweet_author':'al'}"));
        QCOMPARE(read.skipped("no posts"), 1);
        QCOMPARE(parse(whole, {.columns = {.text = "extended_tweet.full_text"}}).texts, Strings{"a &amp; b"});
    }

    void xVersionTwoMaySayPostForTweet() {
        const Contents read = parse(
            "{'data': [{'id': '1', 'text': 'lo…', 'note_post': {'text': 'long'}, 'edit_history_post_ids': ['1']},"
            " {'id': '2', 'text': 'yes', 'referenced_posts': [{'type': 'replied_to', 'id': '9'}]},"
            " {'id': '3', 'text': 'RT @al: o…', 'referenced_posts': [{'type': 'retweeted', 'id': '9'}]}],"
            " 'includes': {'posts': [{'id': '9', 'text': 'open?'}]}}");
        QCOMPARE(read.texts, (Strings{"long", "yes", "open?"}));
        QCOMPARE(read.parents, (Strings{"", "9", ""}));
    }

    void twarcsTablesAreUnescapedAndKeepWhoseWordsTheyHave() {
        const Contents read =
            csv("id,referenced_tweets.replied_to.id,referenced_tweets.retweeted.id,retweeted_username,text,author."
                "username\n"
                "2,1,,,a &lt;3\\n\\nb,al\n3,,2,al,x,bo\n");
        QCOMPARE(read.texts.front(), "a <3\n\nb");
        QCOMPARE(csv("ID,Text,Referenced Tweets Replied To Id\n2,a &lt;3,1\n").texts, Strings{"a <3"});
        QCOMPARE(read.parents, (Strings{"1", ""}));
        QCOMPARE(read.augmented.back(), withQuotes("{'retweet_of':'2','retweet_author':'al'}"));
    }

    void zeeschuimerGivesThePlatformsIdsAndNotItsOwn() {
        const auto item = [](const std::string& data) {
            return parse("{'item_id': '70', 'source_platform': 'p', 'id': 1, 'data': {" + data + "}}");
        };
        for (const char* data :
             {"'rest_id': '70', 'legacy': {'full_text': 'wh…'}, 'note_tweet': {'note_tweet_results': {'result': "
              "{'text': "
              "'whole'}}}, 'core': {'user_results': {'result': {'legacy': {'screen_name': 'al'}}}}",
              "'id': '70', 'desc': 'whole', 'createTime': 1741964966, 'author': {'uniqueId': 'al'}",
              "'cid': '70', 'aweme_id': '5', 'reply_id': '0', 'text': 'whole', 'user': {'unique_id': 'al'}",
              "'caption': {'text': 'whole'}, 'username': 'al'"}) {
            const Contents read = item(data);
            QCOMPARE((Strings{read.ids.at(0), read.texts[0], read.authors[0], read.parents[0]}),
                     (Strings{"70", "whole", "al", ""}));
        }
    }

    void itemsThatAreNoPostsAreCounted() {
        const Contents page =
            parse("{'posts': [{'uri': 'a', 'notFound': true}, {'uri': 'b', 'record': {'text': 'x'}}]}");
        QCOMPARE(page.ids, Strings{"b"});
        QCOMPARE(page.skipped("no posts"), 1);
        QCOMPARE(
            parse("{'data': {'rest_id': '1'}, 'id': 1}\n{'data': {'rest_id': '2', 'legacy': {'full_text': 'x'}}}").ids,
            Strings{"2"});
    }

    void telegramKeepsItsChatsApart() {
        const auto chat = [](const std::string& id) {
            return "{'name': 'Bus', 'type': 'private_group', 'id': " + id +
                   ", 'messages': [{'id': 1, 'type': 'service', 'date': '2025-03-14T15:00:00', 'text': ''},"
                   " {'id': 2, 'type': 'message', 'from': 'Al', 'reply_to_message_id': 1, 'date_unixtime': "
                   "'1741964966',"
                   " 'text': ['it is ', {'type': 'bold', 'text': 'late'}]}]}";
        };
        QCOMPARE(parse(chat("5")).texts, Strings{"it is late"});
        const Contents read = parse("{'about': 'x', 'chats': {'list': [" + chat("5") + ',' + chat("6") + "]}}");
        QCOMPARE(read.ids, (Strings{"5/2", "6/2"}));
        QCOMPARE(read.parents, (Strings{"5/1", "6/1"}));
        QCOMPARE(read.dates.front(), "2025-03-14T15:09:26Z");
        QCOMPARE(read.skipped("service messages"), 2);
    }

    void tikTokCommentsReplyToCommentsAndNotToTheVideo() {
        const Contents read = parse(
            "{'data': {'comments': [{'id': 1, 'video_id': 9, 'parent_comment_id': 9, 'create_time': 1, 'text': 'a'},"
            " {'id': 2, 'video_id': 9, 'parent_comment_id': 1, 'create_time': 1, 'text': 'b'}]}, 'error': {'message': "
            "''}}");
        QCOMPARE(read.parents, (Strings{"", "1"}));
        QCOMPARE(read.threads, (Strings{"9", "9"}));
        QCOMPARE(parse("{'data': {'videos': [{'id': 9, 'video_description': 'a'}]}}").texts, Strings{"a"});
        QCOMPARE(parse("{'data': {'comments': [{'id': 1, 'text': 'a'}, {'id': 2, 'text': 'b'}]}}").ids,
                 (Strings{"1", "2"}));
    }

    void mastodonsHtmlBecomesText() {
        const std::string status =
            "{'id': '1', 'account': {'acct': 'al@a.example'}, 'content': '<p><a href=x>@<span>bo</span></a> "
            "it&#39;s &lt;b&gt;<br />late</p><p>again</p>'}";
        const Contents read =
            parse("{'ancestors': [], 'descendants': [" + status +
                  ", {'id': '2', 'account': {'acct': 'cy'}, 'content': '', 'reblog': " + status + "}]}");
        QCOMPARE(read.texts, Strings(2, "@bo it's <b>\nlate\n\nagain"));
        QCOMPARE(read.authors, (Strings{"al@a.example", "cy"}));
    }

    void blueskyComesAsSearchesFeedsThreadsAndEvents() {
        const std::string record = "'record': {'text': 'a', 'reply': {'parent': {'uri': 'p'}, 'root': {'uri': 'r'}}}";
        const std::string post = "{'uri': 'at://d/c/k', 'author': {'did': 'd'}, " + record + '}';
        for (const std::string& bytes :
             {"{'posts': [" + post + "]}", "{'feed': [{'post': " + post + "}]}",
              "{'thread': {'parent': {'uri': 'p', 'notFound': true}, 'post': " + post + ", 'replies': []}}",
              "{'did': 'e', 'identity': {'did': 'e'}}\n{'did': 'd', 'commit': {'collection': 'c', 'rkey': 'k', " +
                  record + "}}"}) {
            const Contents read = parse(bytes);
            QCOMPARE(read.ids, Strings{"at://d/c/k"});
            QCOMPARE((Strings{read.texts[0], read.parents[0], read.threads[0], read.authors[0]}),
                     (Strings{"a", "p", "r", "d"}));
        }
    }

    void argillaIsReadNestedOrFlat() {
        for (const char* bytes :
             {"[{'id': 'a', 'fields': {'text': 'x'}, 'suggestions': {'t': {'value': ['p']}}, 'responses': {"
              "'hate': [{'value': 'no', 'user_id': 'u'}], 't': [{'value': ['p', 'q'], 'user_id': 'u'}]}}]",
              "{'id': 'a', 'text': 'x', 'hate.responses': ['no', 'yes'], 'hate.responses.users': ['u', 'v'],"
              " 'hate.responses.status': ['submitted', 'draft'], 't.responses': [['p', 'q']],"
              " 't.responses.users': ['u'], 't.suggestion': ['p']}"})
            QCOMPARE(parse(bytes).answers, (Strings{"a/hate/u/no", "a/t/u/p|q (assisted)"}));
    }

    void labelStudiosStorageHasTheTaskInsideTheAnnotation() {
        const auto stored = [](const std::string& id, const std::string& who) {
            return withQuotes("{'id': " + id + ", 'completed_by': {'email': '" + who +
                              "'}, 'result': [{'from_name': 'hate', 'value': {'choices': ['no']}}],"
                              " 'task': {'id': 3, 'data': {'text': 'x'}}}");
        };
        const Strings votes{"3/hate/ana/no", "3/hate/ben/no"};
        QCOMPARE(load(packed("storage.zip", {{"7", stored("7", "ana")}, {"8.json", stored("8", "ben")}})).answers,
                 votes);
        QCOMPARE(json(stored("7", "ana") + stored("8", "ben")).answers, votes);
    }

    void labelStudiosTableHasRatingsAsJson() {
        QCOMPARE(csv("id,annotator,harm,text\n1,2,\"[{\"\"rating\"\": 3}]\",x\n", withLabels({{"harm", "", "harm"}}))
                     .answers,
                 Strings{"1/harm/2/3"});
    }

    void potatoMayHaveALabelCalledFalse() {
        QCOMPARE(parse("{'instance_id': 'p', 'user_id': 'ana', 'labels': {'hate': {'False': 'False'}, 't': {'a': "
                       "'false'}}}")
                     .answers,
                 Strings{"p/hate/ana/False"});
    }

    void prodigyMayShowScoresBesideItsOptions() {
        QCOMPARE(parse("{'_input_hash': 1, 'text': 'a', 'options': [{'id': 'no', 'meta': '0.92'}], 'accept': ['no'],"
                       " 'answer': 'accept'}")
                     .answers,
                 Strings{"1///no (assisted)"});
    }

    void anOdsSheetKeepsEveryKindOfCell() {
        const std::string header =
            "<table-row>" + textCell("id") + textCell("text") + textCell("date") + "</table-row>";
        const QString path =
            spreadsheet("<style name='h'><table-properties display='false'/></style><table name='Old' style-name='h'>" +
                        header + "</table><table name='Notes'><table-row>" + textCell("Read me") +
                        "</table-row></table><table name='Posts'>" + header +
                        "<table-row number-rows-repeated='3'><table-cell number-columns-repeated='16384'/></table-row>"
                        "<table-row><table-cell value-type='float' value='1234567'><p>1.23E+06</p></table-cell>"
                        "<table-cell><annotation><p>aside</p></annotation><p>a<s "
                        "c='2'/><span>b</span><tab/></p><p>c</p></table-cell>"
                        "<table-cell value-type='date' date-value='2025-03-04'><p>03/04/25</p></table-cell></table-row>"
                        "<table-row><table-cell number-columns-repeated='2'><p>z</p></table-cell></table-row>"
                        "<table-row number-rows-repeated='1048000'><table-cell/></table-row></table>");
        const Contents read = load(path);
        QCOMPARE(read.ids, (Strings{"1234567", "z"}));
        QCOMPARE(read.texts, (Strings{"a  b\t\nc", "z"}));
        QCOMPARE(read.dates.front(), "2025-03-04");
        QCOMPARE(read.lines, (std::vector<std::int64_t>{5, 6}));
        QCOMPARE(preview(path, {}, 1).sheets, (Strings{"Posts", "Old", "Notes"}));
        QCOMPARE(load(path, {.sheet = "old"}).ids, Strings{});
    }

    void aMergedOdsCellBelongsToEachOfItsRows() {
        const Contents read =
            load(spreadsheet("<table><table-row>" + textCell("text") + textCell("author") +
                             "</table-row><table-row><table-cell number-rows-spanned='2'><p>a</p></table-cell>" +
                             textCell("ana") + "</table-row><table-row><covered-table-cell/>" + textCell("ben") +
                             "</table-row><table-row><table-cell/>" + textCell("cy") + "</table-row></table>"));
        QCOMPARE(read.texts, (Strings{"a", "a"}));
    }

    void anOdsSheetHasTheSameLimits() {
        const auto sheet = [](const std::string& row) { return refusal(spreadsheet("<table>" + row + "</table>")); };
        VERIFY_SAYS(sheet("<table-row number-rows-repeated='2000000000'>" + textCell("text") + "</table-row>"),
                    "limit");
        VERIFY_SAYS(sheet("<table-row><table-cell number-columns-repeated='9999'><p>a</p></table-cell></table-row>"),
                    "limit");
        VERIFY_SAYS(sheet("<table-row>" + textCell("<s c='2000000000'/>") + "</table-row>"), "limit");
        VERIFY_SAYS(sheet("<table-row>"), "damaged");
    }

    void lexiconsComeInAnyLayout() {
        for (const auto& [name, bytes] : Members{{"a.txt", "oaf\ngo away\n"},
                                                 {"a.csv", "word\noaf\ngo away\n"},
                                                 {"a.txt", "# Mild ones\noaf\ngo away\n"},
                                                 {"a.txt", "oaf, go away,\n"},
                                                 {"a.csv", "slur,score\noaf,0.5\ngo away,1\n"},
                                                 {"a.csv", "1,oaf\n2,go away\n"},
                                                 {"a.json", "['oaf', 'go away']"},
                                                 {"a.json", "{'oaf': [1, 2], 'go away': [3, 4]}"},
                                                 {"a.json", "{'oaf': {'weight': 1}, 'go away': {'weight': 2}}"},
                                                 {"a.json", "{'version': 2, 'terms': ['oaf', 'go away']}"}})
            QCOMPARE(terms(name.c_str(), bytes), (Strings{"oaf/", "go away/"}));
        for (const auto& [name, bytes] :
             Members{{"a.csv", "id,insult,type\n1,oaf,mild\n2,go away,mild\n"},
                     {"a.csv", "My list\nCategory;Term\nmild;oaf\nmild;go away\n"},
                     {"a.tsv", "oaf\tmild\ngo away\tmild\n"},
                     {"a.json", "{'mild': ['oaf', 'go away']}"},
                     {"a.jsonl", "{'term': 'oaf', 'type': 'mild'}\n{'term': 'go away', 'type': 'mild'}"}})
            QCOMPARE(terms(name.c_str(), bytes), (Strings{"oaf/mild", "go away/mild"}));
    }

    void aLexiconWithTwoColumnsOfWordsIsAskedAbout() {
        const std::string bytes = "id,en,pt\n1,oaf,tolo\n";
        QVERIFY_THROWS_EXCEPTION(UnclearTerms, terms("a.csv", bytes));
        QCOMPARE(terms("a.csv", bytes, {.column = "pt"}), Strings{"tolo/"});
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
