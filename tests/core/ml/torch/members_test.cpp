#include <QTest>

#include "core/ml/features/embedding_cache.h"
#include "core/ml/torch/networks.h"
#include "core/ml/torch/tiny_checkpoint.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

DeepSettings quick(std::vector<std::string> members = {}) {
    return {.members = std::move(members),
            .folds = 2,
            .ganBert = {.layers = 1, .minSteps = 200, .learningRate = 3e-3},
            .selfTraining = {.rounds = 0}};
}

std::string savedForm(Member& member) {
    Archive archive;
    member.transfer(archive);
    return archive.bytes();
}

} // namespace

class MembersTest : public QObject {
    Q_OBJECT

    toy::Checkpoint checkpoint_;
    std::unique_ptr<Networks> networks_ = ml::loadNetworks(checkpoint_.path());

private slots:
    void eachMemberLearns_data() {
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<bool>("multi");
        for (const MemberType& type : memberTypes()) {
            const QByteArray name = QByteArrayView(type.name).toByteArray();
            QTest::newRow(name) << name << false;
            QTest::newRow(name + ", several labels") << name << true;
        }
    }

    void eachMemberLearns() {
        QFETCH(QByteArray, member);
        QFETCH(bool, multi);
        const Kind kind = multi ? Kind::Multi : Kind::Single;
        const toy::PostTexts posts(400, kind, 1);
        const std::vector<std::string> parents(400, "eako");
        const Ensemble model = Ensemble::train({posts.texts, parents}, std::vector{posts.dataset(300)},
                                               quick({member.toStdString()}), {networks_.get()});
        QCOMPARE_GT(toy::PostTexts(100, kind, 2).score(model), 0.8);
    }

    void ganBertUpdatesTheLayersThatItIsAskedTo() {
        const toy::PostTexts posts(40, Kind::Single, 1);
        const auto changedBytes = [&](int layers, bool generator) {
            MemberSetup setup{Kind::Single, toy::topics};
            setup.options.ganBert = {.layers = layers, .generator = generator, .minSteps = 5};
            const auto member = networks_->ganBert(setup);
            const std::string before = savedForm(*member);
            member->fit({.cleaned = posts.texts}, {posts.dataset(30).examples, {}, {30, 31, 32}}, unwatched);
            return std::inner_product(before.begin(), before.end(), savedForm(*member).begin(), 0, std::plus(),
                                      std::not_equal_to());
        };
        // A weight that moves changes at least its lowest byte.
        constexpr int layerWeights = 4 * 32 * 32 + 2 * 32 * 64;
        constexpr int generatorWeights = 100 * 32 + 32 * 32;
        const int top = changedBytes(1, false);
        QCOMPARE_GT(top, layerWeights);
        QCOMPARE_GT(changedBytes(99, false), top + layerWeights);
        QCOMPARE_GT(changedBytes(1, true), top + generatorWeights);
    }

    void theParentCountsWhenItHoldsTheAnswer() {
        const toy::PostTexts parents(200, Kind::Single, 1);
        const toy::PostTexts replies(200, Kind::Single, 2);
        const Ensemble model = Ensemble::train({replies.texts, parents.texts}, std::vector{parents.dataset(200)},
                                               quick({"embedding", "context"}), {networks_.get()});
        const DimensionReport& report = model.report().dimensions[0];
        QCOMPARE_GT(report.rounds[0].combined.metrics.macroF1, 0.8);
        QCOMPARE_GT(report.combination.weights()[1], 2 * report.combination.weights()[0]);
    }

    void withoutAnEncoderTheCnnStillJoins() {
        const auto plain = ml::loadNetworks();
        toy::PostTexts posts(200, Kind::Single, 1);
        posts.texts[0] = posts.texts[199] = "";
        const Ensemble model = posts.train(100, {}, {plain.get()});
        QCOMPARE(model.report().members, std::vector<std::string>({"filter", "propagation", "cnn"}));
        QCOMPARE_GT(posts.score(model), 0.9);
    }

    void aSelfTrainedModelIsSavedWithItsEncoder() {
        const toy::Folder folder;
        const toy::PostTexts posts(200, Kind::Single, 1);
        EmbeddingCache cache(folder.path(), networks_->encoder()->fingerprint(), networks_->encoder()->width());
        DeepSettings options = quick();
        options.selfTraining = {.rounds = 1, .confidence = 0.7};
        const Ensemble model = posts.train(80, options, {networks_.get(), &cache});
        QVERIFY(model.report().notices.empty());
        QVERIFY(model.report().dimensions[0].rounds.back().pseudoLabels > 0);
        QCOMPARE(cache.size(), 200);

        model.save(folder.path() / "model");
        const Ensemble loaded = Ensemble::load(folder.path() / "model", {networks_.get(), &cache});
        QCOMPARE(loaded.predict({posts.texts})[0].votes, model.predict({posts.texts})[0].votes);
        const toy::Checkpoint another("bert", 2);
        QVERIFY_THROWS_EXCEPTION(Error,
                                 Ensemble::load(folder.path() / "model", {ml::loadNetworks(another.path()).get()}));
        QVERIFY_THROWS_EXCEPTION(Error, Ensemble::load(folder.path() / "model", {}));
    }
};

QTEST_GUILESS_MAIN(MembersTest)
#include "members_test.moc"
