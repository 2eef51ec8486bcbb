#pragma once

#include <set>

#include "core/project/project.h"
#include "core/stats/krippendorff.h"

namespace crivo {

struct AgreementOptions {
    std::set<MemberId> annotators; ///< Everyone, if empty.
    /// Also count answers given with a suggestion in view, which overstates agreement.
    bool withAssisted = false;
    std::uint64_t seed = 0;
};

struct Agreement {
    std::string name;
    stats::Alpha alpha;
    QString reading; ///< What the figure means, or why there is none, in plain words.
};

struct DimensionAgreement : Agreement {
    Kind kind = Kind::Single;
    std::int64_t assisted = 0;     ///< Answers left out because they were not blind.
    std::vector<Agreement> labels; ///< Each label as a yes-or-no question. Empty for scales and for two-way choices.
};

std::vector<DimensionAgreement> agreement(const Project& project, const AgreementOptions& options = {});

/// Just the leading dimension's alpha, from everyone's blind answers.
stats::Alpha leadingAlpha(const Project& project);

/// Krippendorff's bounds for drawing tentative and firm conclusions.
constexpr double tentativeAlpha = 0.667;
constexpr double reliableAlpha = 0.8;

} // namespace crivo
