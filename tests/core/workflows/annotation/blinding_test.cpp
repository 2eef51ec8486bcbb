#include "core/workflows/annotation/blinding.h"

#include "core/workflows/annotation/controller.h"
#include "core/workflows/browsing/browse.h"
#include "core/workflows/phases/topical_posts.h"
#include "db/answers.h"

using namespace crivo;
using namespace crivo::test;
using sampling::Goal;

namespace {

Vote leadsVoteOn(const Study& study, PostKey post) {
    const std::vector<Vote> votes = readVotes(*study.project, post).votes[0];
    return *std::ranges::find(votes, study.lead, &Vote::annotator);
}

} // namespace

class BlindingTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeOfMindIsBlindOnlyUntilFiguresAreSeen() {
        Study study({40});
        study.work(study.person("ana"), 5, Goal::Audit);
        const PostKey post = study.next(study.lead, 1, Goal::Audit).front();
        AnnotationController controller(*study.project, study.lead, 1);
        const auto answerAgain = [&](int label) {
            QVERIFY(controller.undo());
            controller.choose(0, label);
        };
        recordFiguresSeen(*study.project, study.lead); // The post is still open, so no figure has given it away.
        controller.open(post);
        controller.choose(0, 0);
        answerAgain(1);
        QCOMPARE(leadsVoteOn(study, post).blind, Choice{1});

        recordFiguresSeen(*study.project, study.lead);
        answerAgain(0);
        QCOMPARE(leadsVoteOn(study, post).choice, Choice{0});
        QCOMPARE(leadsVoteOn(study, post).blind, Choice{1});
    }

    void aFilteredListDoesNotDependOnAnswersToPostsThatStayBlind() {
        const auto listsAfter = [](State state, bool wrongly) {
            Study study({40});
            const MemberId ana = study.person("ana");
            const std::vector<PostKey> audit = study.next(ana, 10, Goal::Audit);
            study.answer(ana, audit, state, wrongly);
            study.next(study.lead, 10, Goal::Audit);
            const Dimension dimension = study.project->scheme().dimensions[0];
            std::vector<PostKey> listed;
            for (const PostQuery& query : {PostQuery{.label = {{dimension.id, dimension.labels[0].id}}},
                                           PostQuery{.state = State::Unclear}, PostQuery{.state = State::Skipped}})
                listed.append_range(findPosts(*study.project, nullptr, {study.lead, true}, query));
            return listed;
        };
        for (const State state : {State::Labelled, State::Unclear, State::Skipped})
            QVERIFY(listsAfter(state, false).empty() && listsAfter(state, true).empty());
    }

    void aFilteredListAlsoGivesAwayThePostsThatItLeavesOut() {
        Study study({40});
        std::vector<PostKey> audit = study.next(study.person("ana"), 10, Goal::Audit);
        study.answer(study.person("ana"), audit);
        std::ranges::sort(audit);
        const Dimension dimension = study.project->scheme().dimensions[0];
        PostQuery query{.label = {{dimension.id, dimension.labels[1].id}}};
        QCOMPARE(postsGivenAway(*study.project, {study.lead, true}, query), audit);
        QVERIFY(postsGivenAway(*study.project, {study.lead, false}, query).empty());
        QVERIFY(postsGivenAway(*study.project, {study.lead, true}, {}).empty());
        query.search = db::postId(study.project->file(), audit.back());
        QCOMPARE(postsGivenAway(*study.project, {study.lead, true}, query), std::vector{audit.back()});
    }
};

QTEST_GUILESS_MAIN(BlindingTest)
#include "blinding_test.moc"
