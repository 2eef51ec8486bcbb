#include "core/workflows/estimates/audit_tests.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/hash.h"
#include "core/project/stored_json.h"
#include "core/project/votes.h"
#include "core/stats/certificate.h"
#include "db/change_log.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// A document of the record. Its payload lists the hashes of the ids of the test's posts.
struct StoredTest {
    int version = 1;
    std::string model;
    int step = 0;
    std::size_t firstSize = 0;
    bool large = false; ///< Whether the first test was large enough to deserve the first model's share of the risk.
};

// NOLINTNEXTLINE(modernize-*, readability-*): the library's macro
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StoredTest, version, model, step, firstSize, large)

std::vector<std::string> namesOfModels(const Project& project, const AuditRecord& record) {
    std::map<db::ChangeKey, db::ChangeId> ids;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Serve::kind))
        ids[change.key] = change.id;
    std::vector<std::string> names;
    names.reserve(record.models.size());
    for (const auto& model : record.models)
        names.push_back(model ? fmt::format("{}-{}", ids.at(*model).device, ids.at(*model).sequence) : "");
    return names;
}

} // namespace

AuditTests::AuditTests(Project& project, const PostCorpus& posts, const AuditRecord& record, const Dimension& dimension)
    : project_(project),
      posts_(posts),
      record_(record),
      collection_(fmt::format("audit-tests-{}", storedId(dimension))),
      models_(namesOfModels(project, record)),
      // Release 0.1.0 only counted its tests. If it made any, they took the largest share of the risk.
      firstIsTaken_(!db::readCollection(project.file(), fmt::format("audit-looks-{}", storedId(dimension))).empty()) {
    std::unordered_map<std::uint64_t, std::size_t> audited;
    for (const std::size_t post : auditedSince(0))
        audited[hashOf(post)] = post;

    std::vector<db::Document> documents = db::readCollection(project.file(), collection_);
    std::ranges::sort(documents, {}, &db::Document::clock);
    std::map<std::string, int> numbers;
    for (const db::Document& document : documents) {
        const auto test = fromStored<StoredTest>(document.content);
        if (!numbers.contains(test.model))
            numbers[test.model] = test.large && !std::exchange(firstIsTaken_, true) ? 1 : nextNumber_++;
        const auto draw = static_cast<std::size_t>(std::ranges::find(models_, test.model) - models_.begin());
        if (draw == models_.size() || test.step < 0 || test.firstSize == 0)
            continue;
        auto series = std::ranges::find(series_, draw, &TestSeries::draw);
        if (series == series_.end())
            series = series_.insert(series, {draw, numbers[test.model], test.firstSize});
        std::vector<std::size_t>& tested = series->tests[test.step];
        if (const std::string payload = db::payload(project.file(), document.change); !payload.empty())
            for (const std::uint64_t hash : fromStored<std::vector<std::uint64_t>>(payload))
                if (const auto post = audited.find(hash); post != audited.end())
                    tested.push_back(post->second);
    }
}

std::optional<TestSeries> AuditTests::propose(std::size_t from) const {
    const std::span<const stats::Audit::Drawn> sample = record_.audit.sample();
    std::size_t ofLast = 0; // The audit posts that can test the last model.
    if (!series_.empty()) {
        const std::size_t start = sample.size() - (ofLast = auditedSince(series_.back().draw).size());
        const std::size_t end = std::min(sample.size(), start + series_.back().firstSize);
        from = std::max({from, series_.back().draw + 1, end > 0 ? sample[end - 1].draw + 1 : 0});
    }
    std::vector<bool> hasModel(models_.size());
    for (std::size_t draw = from; draw < models_.size(); ++draw)
        hasModel[draw] = !models_[draw].empty();
    const auto draw = stats::drawToCertify(record_.audit, hasModel);
    if (!draw)
        return std::nullopt;

    // Each new model gets less of the risk, so their number must grow only with the logarithm of the audit.
    const std::size_t size = auditedSince(*draw).size();
    if (4 * size < ofLast)
        return std::nullopt;
    return TestSeries{*draw, isLarge(size) && !firstIsTaken_ ? 1 : nextNumber_, size};
}

void AuditTests::advance(MemberId lead, TestSeries& series) {
    const std::vector<std::size_t> audited = auditedSince(series.draw);
    for (int step = 0; stats::sizeOfTest(series.firstSize, step) <= audited.size(); ++step) {
        if (series.tests.contains(step))
            continue;
        std::vector<std::size_t>& tested = series.tests[step] = audited;
        tested.resize(stats::sizeOfTest(series.firstSize, step));
        std::vector<std::uint64_t> hashes(tested.size());
        std::ranges::transform(tested, hashes.begin(), [this](std::size_t post) { return hashOf(post); });
        const StoredTest test{
            .model = models_[series.draw], .step = step, .firstSize = series.firstSize, .large = series.number == 1};
        project_.record(lead, db::StoreDocument{collection_, fmt::format("{} {}", test.model, step), toStored(test)},
                        toStored(hashes));
    }
}

std::vector<std::size_t> AuditTests::auditedSince(std::size_t draw) const {
    std::vector<std::size_t> audited;
    for (const stats::Audit::Drawn& drawn : record_.audit.sample())
        if (drawn.draw >= draw)
            audited.push_back(drawn.post);
    return audited;
}

std::uint64_t AuditTests::hashOf(std::size_t post) const {
    return stableHash(db::postId(project_.file(), posts_.keys[post]));
}

// An early look at a small audit would waste the share that a real audit needs.
bool AuditTests::isLarge(std::size_t audited) const {
    return audited >= std::min<std::size_t>(400, posts_.keys.size() / 10);
}

} // namespace crivo
