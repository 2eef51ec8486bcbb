#pragma once

#include "core/project/project.h"

namespace crivo {

/// The bounds that an audit gives on one dimension's machine labels, as they were when stored. The bounds hold jointly
/// at 95% confidence.
struct Certificate {
    struct Answer {
        db::Labels labels;
        std::int64_t posts = 0;
        double precision = 0; ///< At least this share of the posts is labelled correctly.
    };

    DimensionId dimension{};
    double precision = 0.95; ///< The precision that the user asked for.
    double maxMissed = 0.1;  ///< The limit on `missed` that the user asked for.
    double missed = 0;       ///< At most this share of all target posts got an answer with no target label.
    std::int64_t audited = 0;
    std::vector<Answer> answers;

    std::int64_t labelled() const;
};

/// The current certificates, at most one for each dimension. Changes to them raise Topic::Documents.
std::vector<Certificate> readCertificates(const Project& project);

/// The current machine labels. They are not votes: no model learns from them, and neither gold nor agreement counts
/// them. Where people have answered the same question, callers must use the people's answer.
class MachineLabels {
public:
    explicit MachineLabels(const Project& project);

    /// A post's machine label, or nothing if it has none. `dimension` is a position in the project's scheme.
    std::optional<Choice> of(std::string_view id, std::string_view text, std::size_t dimension) const;

    bool has(std::size_t dimension) const { return !given_[dimension].empty(); }

private:
    struct Given {
        Choice choice;
        std::vector<std::uint64_t> posts; ///< The posts' hashes, ascending.
    };

    std::vector<std::vector<Given>> given_;
};

/// Replaces the dimension's machine labels. `posts` holds the posts for each of the certificate's answers.
void storeMachineLabels(Project& project, MemberId lead, const Certificate& certificate,
                        const std::vector<std::vector<PostKey>>& posts);

/// Removes the dimension's machine labels, and returns how many there were.
std::int64_t withdrawMachineLabels(Project& project, MemberId lead, DimensionId dimension);

} // namespace crivo
