#pragma once

#include "core/base/progress.h"
#include "core/stats/certificate.h"
#include "core/workflows/active_learning/model_snapshot.h"
#include "core/workflows/estimates/machine_labels.h"

namespace crivo {

struct AutolabelOptions {
    std::optional<std::size_t> dimension; ///< If empty, the primary dimension.
    stats::Promise promise;
};

struct AutolabelOutcome {
    Certificate certificate;                 ///< It has no answers if nothing could be certified.
    std::vector<std::vector<PostKey>> posts; ///< The posts for each of the certificate's answers.
    std::int64_t unlabelled = 0;             ///< The posts that people have not decided.
    std::int64_t undecided = 0;              ///< Audit posts with no gold, which count as errors.
    /// If nothing could be certified: about how many more audit posts it would take. Empty if no audit is enough.
    std::optional<std::size_t> shortfall;

    /// A message that says what was certified or, if nothing was, what more is needed.
    QString verdict() const;
};

/// Tests the model that was frozen at an audit's draw against that audit. It stores no labels.
///
/// Repeated tests, as the audit grows or with other targets, would in the end pass by chance. So the project counts the
/// tests, and each new one gets a smaller error probability (alpha spending). An identical test is not counted again,
/// and a test of an audit that is too small to certify anything is not counted.
AutolabelOutcome testAudit(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress = unwatched);

/// Runs testAudit(), and then replaces the dimension's machine labels with the certified ones, if there are any.
AutolabelOutcome autolabel(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress = unwatched);

/// Formats a lower bound as a percentage. It is rounded down, so that it claims no more than was certified.
QString percentAtLeast(double share);

/// The bounds that a certificate states, in plain words.
QString inWords(const Certificate& certificate);

/// One of a certificate's answers, as it is shown to the user.
QString inWords(const Scheme& scheme, const Certificate& certificate, const Certificate::Answer& answer);

} // namespace crivo
