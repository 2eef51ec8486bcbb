#pragma once

#include "core/project/votes.h"
#include "core/workflows/import/file_annotators.h"
#include "core/workflows/import/import.h"
#include "db/work_history.h"

namespace crivo {

/// The labels of one file on their way into a project: whose they are, and what they change. The caller holds the
/// import's transaction.
class ImportedLabels {
public:
    ImportedLabels(Project& project, const ImportOptions& options, ImportSummary& summary, FileAnnotators unnamed);

    /// `part` is the archive's member, or empty. Throws an Error if the scheme lacks the label, or if it cannot be told
    /// whose it is.
    void take(PostKey post, const formats::RawAnswer& raw, std::string_view part);

    /// Records the labels, and fills in what `act` says of them. With `holdKnown`, those that change nothing are
    /// recorded too, so that they outlast the import that first brought them.
    void store(const db::Change& import, db::Import& act, bool holdKnown);

private:
    using Task = std::pair<PostKey, MemberId>;
    struct Given {
        Choice choice;
        bool assisted = false;
    };
    using GivenAnswers = std::map<std::size_t, Given>;

    bool passOverGold(PostKey post, std::size_t dimension, const Choice& choice, const std::string& named,
                      std::string_view part);
    MemberId annotator(const std::string& named, std::string_view part, bool isOwners);
    /// Returns the work to record, by the clock that it counts as of. What is new has none.
    std::map<std::optional<Clock>, db::Work> compare(const Task& task, const GivenAnswers& answers,
                                                     const db::ImportedAnswers& imported);

    Project& project_;
    const ImportOptions& options_;
    ImportSummary& summary_;
    FileAnnotators unnamed_;
    LabelMatcher matcher_;
    std::optional<std::vector<PostVotes>> allVotes_; ///< From before this file. Read for its first gold label.
    std::map<std::string, MemberId> annotators_;
    std::map<Task, GivenAnswers> answers_;
};

} // namespace crivo
