#pragma once

#include <set>
#include <string_view>

#include "db/records.h"
#include "db/sqlite.h"

/// The posts of a borrowed corpus are the payload of a StoreDocument. Erasure must edit that payload, so its format is
/// defined here.
namespace crivo::db {

inline constexpr std::string_view borrowedPostCollection = "borrowed-posts";

/// A longer text is cut when it is borrowed.
inline constexpr std::size_t longestBorrowedText = 20'000;

/// The digest that identifies a text in a tombstone. Differences in spacing do not change it.
std::string textDigest(std::string_view text);

struct BorrowedText {
    std::string text;
    std::map<std::string, Labels> answers;
    BorrowedSource source;
};

std::string encodeBorrowed(const std::vector<BorrowedText>& texts);

/// Returns nullopt if the payload is damaged.
std::optional<std::vector<BorrowedText>> decodeBorrowed(std::string_view payload);

struct BorrowedVersion {
    ChangeKey change{};
    std::string name;
};

/// Every corpus that the file has ever had, also those that were removed or replaced.
std::vector<BorrowedVersion> borrowedVersions(const Connection& file);

} // namespace crivo::db
