#pragma once

#include "core/stats/certificate.h"

namespace crivo::stats {

/// How many more audit posts it takes until a test certifies some labels under a Promise, at least four times in five.
///
/// `counts` are those of the whole audit so far, and `model` and `firstSize` fix the coming tests (see sizeOfTest()).
/// The chance is simulated from the posterior of the error rates, so it allows both for the luck of the next draw and
/// for the luck of the last. Empty if the Promise is out of reach: no test within half of the free posts, and within
/// 20,000 audit posts, has that chance.
std::optional<std::size_t> forecastAudit(const ErrorCounts& counts, const Promise& promise, int model,
                                         std::size_t firstSize);

} // namespace crivo::stats
