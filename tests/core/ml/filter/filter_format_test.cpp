#include <QTest>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/ml/filter/filter_trainer.h"
#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

std::string smallFilter() {
    InventedPosts posts(Kind::Single, 2);
    posts.teach("ok então", {0});
    posts.teach("ugh 👎", {1});
    return FilterTrainer().fit(posts.corpus, posts.dataset)->serialize();
}

std::string resealed(std::string bytes) {
    bytes.resize(bytes.size() - 8);
    const std::uint64_t checksum = stableHash(bytes);
    for (unsigned shift = 0; shift < 64; shift += 8)
        bytes += static_cast<char>(checksum >> shift);
    return bytes;
}

} // namespace

class FilterFormatTest : public QObject {
    Q_OBJECT
private slots:
    void aStoredFilterScoresExactlyAsBefore() {
        for (const Kind kind : {Kind::Single, Kind::Multi, Kind::Ordinal}) {
            InventedPosts posts(kind, 4);
            posts.teachRounds(15, {{0}, {1}, {3}});
            const Filter filter = FilterTrainer().fit(posts.corpus, posts.dataset).value();
            const Filter restored = Filter::deserialize(filter.serialize());
            QCOMPARE(restored.score(posts.corpus, {}).target, filter.score(posts.corpus, {}).target);
            QCOMPARE(restored.score(posts.corpus, {}).uncertainty, filter.score(posts.corpus, {}).uncertainty);
            QCOMPARE(restored.serialize(), filter.serialize());
        }
    }

    // If this fails, cleaning or hashing has changed, and the filters frozen in people's projects with it.
    void aFilterStoredByTheFirstVersionMeansTheSame() {
        const QByteArray stored = QByteArray::fromBase64(
            "Q1JWRgEAAgECe2M+o1VbPwEXe+M9CoKZP6qBMTrgiZq6AACAPwAAAAAAAIBAAAAAAAAAgD8AAAAAAACAQAAAAAAcmHG2mZ8Dtq7T"
            "Aba1Z7brzgK29qwItvmvB7ainAJ/nkN/taUDf7onf66ZA7bWvAN/oid/1Z8CtozZAX/7Iba5igG2yI0Ff77HBLb58AK2oYMBf/Ae"
            "f5+8ArbEYbaN1QG2lbwBtsATtow/oQhwsTKC");
        const Filter filter = Filter::deserialize(stored.toStdString());
        QCOMPARE(filter.predict("OK, enta\u0303o").probabilities[1], 0.3657887F);
        QCOMPARE(filter.predict("ugh 👎🏽").probabilities[1], 0.6534063F);
    }

    void refusesEveryTruncationAndEveryChangedByte() {
        const std::string bytes = smallFilter();
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            std::string changed = bytes;
            changed[at] ^= 1;
            QVERIFY_THROWS_EXCEPTION(Error, Filter::deserialize(changed));
            QVERIFY_THROWS_EXCEPTION(Error, Filter::deserialize(bytes.substr(0, at)));
        }
        QVERIFY_THROWS_EXCEPTION(Error, Filter::deserialize(bytes + '\0'));
    }

    void nonsenseUnderAValidChecksumIsRefusedOrHarmless() {
        const std::string bytes = smallFilter();
        int refused = 0;
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            for (const char byte : {'\x00', '\x03', '\x7F', '\xFF'}) {
                std::string changed = bytes;
                changed[at] = byte;
                try {
                    for (const float p : Filter::deserialize(resealed(changed)).predict("ugh").probabilities)
                        QVERIFY(p >= 0 && p <= 1);
                } catch (const Error&) {
                    ++refused;
                }
            }
        }
        QCOMPARE_GT(refused, 0);
    }

    void aNewerFormatAsksForAnUpdate() {
        std::string bytes = smallFilter();
        bytes[4] = 2;
        try {
            Filter::deserialize(resealed(bytes));
            QFAIL("It was read.");
        } catch (const Error& error) {
            QVERIFY(QString(error.what()).contains("Update Crivo"));
        }
    }
};

QTEST_APPLESS_MAIN(FilterFormatTest)
#include "filter_format_test.moc"
