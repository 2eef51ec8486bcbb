#pragma once

#include "core/base/progress.h"
#include "core/stats/certificate.h"
#include "core/workflows/active_learning/model_snapshot.h"
#include "core/workflows/estimates/machine_labels.h"

namespace crivo {

struct AutolabelOptions {
    std::optional<std::size_t> dimension; ///< The leading one, if empty.
    stats::Promise promise;
};

struct AutolabelOutcome {
    Certificate certificate;                 ///< It has no answers if nothing could be certified.
    std::vector<std::vector<PostKey>> posts; ///< For each of its answers.
    std::int64_t unlabelled = 0;             ///< The posts that people have not decided.
    std::int64_t undecided = 0;              ///< Audit posts with no gold, which count as errors.
    /// If nothing could be certified: about how many more audit posts it would take, unless no audit would do.
    std::optional<std::size_t> shortfall;

    /// What was certified or, if nothing, what it would take, in plain words.
    QString verdict() const;
};

/// Tests the model that was frozen at an audit's draw against that audit, and gives no label yet.
///
/// Testing again and again, as the audit grows or with other promises, would in the end pass by luck. So the project
/// keeps count of the tests, and holds each new one to a stricter bar. Repeating one costs nothing, and neither does a
/// test of an audit that is too small to tell.
AutolabelOutcome testAudit(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress = unwatched);

/// testAudit(), and then replaces the dimension's machine labels with those certified, if there are any.
AutolabelOutcome autolabel(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress = unwatched);

/// Rounded down, so that it claims no more than was certified.
QString percentAtLeast(double share);

/// The bounds that a certificate states, in plain words.
QString inWords(const Certificate& certificate);

/// One of its answers, as people read it.
QString inWords(const Scheme& scheme, const Certificate& certificate, const Certificate::Answer& answer);

} // namespace crivo
