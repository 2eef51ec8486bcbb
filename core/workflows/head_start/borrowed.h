#pragma once

#include "core/workflows/import/import.h"
#include "db/records.h"

// Borrowed posts are kept in a document collection, and are never among the project's own. So they can only be trained
// on: nothing that serves, counts or exports posts can reach them.

namespace crivo {

struct BorrowedCorpus {
    std::string name;
    std::string origin; ///< The name of the file that it came from, and what has been done to it since.
    double weight = 1;  ///< Against the usual weight of a borrowed post.
    std::int64_t posts = 0;
};

struct BorrowedPost {
    std::string text;
    Answers answers;           ///< In terms of today's scheme.
    db::BorrowedSource source; ///< A translation keeps its original's, so that an erasure reaches it too.
};

struct BorrowOptions {
    std::string name; ///< If empty, the file's name says.
    formats::ReadOptions reading;
    LabelMap map;
    double weight = 1;
};

struct BorrowSummary {
    std::string name;
    std::int64_t posts = 0;
    std::map<QString, std::int64_t> skipped; ///< By reason.

    QStringList lines() const;
};

/// Of a larger corpus, a sample of this many is kept.
inline constexpr std::size_t mostBorrowed = 20'000;

/// Attaches the labelled posts of a file, or the gold of another project, in place of any corpus of the same name.
/// Where a text has several answers, their consensus counts. Copies of the project's own posts and of erased ones
/// are left out. For leads.
BorrowSummary borrow(Project& project, MemberId author, const QString& path, const BorrowOptions& options,
                     const Progress& progress = unwatched);

/// The labels that borrow() would have to find in the scheme.
std::vector<FileLabels> labelsToBorrow(const QString& path, const formats::ReadOptions& reading,
                                       const Progress& progress = unwatched);

bool isProjectFile(const QString& path);

/// Attaches posts from anywhere, whose answers are in terms of `scheme`. For leads.
void storeBorrowed(Project& project, MemberId author, BorrowedCorpus corpus, const Scheme& scheme,
                   std::span<const BorrowedPost> posts);

/// These are for leads, and throw an Error that lists the corpora if none has the name.
void reweighBorrowed(Project& project, MemberId author, std::string_view name, double weight);
void removeBorrowed(Project& project, MemberId author, std::string_view name);

/// By name.
std::vector<BorrowedCorpus> borrowedCorpora(const Project& project);
BorrowedCorpus requireBorrowed(const Project& project, std::string_view name);

/// In a random order that is always the same, so the first few are a random sample.
std::vector<BorrowedPost> borrowedPosts(const Project& project, std::string_view name);

/// Of all the corpora, for an encoder to embed.
std::vector<std::string> borrowedTexts(const Project& project);

/// Whether an erasure has taken texts out of a corpus since it was stored.
bool hasErasedCorpora(const Project& project);

/// Stores those corpora again as they are now, so that their counts are right and a server drops what it had. For
/// leads.
void rewriteErasedCorpora(Project& project, MemberId lead);

inline constexpr std::string_view borrowedCollection = "borrowed";

} // namespace crivo
