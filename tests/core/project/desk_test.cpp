#include "core/project/desk.h"

#include <rapidcheck.h>

#include "core/project/agreement.h"
#include "core/project/browse.h"
#include "core/project/learner.h"
#include "core/project/model_history.h"
#include "core/project/scheme_edits.h"
#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/scheme/revision.h"
#include "db/answers.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

namespace {

PostKey keyOf(const Project& project, std::string_view id) {
    return db::findPost(project.file(), id).value();
}

Desk deskOf(Project& project, std::string_view name) {
    Desk desk(project, enrol(project, name), 1);
    desk.setOutlook(Learner().update(project));
    desk.resume();
    return desk;
}

/// Each post's first answer to the first dimension.
std::map<PostKey, Choice> answersIn(const Project& project) {
    std::map<PostKey, Choice> answers;
    for (const Ballot& ballot : readVotes(project))
        answers[ballot.post] = ballot.votes[0].at(0).choice;
    return answers;
}

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

private slots:
    void erasedPostsInTheHistoryArePassedOver() {
        const auto project = toyProject({12});
        Desk desk(*project, leadOf(*project), 1);
        desk.resume();
        std::vector<Post> done;
        for (int turn = 0; turn < 6; ++turn) {
            done.push_back(desk.card()->post);
            desk.choose(0, 0);
        }
        const auto erase = [&](int turn) { project->record(leadOf(*project), db::Erase{{done[turn].id}}); };
        QVERIFY(desk.back());
        erase(4);
        QVERIFY(desk.back());
        QCOMPARE(desk.card()->post.id, done[3].id);
        QVERIFY(desk.forward());
        QCOMPARE(desk.card()->post.id, done[5].id);

        erase(5);
        const db::ChangeKey before = db::lastChange(project->file());
        desk.setNote("a note that quotes it");
        desk.open(done[4].key);
        QCOMPARE(db::lastChange(project->file()), before);
        desk.clear();
        QCOMPARE_NE(desk.card()->post.id, done[5].id);

        QVERIFY(desk.undo());
        QCOMPARE(desk.card()->post.id, done[3].id);
        QVERIFY(desk.undo());
        erase(2);
        desk.choose(0, 1);
        QVERIFY(desk.redo());
        QCOMPARE(db::readWork(project->file(), done[3].key, leadOf(*project)).state, State::Labelled);
        QVERIFY(!desk.redo());
    }

    void changingOnesMindOnAScaleLeavesOneValue() {
        const auto project = newProject(
            R"({"dimensions": [{"name": "severity", "kind": "ordinal", "labels": ["1", "2", "3", "4", "5"]}]})");
        importCsv(*project, "id,text\na,the only post\n");
        Desk desk = deskOf(*project, "ana");
        for (const int label : {4, 3, 4}) {
            desk.choose(0, label);
            QVERIFY(desk.back());
        }
        QCOMPARE(readVotes(*project).at(0).votes[0].size(), 1U);
        QCOMPARE(exported(*project, "annotations").count("\na,ana,severity,5,"), 1);
        QCOMPARE(exported(*project, "annotations").count('\n'), 2);
        QCOMPARE(status(*project).labelled, 1);
    }

    void aConditionalQuestionWaitsForItsAnswer() {
        const auto project = newProject("roberts");
        importCsv(*project, ToyPosts{3}.csv());
        Desk desk = deskOf(*project, "ana");
        const PostKey first = desk.card()->post.key;
        QCOMPARE(desk.accept(), 0U);
        desk.choose(0, 1);
        QCOMPARE(desk.card()->post.key, first);
        desk.choose(1, 6);
        QVERIFY(desk.card()->post.key != first);
        QCOMPARE(readVotes(*project, first).votes[1].at(0).choice, Choice{6});
    }

    // The model is a list of the states so far, with a place in it.
    void undoAndRedoRetraceEveryActAlsoAfterReopening() {
        QVERIFY(rc::check([] {
            auto project = toyProject({.count = 12});
            std::optional<Desk> desk = deskOf(*project, "ana");
            std::vector<std::map<PostKey, Choice>> states(1);
            std::size_t place = 0;
            for (const int act : *rc::gen::scale(
                     0.25, rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 8))))) {
                if (act < 3 && desk->card()) {
                    states.resize(++place);
                    states.push_back(states.back());
                    if (act < 2)
                        states.back()[desk->card()->post.key] = {act};
                    act < 2 ? desk->choose(0, act) : desk->skip();
                } else if (act == 3 || act == 4) {
                    RC_ASSERT(desk->undo() == (place > 0));
                    place -= place > 0 ? 1 : 0;
                } else if (act == 5 || act == 6) {
                    RC_ASSERT(desk->redo() == (place + 1 < states.size()));
                    place = std::min(place + 1, states.size() - 1);
                } else if (act == 7) {
                    desk.reset();
                    project = std::make_unique<Project>(QString(project->path()));
                    desk.emplace(deskOf(*project, "ana"));
                }
                RC_ASSERT(answersIn(*project) == states[place]);
            }
        }));
    }

    void benSeesNothingOfAnasAnswer() {
        const auto project = newProject();
        importCsv(*project, "id,text,parent\na,a rude remark,\nb,a reply,a\n");
        changeSettings(*project, leadOf(*project), {.auditShare = 1});
        Desk ana = deskOf(*project, "ana");
        for (int post = 0; post < 2; ++post) {
            ana.setNote("plainly hateful");
            ana.choose(0, 1);
        }

        Desk ben = deskOf(*project, "ben");
        const auto isClean = [](const Card& card) {
            return !card.draft[0] && !card.earlier[0] && !card.suggestion && card.note.empty();
        };
        QVERIFY(ben.card()->blind && isClean(*ben.card()));
        ben.open(keyOf(*project, "b"));
        QCOMPARE(ben.card()->context.at(0).id, "a");
        QVERIFY(isClean(*ben.card()));

        const Viewer viewer{ben.annotator(), true};
        const auto found = findPosts(*project, nullptr, viewer, {.search = "rude"});
        const auto summary = summarize(*project, nullptr, viewer, found.at(0));
        QVERIFY(summary->others.empty() && !summary->own);
        const Dimension& hate = project->scheme().dimensions[0];
        QVERIFY(findPosts(*project, nullptr, viewer, {.label = std::pair(hate.id, hate.labels[1].id)}).empty());
        QVERIFY(findPosts(*project, nullptr, viewer, {.annotator = ana.annotator(), .noted = true}).empty());
    }

    void auditPostsAreBlindAndGoToASecondPerson() {
        const ToyPosts posts{600};
        const auto project = toyProject(posts, 60);
        changeSettings(*project, leadOf(*project), {.auditShare = 0.3});
        std::map<std::string, int> blind;
        for (const char* name : {"ben", "cy"}) {
            Desk desk = deskOf(*project, name);
            for (int turn = 0; turn < 100; ++turn) {
                QCOMPARE(desk.card()->suggestion.has_value(), !desk.card()->blind);
                if (desk.card()->blind)
                    ++blind[desk.card()->post.id];
                desk.choose(0, posts.isSought(desk.card()->post.id) ? 1 : 0);
            }
        }
        const auto shared = std::ranges::count_if(blind, [](const auto& post) { return post.second == 2; });
        QCOMPARE_GE(shared, 15);
        QCOMPARE(agreement(*project).at(0).alpha.units, shared);
    }

    void labelsInUseCanBeRenamedMergedAndRetired() {
        const auto project =
            newProject(R"({"dimensions": [{"name": "d", "labels": ["calm", "rude", "vile", "odd"]}]})");
        importCsv(*project, "id,text\na,good day\nb,you fool\nc,what now\n");
        importLabels(*project, "ana", "a,calm\nb,rude\nc,odd\n");
        importLabels(*project, "ben", "a,calm\nb,vile\nc,odd\n");
        QVERIFY(exported(*project).contains("b,you fool,,tie"));

        Scheme draft = project->scheme();
        draft.dimensions[0].labels.pop_back();
        VERIFY_HAS(failureOf([&] { reviseScheme(*project, leadOf(*project), draft); }), "“odd” is in use");

        draft = project->scheme();
        draft.dimensions[0].labels[0].name = "fine";
        draft.dimensions[0].labels[3].retired = true;
        mergeLabels(draft.dimensions[0], 2, 1);
        reviseScheme(*project, leadOf(*project), draft);

        const QByteArray gold = exported(*project);
        QVERIFY(gold.contains("a,good day,fine,unanimous") && gold.contains("b,you fool,rude,unanimous") &&
                gold.contains("c,what now,odd,unanimous"));
        QCOMPARE(agreement(*project).at(0).alpha.value->estimate, 1.);
        const auto prediction = Learner().update(*project)->models[0].filter->predict("you fool what now");
        QCOMPARE(prediction.probabilities.size(), 3U);
        QCOMPARE(prediction.probabilities[2], 0.F);
    }

    void postsGoBackAfterANewGuideline() {
        const auto project = toyProject({}, 2);
        Scheme draft = project->scheme();
        draft.dimensions[0].labels[1].guideline = "Also veiled hate.";
        reviseScheme(*project, leadOf(*project), draft);
        changeSettings(*project, leadOf(*project), {.auditShare = 0});
        QCOMPARE(outdatedWork(*project, 0).size(), 2U);
        sendBack(*project, leadOf(*project), outdatedWork(*project, 0));

        Desk desk = deskOf(*project, "ana");
        QCOMPARE(desk.card()->post.id, "p0");
        QCOMPARE(desk.card()->earlier[0], Choice{1});
        desk.accept();
        QCOMPARE(readVotes(*project).at(0).votes[0].at(0).guidelines, 2);
    }

    void mergingTwoNamesCanBeTakenBack() {
        const auto project = toyProject({}, 2);
        importLabels(*project, "Anna", "p0,no\np2,no\n");
        const QByteArray before = exported(*project, "annotations");
        mergeMembers(*project, leadOf(*project), project->roster().require("anna").id,
                     project->roster().require("ana").id);
        QCOMPARE(exported(*project, "annotations").count(",ana,hate,no,"), 3);
        QVERIFY(!exported(*project, "annotations").contains("Anna"));
        separateMember(*project, leadOf(*project), "Anna");
        QCOMPARE(exported(*project, "annotations"), before);
    }

    void labellingGoesOnWithOneClassOrEmojiAlone() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,😀\nb,😀😀\nc,🤬\nd,🙂\ne,🤬🤬\nf,…\n");
        importLabels(*project, "ana", "a,no\nb,no\n");
        VERIFY_HAS(Learner().update(*project)->summary(), "all labels are the same");
        importLabels(*project, "ana", "c,yes\n");
        VERIFY_HAS(Learner().update(*project)->summary(), "suggestions start after");
        for (Desk desk = deskOf(*project, "ana"); desk.card();)
            desk.choose(0, 0);
        QCOMPARE(status(*project).labelled, 6);
    }

    void wrongLabelsShowAndCanBeGoneBackFrom() {
        const ToyPosts posts{400};
        const auto project = toyProject(posts, 300);
        QVERIFY(modelHistory(*project, *Learner().update(*project), 0).warning().isEmpty());
        importLabels(*project, "ana",
                     posts.labels(300, 320).replace("yes", "?").replace("no", "yes").replace("?", "no"));

        const ModelHistory history = modelHistory(*project, *Learner().update(*project), 0);
        VERIFY_HAS(history.warning(), "contradict the model");
        changeSettings(*project, leadOf(*project), {.learnUntil = history.clocks.at(*history.curve.beforeDrop)});
        const std::size_t examples = Learner().update(*project)->models[0].examples;
        QVERIFY(examples > 250 && examples <= 304);
        QCOMPARE(status(*project).labelled, 320);
    }

    void nearCopiesAreNotServedInARow() {
        const auto project = toyProject({}, 60);
        QByteArray copies = "id,text\n";
        for (int copy = 0; copy < 200; ++copy)
            copies += QString("copy%1,they say that some would call those people vermin or filth perhaps x%1\n")
                          .arg(copy)
                          .toUtf8();
        importCsv(*project, copies);
        changeSettings(*project, leadOf(*project), {.auditShare = 0});
        for (const sampling::Goal goal : {sampling::Goal::Learn, sampling::Goal::Find}) {
            Desk desk = deskOf(*project, sampling::strategy(goal).name);
            desk.setGoal(goal);
            int served = 0;
            for (int turn = 0; turn < 40; ++turn, desk.skip())
                served += desk.card()->post.id.starts_with("copy") ? 1 : 0;
            QCOMPARE_LE(served, 1);
        }
    }

    void skippedAndClearedPostsCanBeFoundAndRevisited() {
        const auto project = toyProject();
        Desk desk = deskOf(*project, "ana");
        const PostKey skipped = desk.card()->post.key;
        desk.skip();
        const PostKey cleared = desk.card()->post.key;
        desk.choose(0, 1);
        desk.back();
        desk.clear();
        QCOMPARE(status(*project).labelled, 0);

        for (const auto& [state, post] : {std::pair(State::Skipped, skipped), std::pair(State::Cleared, cleared)}) {
            QCOMPARE(findPosts(*project, nullptr, {desk.annotator()}, {.state = state}), std::vector{post});
            desk.open(post);
            desk.choose(0, 0);
            QCOMPARE(answersIn(*project).at(post), Choice{0});
        }
    }

    void searchTakesWhatIsTypedAsText() {
        const auto project = newProject();
        importCsv(*project, "id,text\na,Não é AND bem-vindo\nb,welcome NEAR here\nc,他们不受欢迎\n");
        const auto found = [&](const char* typed) {
            return findPosts(*project, nullptr, {leadOf(*project)}, {.search = typed});
        };
        QCOMPARE(found("nao and"), std::vector{keyOf(*project, "a")});
        QCOMPARE(found("NEAR(welc"), std::vector<PostKey>{});
        QCOMPARE(found("welc* \"near here"), std::vector{keyOf(*project, "b")});
        QCOMPARE(found("欢迎"), std::vector{keyOf(*project, "c")});
        QVERIFY(found("'; DROP TABLE posts; --").empty());
    }
};

QTEST_GUILESS_MAIN(DeskTest)
#include "desk_test.moc"
