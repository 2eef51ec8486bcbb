#pragma once

#include "core/workflows/estimates/machine_labels.h"

namespace crivo {

/// Finds the posts of machine labels that release 0.1.0 stored at the time `given`.
///
/// That release stored a hash of each post, and the hash collides on short ids. `hashes` has the hashes for each of the
/// certificate's answers. If several posts share a hash, the certified model is used to tell which had the label. If it
/// cannot tell, none of them gets the label, so a post never gets another post's label.
std::vector<std::vector<PostKey>> findOldMachineLabels(const Project& project, const Certificate& certificate,
                                                       const std::vector<std::vector<std::uint64_t>>& hashes,
                                                       Clock given);

} // namespace crivo
