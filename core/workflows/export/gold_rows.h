#pragma once

#include "core/project/votes.h"
#include "core/workflows/estimates/machine_labels.h"

namespace crivo {

struct GoldRow {
    const db::PostView& post;
    const PostVotes& postVotes;
    const Gold& gold;
};

/// The corpus as it is published: every post that has gold in some dimension.
class GoldRows {
public:
    /// Machine labels fill in only where a question is asked and people have neither answered nor ruled it out.
    GoldRows(const Project& project, bool withModelLabels);

    /// The approximate number of rows.
    std::size_t expected() const;

    /// Visits the rows in the order of import.
    void forEach(const std::function<void(const GoldRow&)>& visit) const;

private:
    const Project& project_;
    std::vector<PostVotes> allVotes_;
    std::optional<MachineLabels> machine_;
};

/// Counts of one dimension's gold, without machine labels.
struct GoldCount {
    std::string dimension;
    std::map<stats::Source, std::int64_t> bySource;
    std::vector<std::int64_t> byLabel;
};

/// The counts for each dimension. Source::Model counts the machine labels as they were when stored.
std::vector<GoldCount> countGold(const Project& project);

/// A header, and then a row for each dimension. The rarer sources have a column only if they occur.
QList<QStringList> sourceTable(const std::vector<GoldCount>& counts);

} // namespace crivo
