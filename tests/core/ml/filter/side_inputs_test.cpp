#include <QTest>

#include "core/ml/evaluation/metrics.h"
#include "core/ml/evaluation/promotion.h"
#include "core/ml/filter/filter_trainer.h"
#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

constexpr std::size_t width = 16;
constexpr std::size_t labelled = 200;
constexpr std::size_t pooled = 600;

/// Every third post is positive, and the first ones are labelled.
struct Pool : InventedPosts {
    std::vector<std::int8_t> numbers;

    Pool(bool wordsTell, bool meaningTells) : InventedPosts(Kind::Single, 2) {
        for (std::size_t post = 0; post < pooled; ++post) {
            const std::string text = wordsTell ? about(truth(post)) : filler();
            post < labelled ? teach(text, truth(post)) : void(add(text));
            for (std::size_t i = 0; i < width; ++i)
                numbers.push_back(std::int8_t(random() % 60 + (i == 0 && meaningTells ? 60 * truth(post)[0] : 0)));
        }
    }

    static Choice truth(std::size_t post) { return {post % 3 == 0 ? 1 : 0}; }

    Embeddings embeddings(std::size_t count = pooled) const {
        std::vector<Embeddings::Row> rows(count);
        for (std::size_t post = 0; post < count; ++post)
            rows[post] = Embeddings::rowOf(std::span(numbers).subspan(post * width, width));
        return {width, rows, nullptr};
    }

    /// On the unlabelled posts.
    double score(const SideInputs& inputs) const {
        const Filter filter = FilterTrainer().fit(corpus, dataset, inputs).value();
        std::vector<Choice> truths;
        std::vector<Choice> said;
        for (std::size_t post = labelled; post < pooled; ++post) {
            truths.push_back(truth(post));
            said.push_back(filter.predict(texts[post], inputs, post).choice);
        }
        return measure(2, truths, said).macroF1;
    }

    void addAugmented(const std::string& text, const Choice& choice, std::optional<std::size_t> origin,
                      float weight = 1) {
        augmentedPosts->add(text);
        dataset.augmentedPosts = augmentedPosts;
        dataset.augmented.push_back({augmentedPosts->size() - 1, choice, weight, origin});
    }

    std::shared_ptr<Corpus> augmentedPosts = std::make_shared<Corpus>();
};

} // namespace

class SideInputsTest : public QObject {
    Q_OBJECT

private slots:
    void embeddingsTellWhatWordsDoNot() {
        const Pool pool(false, true);
        const Embeddings embeddings = pool.embeddings();
        QVERIFY(pool.score({}) < 0.6);
        QVERIFY(pool.score({&embeddings}) > 0.9);
    }

    void sideInputsThatSayNothingDoNoHarm() {
        const Pool pool(true, false);
        const Embeddings embeddings = pool.embeddings();
        AuxiliaryPredictions wrong(pooled, 2);
        for (std::size_t post = 0; post < pooled; ++post)
            wrong.set(post, post % 3 == 0 ? std::array{0.9F, 0.1F} : std::array{0.1F, 0.9F}, 0);
        QVERIFY(pool.score({&embeddings, &wrong}) >= pool.score({}) - 0.01);
    }

    void aPostWithoutAnEmbeddingIsJudgedAsIfNoneHadOne() {
        const Pool pool(true, true);
        const Embeddings some = pool.embeddings(300);
        const auto with = FilterTrainer().fit(pool.corpus, pool.dataset, {&some})->probabilities(pool.corpus, {&some});
        const auto without = FilterTrainer().fit(pool.corpus, pool.dataset)->probabilities(pool.corpus);
        QVERIFY(std::ranges::equal(with.values().subspan(600), without.values().subspan(600)));
        QVERIFY(!std::ranges::equal(with.values().first(600), without.values().first(600)));
    }

    void goodAuxiliaryPredictionsAreUsedAndPromoted() {
        const Pool pool(false, false);
        AuxiliaryPredictions right(pooled, 2);
        for (std::size_t post = 0; post < pooled; ++post)
            right.set(post, post % 3 == 0 ? std::array{0.2F, 0.8F} : std::array{0.8F, 0.2F}, 0);
        QVERIFY(pool.score({.auxiliary = &right}) > 0.95);

        const auto helped =
            FilterTrainer().crossValidate(pool.corpus, pool.dataset, labelled, {.auxiliary = &right}).value();
        const auto alone = FilterTrainer().crossValidate(pool.corpus, pool.dataset, labelled).value();
        QVERIFY(isNoWorse(std::vector{testPromotion(pool.dataset, helped, alone)}));
        QVERIFY(isNoWorse(std::vector{testPromotion(pool.dataset, alone, alone)}));
        QVERIFY(!isNoWorse(std::vector{testPromotion(pool.dataset, alone, helped)}));
    }

    void aReplacementTakesThePlaceOfTheWords() {
        const Pool pool(true, false);
        AuxiliaryPredictions uninformed(pooled, 2);
        for (std::size_t post = 0; post < pooled; ++post)
            uninformed.set(post, post % 2 == 0 ? std::array{0.2F, 0.8F} : std::array{0.8F, 0.2F}, 0);
        QCOMPARE_GT(pool.score({}), 0.95);
        QCOMPARE_LT(pool.score({.replacement = &uninformed}), 0.6);
    }

    void augmentedExamplesTeachBeforeTheFirstLabel() {
        Pool pool(true, false);
        pool.dataset.examples.clear();
        for (std::size_t i = 0; i < 90; ++i)
            pool.addAugmented(pool.about(Pool::truth(i)), Pool::truth(i), std::nullopt, 0.5F);
        QVERIFY(pool.score({}) > 0.9);
    }

    void aCopyIsHeldOutWithItsOrigin() {
        Pool pool(false, false);
        for (std::size_t post = 0; post < labelled; ++post)
            pool.addAugmented(pool.texts[post] + "again", Pool::truth(post), post);
        const auto heldOut = FilterTrainer().crossValidate(pool.corpus, pool.dataset, labelled).value();
        QVERIFY(testPromotion(pool.dataset, heldOut, heldOut).champion.macroF1 < 0.62);
    }
};

QTEST_APPLESS_MAIN(SideInputsTest)
#include "side_inputs_test.moc"
