#pragma once

#include <set>
#include <string_view>

#include "db/records.h"
#include "db/sqlite.h"

/// The posts of a borrowed corpus are the payload of a StoreDocument. Erasure must reach into it, so its format is kept
/// here.
namespace crivo::db {

inline constexpr std::string_view borrowedPostCollection = "borrowed-posts";

/// A longer text is cut when it is borrowed.
inline constexpr std::size_t longestBorrowedText = 20'000;

/// Stands for a text in a tombstone, whatever its spacing.
std::string textDigest(std::string_view text);

struct BorrowedText {
    std::string text;
    std::map<std::string, Labels> answers;
    BorrowedSource source;
};

std::string encodeBorrowed(const std::vector<BorrowedText>& texts);

/// Nothing if the payload is damaged.
std::optional<std::vector<BorrowedText>> decodeBorrowed(std::string_view payload);

struct BorrowedVersion {
    ChangeKey change{};
    std::string name;
};

/// Every corpus that the file has ever had, also those that were removed or replaced.
std::vector<BorrowedVersion> borrowedVersions(const Connection& file);

} // namespace crivo::db
