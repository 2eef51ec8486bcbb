#pragma once

#include "core/project/project.h"

namespace crivo {

/// What an audit vouches for, jointly at 95% confidence, of one dimension's machine labels as they were given.
struct Certificate {
    struct Answer {
        db::Labels labels;
        std::int64_t posts = 0;
        double precision = 0; ///< At least this share of them is right.
    };

    DimensionId dimension{};
    double precision = 0.95; ///< As asked for.
    double maxMissed = 0.1;  ///< As asked for.
    double missed = 0;       ///< At most this share of all target posts got an answer with no target label.
    std::int64_t audited = 0;
    std::vector<Answer> answers;

    std::int64_t labelled() const;
};

/// Those in force, at most one for a dimension. Changes to them raise Topic::Documents.
std::vector<Certificate> readCertificates(const Project& project);

/// The machine labels in force. They are no votes: nothing learns from them, and neither gold nor agreement counts
/// them. Where people have answered the same question, use theirs.
class MachineLabels {
public:
    explicit MachineLabels(const Project& project);

    /// For a position in the project's scheme. Nothing for most posts.
    std::optional<Choice> of(std::string_view id, std::string_view text, std::size_t dimension) const;

    bool has(std::size_t dimension) const { return !given_[dimension].empty(); }

private:
    struct Given {
        Choice choice;
        std::vector<std::uint64_t> posts; ///< Their marks, ascending.
    };

    std::vector<std::vector<Given>> given_;
};

/// Replaces the dimension's machine labels. `posts` holds the posts for each of the certificate's answers.
void storeMachineLabels(Project& project, MemberId lead, const Certificate& certificate,
                        const std::vector<std::vector<PostKey>>& posts);

/// Returns how many there were.
std::int64_t withdrawMachineLabels(Project& project, MemberId lead, DimensionId dimension);

} // namespace crivo
