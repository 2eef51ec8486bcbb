#pragma once

#include "core/ml/ensemble/member.h"
#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// A recipe, such as `lr+pairs`, as a member of the ensemble. It learns from people's labels alone, once, with the
/// default search. Throws Error for a name that parseRecipe() does not know.
std::unique_ptr<Member> makeMember(std::string_view spec, const MemberSetup& setup,
                                   std::shared_ptr<const LabNetworks> networks = {});

} // namespace crivo::ml
