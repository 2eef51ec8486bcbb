#pragma once

#include <cstddef>
#include <cstdint>

/// Limits on what a file may hold. Each is far above real use, and bounds the memory or time that a bad file can take.
namespace crivo::formats::limits {

constexpr std::size_t megabyte = std::size_t{1024} * 1024;

constexpr std::size_t postBytes = 8 * megabyte;
/// A row of a table, or a JSON value that is read whole, such as a page of an API's results.
constexpr std::size_t rowBytes = 64 * megabyte;
constexpr std::size_t columns = 2000;
constexpr std::size_t columnNameBytes = 4096;
constexpr int nesting = 64;
/// Strings, numbers, arrays and objects within one JSON value.
constexpr std::size_t jsonValues = 2'000'000;

constexpr std::size_t archiveMembers = 1000;
/// A compressed file may unpack to the larger of `unpackedBytes` and `unpackedRatio` times its own size.
constexpr std::int64_t unpackedBytes = 128 * megabyte;
constexpr std::int64_t unpackedRatio = 200;
/// A workbook's distinct texts, which must all be in memory before its first row can be read.
constexpr std::size_t workbookTextBytes = 256 * megabyte;
/// A lexicon or a file of labels to pair by line, in memory.
constexpr std::size_t smallTableBytes = 256 * megabyte;

} // namespace crivo::formats::limits
