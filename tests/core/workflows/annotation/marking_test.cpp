#include <QTextBoundaryFinder>

#include <rapidcheck.h>

#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/annotation/qualification.h"
#include "core/workflows/annotation/shown_suggestions.h"
#include "core/workflows/annotation/wellbeing.h"
#include "core/workflows/codebook/reading.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "db/answers.h"
#include "support/spans.h"

using namespace crivo;
using namespace crivo::test;

namespace {

QString unitsOf(const std::string& text, Snap snap) {
    const MarkableText markable(text, text);
    QStringList units;
    for (const auto& [start, end] : markable.units(snap))
        units << markable.shown().mid(start, end - start);
    return units.join('|');
}

/// Selects the first place where a text has these characters.
bool selectIn(auto& controller, const std::string& post, const QString& part, int label = 0, Snap snap = Snap::Words) {
    const MarkableText text(post, post);
    const int start = static_cast<int>(text.shown().indexOf(part));
    return controller.mark(text, {1, label, {start, start + static_cast<int>(part.size())}, snap});
}

/// Someone who has the one post of a project in front of them.
struct Reader {
    Reader(Project& project, const std::string& name) : at(project, enrol(project, name), 1) {
        at.open(requirePost(project, "p0"));
        post = at.item()->post;
    }

    bool select(const QString& part, int label = 0, Snap snap = Snap::Words) {
        return selectIn(at, post.text, part, label, snap);
    }
    QString marks() const { return quotesOf(post.text, at.item()->draft[1].value_or(Answer()).spans); }

    AnnotationController at;
    Post post;
};

const QByteArray hateful = "😀 Those people are filthy vermin, all of them";

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreFoundInEveryKindOfScript() {
        QCOMPARE(unitsOf("don't  f*ck @you, sh!t! #tag", Snap::Words), "don't|f*ck|@you|,|sh!t|!|#tag");
        QCOMPARE(unitsOf("هؤلاء حشرات", Snap::Words), "هؤلاء|حشرات");
        QCOMPARE(unitsOf("我们喜欢北京", Snap::Words), "我们|喜欢|北京");
        QCOMPARE(unitsOf("ฉันรักแมว", Snap::Words), "ฉัน|รัก|แมว");
        QCOMPARE(unitsOf("e\u0301🇧🇷🇵🇹 👩‍👩‍👧\r\nx", Snap::Graphemes),
                 "e\u0301|🇧🇷|🇵🇹|👩‍👩‍👧|x");
        QCOMPARE(unitsOf(" \n", Snap::Words), "");
        QCOMPARE(unitsOf("", Snap::Graphemes), "");
    }

    // Qt's own grapheme rules are the independent twin.
    void noSelectionSplitsAGraphemeOrMovesInCodePoints() {
        const std::vector<std::string> pieces{"a",           "word", " ",    "\r\n", "e\u0301", "😀", "👍🏽",
                                              "👩‍👧", "🇧🇷",   "حشرة", "北京", "น้ำ",      "*",  "한"};
        QVERIFY(rc::check([&] {
            std::string post = "x";
            for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
                post += piece;
            const MarkableText text(post, post);
            const int size = static_cast<int>(text.shown().size());
            const int start = *rc::gen::inRange(0, size);
            const Snap snap = *rc::gen::element(Snap::Words, Snap::Graphemes);
            const auto whole = text.snapped({start, *rc::gen::inRange(start + 1, size + 1)}, snap);
            RC_PRE(whole.has_value());
            QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.shown());
            for (const int edge : {whole->start, whole->end}) {
                graphemes.setPosition(edge);
                RC_ASSERT(graphemes.isAtBoundary());
            }
            const Span span = text.spanOf(*whole, 0);
            RC_ASSERT(std::string(text::quoteOf(post, span)) ==
                      text.shown().mid(whole->start, whole->end - whole->start).toStdString());
            RC_ASSERT(text.selectionOf(span).end == whole->end);
        }));
    }

    void aMaskMovesNoSpan() {
        const std::string post = "ты урод, иди";
        const MarkableText text(post, "ты у***, иди");
        QCOMPARE(quotesOf(post, {text.spanOf(text.snapped({5, 6}, Snap::Words).value(), 0)}), "урод/0");
        QCOMPARE(quotesOf(post, {text.spanOf(text.snapped({10, 11}, Snap::Words).value(), 0)}), "иди/0");
    }

    void aMaskHasAStarForEachCharacterAndCoversWhatIsQuoted() {
        const std::string post = "ты урод 垃圾 иди";
        const auto project = projectOfTexts(onlySpansScheme, {post.c_str()});
        const MemberId lead = leadOf(*project);
        saveLexicon(*project, lead, {.name = "slurs", .terms = {{"урод", ""}, {"垃圾", ""}}});
        const ContentMask mask(*project, {.maskSlurs = true});
        const AnnotationItem item =
            mask.masked(AnnotationItem{.post = {.text = post}, .evidence = {{post.find("иди"), post.size()}}});
        QCOMPARE(item.post.text, "ты у*** 垃* иди");
        QCOMPARE(item.evidence[0].begin, item.post.text.find("иди"));
        QCOMPARE(item.evidence[0].end, item.post.text.size());

        const PostKey key = requirePost(*project, "p0");
        importLabels(*project, "ana", "p0,[]\n");
        rule(*project, lead, key, {{0, Answer::marked({{3, 6, 0}})}});
        setRulingReason(*project, lead, key, "An insult");
        const Feedback told = revealFeedback(*project, enrol(*project, "ana"), key).value();
        VERIFY_HAS(told.inWords(), "“уро”");
        VERIFY_HAS(told.masked(mask).inWords(), "“у**”");
        setExample(*project, lead, key, true);
        QString codebook;
        for (const ShownSection& section : shownSections(project->scheme(), showExamples(*project, lead, &mask), &mask))
            codebook += report::plainText(section.body);
        VERIFY_HAS(codebook, "(“у**”)");
    }

    void spansSnapOverlapAndComeOffAgain() {
        const auto project = projectOfTexts(markingScheme, {hateful});
        Reader ana(*project, "ana");
        QVERIFY(!ana.select("vermin"));
        ana.at.choose(0, 1);
        QVERIFY(ana.select("thy ver") && ana.select("v", 1) && ana.select(" "));
        QCOMPARE(ana.marks(), "filthy vermin/0 vermin/1");
        QVERIFY(ana.select("filt") && ana.select("eop", 0, Snap::Graphemes));
        QCOMPARE(ana.marks(), "eop/0 vermin/1");
        QVERIFY(ana.at.undo() && ana.at.undo());
        QCOMPARE(ana.marks(), "filthy vermin/0 vermin/1");
        QVERIFY(ana.at.redo());
        QCOMPARE(ana.marks(), "vermin/1");
        QVERIFY(!ana.select("vermin", 2));

        QCOMPARE(ana.at.accept(), 2);
        QVERIFY(!ana.at.write(2, std::string(longestFreeText + 1, 'x')) && !ana.at.write(1, "x"));
        QVERIFY(ana.at.write(2, " They are not human. "));
        QVERIFY(!ana.at.accept());
        const PostVotes saved = readVotes(*project, ana.post.key);
        QVERIFY((saved.votes[1].at(0).spans == Spans{{26, 32, 1}}));
        QCOMPARE(saved.votes[2].at(0).text, "They are not human.");
        QVERIFY(ana.at.undo() && readVotes(*project, ana.post.key).votes[1].empty());
        QVERIFY(ana.at.redo() && readVotes(*project, ana.post.key).votes[1].at(0) == saved.votes[1][0]);
    }

    void nothingToMarkIsAnAnswerAndMustBeGiven() {
        const auto project = projectOfTexts(markingScheme, {hateful});
        Reader ana(*project, "ana");
        ana.at.choose(0, 1);
        QCOMPARE(ana.at.accept(), 1);
        QVERIFY(!questionToWrite(*ana.at.item(), ana.at.scheme()));
        ana.at.choose(1, noLabel);
        QCOMPARE(questionToWrite(*ana.at.item(), ana.at.scheme()), 2);
        ana.at.choose(2, noLabel);
        QVERIFY(readVotes(*project, ana.post.key).votes[1].at(0).spans.empty());

        Reader ben(*project, "ben");
        ben.at.choose(0, 1);
        ben.select("vermin");
        ben.at.choose(0, 0);
        QVERIFY(readVotes(*project, ana.post.key).votes[0].size() == 2 &&
                readVotes(*project, ana.post.key).votes[1].size() == 1);
    }

    void aDraftSurvivesALookBackAndCannotSplitAGrapheme() {
        const auto project = projectOfTexts(markingScheme, {"cafe\u0301 vermin", "other"});
        Reader ana(*project, "ana");
        QVERIFY(!ana.at.setDraft({Choice{1}, Answer::marked({{0, 4, 0}}), {}}));
        QVERIFY(!ana.at.setDraft({Choice{1}, Answer::marked({{6, 13, 0}}), {}}));
        QVERIFY(ana.at.setDraft({Choice{1}, Answer::marked({{6, 12, 0}}), {}}));
        ana.at.open(requirePost(*project, "p1"));
        ana.at.choose(0, 0);
        QCOMPARE(ana.marks(), "vermin/0");
    }

    void draftsSurviveARevisionOfTheScheme() {
        const auto project = projectOfTexts(markingScheme, {hateful, "other"});
        Reader ana(*project, "ana");
        ana.at.choose(0, 1);
        QVERIFY(ana.select("vermin") && ana.select("Those", 1) && ana.at.write(2, "Not human"));
        const Answers draft = ana.at.item()->draft;
        Scheme revised = project->scheme();
        revised.dimensions[0].labels[1].guideline = "Also veiled hate.";
        reviseScheme(*project, leadOf(*project), revised);
        ana.at.refresh();
        QVERIFY(ana.at.item()->draft == draft && ana.at.scheme() == project->scheme());

        ana.at.open(requirePost(*project, "p1"));
        revised = project->scheme();
        std::ranges::reverse(revised.dimensions[1].labels);
        revised.dimensions[1].labels[0].retired = true;
        std::swap(revised.dimensions[1], revised.dimensions[2]);
        reviseScheme(*project, leadOf(*project), revised);
        ana.at.refresh();
        ana.at.choose(0, 0);
        QVERIFY(!ana.at.accept());
        const PostVotes saved = readVotes(*project, ana.post.key);
        QCOMPARE(saved.votes[1].at(0).text, "Not human");
        QCOMPARE(quotesOf(ana.post.text, saved.votes[2].at(0).spans), "vermin/1");
    }

    void practiceShowsTheRuledTextAndDoesNotScoreIt() {
        const auto project = projectOfTexts(markingScheme, {hateful});
        const MemberId lead = leadOf(*project);
        const PostKey post = requirePost(*project, "p0");
        rule(*project, lead, post, {{0, Answer(Choice{1})}, {1, Answer()}, {2, Answer::written("Not human")}});
        setPractice(*project, lead, post, true);
        setPracticeRules(*project, lead, {.required = true});
        AnnotationController at(*project, enrol(*project, "ana"), 1);
        at.resume();
        QVERIFY(at.setDraft({Choice{1}, Answer(), Answer::written("Pests")}) && !at.accept());
        QVERIFY(at.feedback().value().tone == Feedback::Tone::Right);
        VERIFY_HAS(at.feedback().value().inWords(), "implied: Not human");
    }

    void suggestedSpansAreAcceptedByOneKeyAndEndBlindness() {
        const ToyPosts posts{400};
        const auto project = markedToyProject(posts, 200);
        const MemberId ben = enrol(*project, "ben");
        AnnotationController at(*project, ben, 1);
        at.setSnapshot(ActiveLearningCycle().update(*project));
        at.open(requirePost(*project, "p300"));
        const Post post = at.item()->post;
        const Spans suggested = at.item()->suggestedSpans.at(0);
        QCOMPARE(quotesOf(post.text, suggested),
                 QString::fromStdString(post.text.substr(post.text.rfind(' ') + 1) + "/0"));
        QVERIFY(!at.accept());
        const Vote vote = readVotes(*project, post.key).votes[0].at(0);
        QVERIFY(vote.spans == suggested && !vote.blind);
        QVERIFY(readSuggestions(*project, 0).at({post.key, ben}).spans == suggested);

        project->record(ben, db::Serve{ben, Reason::Audit, {"p304"}});
        at.open(requirePost(*project, "p304"));
        QVERIFY(at.item()->suggestedSpans.empty() && !db::hasSeen(project->file(), at.item()->post.key, ben));
    }

    void aLeadTakesOrRedrawsSpansAndText() {
        const auto project = projectOfTexts(markingScheme, {hateful});
        for (const auto& [name, part] : {std::pair("ana", "vermin"), {"ben", "Those"}}) {
            Reader reader(*project, name);
            reader.at.choose(0, 1);
            reader.select(part);
            reader.at.write(2, name);
            reader.at.accept();
        }
        const MemberId lead = leadOf(*project);
        AdjudicationController review(*project, lead, findCases(*project, lead, "ties"));
        QCOMPARE(review.cases().at(0).dimension, 1);
        QCOMPARE(review.accept(), 1);
        review.take(1, 1);
        review.undo();
        review.take(0, 1);
        selectIn(review, hateful.toStdString(), "people", 1);
        review.take(1, 2);
        for (const int label : {1, 0, 1}) // Even “no”, which leaves nothing to ask, must not rule now.
            review.choose(0, label);
        QCOMPARE(review.place(), 0);
        QVERIFY(!review.accept());
        const PostKey post = requirePost(*project, "p0");
        const Answers gold = decidedIn(goldOf(project->scheme(), readGoldVotes(*project, post)));
        QCOMPARE(quotesOf(hateful.toStdString(), gold[1].value().spans), "people/1 vermin/0");
        QCOMPARE(gold[2].value().text, "ben");
        QVERIFY_THROWS_EXCEPTION(Error, rule(*project, lead, post, {{1, Answer::marked({{0, 99, 0}})}}));
        review.undo();
        QVERIFY(readGoldVotes(*project, post).rulings.empty());
    }
};

QTEST_GUILESS_MAIN(MarkingTest)
#include "marking_test.moc"
