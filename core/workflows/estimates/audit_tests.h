#pragma once

#include "core/workflows/estimates/audit_record.h"

namespace crivo {

/// The tests of one frozen model against the audit that was drawn after it.
struct TestSeries {
    std::size_t draw = 0;      ///< The draw at which the model was frozen.
    int number = 1;            ///< Decides its share of the risk: see stats::riskOfTest().
    std::size_t firstSize = 0; ///< The audit posts in its first test.
    /// The positions of each test's audit posts, by step.
    std::map<int, std::vector<std::size_t>> tests;
};

/// The project's record of which models have been tested for a dimension, and on which audit posts.
///
/// Tests that were repeated at will would in the end pass by chance. So each test is recorded once, with its posts and
/// its share of the risk, and a later look only reads the same tests again.
class AuditTests {
public:
    /// The arguments must outlive this.
    AuditTests(Project& project, const PostCorpus& posts, const AuditRecord& record, const Dimension& dimension);

    /// The recorded series whose models still exist, oldest first.
    const std::vector<TestSeries>& recorded() const { return series_; }

    /// A new series, with no test yet, for a model that is newer than those tested and has enough audit posts of its
    /// own. Only draws from `from` on are considered. The choice does not depend on the posts' labels.
    std::optional<TestSeries> propose(std::size_t from = 0) const;

    /// Records the tests of a series that the audit has grown enough for, and adds them to it.
    void advance(MemberId lead, TestSeries& series);

private:
    std::vector<std::size_t> auditedSince(std::size_t draw) const;
    std::uint64_t hashOf(std::size_t post) const;
    bool isLarge(std::size_t audited) const;

    Project& project_;
    const PostCorpus& posts_;
    const AuditRecord& record_;
    std::string collection_;
    std::vector<std::string> models_; // For each draw, a name that is the same in every copy. Empty if it has no model.
    std::vector<TestSeries> series_;
    bool firstIsTaken_ = false;
    int nextNumber_ = 2;
};

} // namespace crivo
