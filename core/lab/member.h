#pragma once

#include "core/ensemble/member.h"
#include "core/lab/model.h"

namespace crivo::lab {

/// A recipe, such as `lr+pairs`, as a member of the ensemble. It learns from people's labels alone, once, with the
/// default search. Throws Error for a name that parseRecipe() does not know.
std::unique_ptr<ensemble::Member> makeMember(std::string_view recipe, const ensemble::Setup& setup,
                                             std::shared_ptr<const Networks> networks = {});

} // namespace crivo::lab
