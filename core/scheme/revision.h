#pragma once

#include "core/scheme/scheme.h"

namespace crivo {

/// Makes a draft fit for use: checks it, gives ids to what is new and keys to labels that have none, and raises the
/// guidelines' version wherever they differ from `earlier`. Throws an Error that says what to change.
Scheme completed(Scheme draft, const Scheme& earlier = {});

/// Gives ids to the dimensions and labels that have none. The ids are derived from the names, so two copies of a
/// project that add the same label agree on it. No id of `earlier` is used again.
void assignIds(Scheme& draft, const Scheme& earlier = {});

/// Removes the label `from`, and makes its answers count for `into`. If it was the only target, `into` becomes
/// one. Throws an Error if that could make the harmless label the target.
void mergeLabels(Dimension& dimension, int from, int into);

/// Parses a shortcut key that someone typed. Returns zero for empty text. For invalid text, returns a key that
/// completed() refuses.
char keyIn(std::string_view typed);

/// The keys that the Label page keeps for itself: skip and unclear.
constexpr std::string_view reservedKeys = "su";

} // namespace crivo
