#pragma once

#include "core/project/project.h"
#include "db/borrowed_texts.h"

namespace crivo {

/// The same for texts that are the same once cleaned.
std::uint64_t cleanedHash(std::string_view post);

/// Empty if it is damaged.
std::vector<db::BorrowedText> readBorrowedVersion(const Project& project, const db::BorrowedVersion& version);

/// The borrowed texts, also of corpora that were removed, that are one of `texts` once cleaned or whose source
/// `isNamed`, and their translations.
std::set<std::string, std::less<>> borrowedCopies(const Project& project,
                                                  const std::set<std::string, std::less<>>& texts,
                                                  const std::function<bool(const db::BorrowedSource&)>& isNamed);

} // namespace crivo
