#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.h"

namespace crivo::ml {

/// What a token-classification checkpoint, such as a part-of-speech tagger, says of each word and mark of each text,
/// with spaces between. Throws Error for any other checkpoint.
std::vector<std::string> tagWords(const std::filesystem::path& checkpoint, std::span<const std::string> texts,
                                  const Progress& progress = unwatched);

} // namespace crivo::ml
