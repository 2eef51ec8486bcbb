#pragma once

#include "core/workflows/estimates/machine_labels.h"

namespace crivo {

/// Finds the posts of machine labels that release 0.1.0 stored at the time `given`.
///
/// It kept a hash of each post that collides on short ids. `hashes` has those of each of the certificate's answers.
/// Where posts share one, the model that was certified says which of them had the label. If it cannot, none of them has
/// it, so a post never gets a label that was another's.
std::vector<std::vector<PostKey>> findOldMachineLabels(const Project& project, const Certificate& certificate,
                                                       const std::vector<std::vector<std::uint64_t>>& hashes,
                                                       Clock given);

} // namespace crivo
