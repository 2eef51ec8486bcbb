#include "core/workflows/head_start/borrowed_copies.h"

#include <unordered_set>

#include "core/base/hash.h"
#include "core/text/tokens.h"
#include "db/borrowed_texts.h"
#include "db/change_log.h"

namespace crivo {
namespace {

using Strings = std::set<std::string, std::less<>>;
using Corpus = std::vector<db::BorrowedText>;

/// Crivo 0.1.0 kept no link from a translation to its original, only their order, with gaps where one failed. This
/// takes every text that could be the translation of one that was found.
void addUnlinkedTranslations(const Corpus& originals, const Corpus& translations, Strings& found) {
    const std::size_t gaps = originals.size() - std::min(originals.size(), translations.size());
    for (std::size_t original = 0; original < originals.size(); ++original) {
        if (!found.contains(originals[original].text))
            continue;
        for (std::size_t at = original - std::min(original, gaps); at <= original && at < translations.size(); ++at)
            if (translations[at].source.original.empty() && translations[at].answers == originals[original].answers)
                found.insert(translations[at].text);
    }
}

void addTranslations(const std::multimap<std::string, Corpus>& corpora, const Strings& texts, Strings& found) {
    Strings digests;
    for (const Strings* originals : {&texts, &std::as_const(found)})
        for (const std::string& text : *originals)
            digests.insert(db::textDigest(text));
    for (const auto& [name, corpus] : corpora) {
        for (const db::BorrowedText& each : corpus)
            if (digests.contains(each.source.original))
                found.insert(each.text);
        for (const auto& [otherName, other] : corpora)
            if (otherName.starts_with(name + " (") && otherName.ends_with(')'))
                addUnlinkedTranslations(corpus, other, found);
    }
}

} // namespace

std::uint64_t cleanedHash(std::string_view post) {
    std::uint64_t hash = 0;
    for (const text::Token& token : text::tokenize(post.substr(0, db::longestBorrowedText)))
        hash = stableHash(token.form, hash);
    return hash;
}

std::vector<db::BorrowedText> readBorrowedVersion(const Project& project, const db::BorrowedVersion& version) {
    return db::decodeBorrowed(db::payload(project.file(), version.change)).value_or(Corpus());
}

Strings borrowedCopies(const Project& project, const Strings& texts,
                       const std::function<bool(const db::BorrowedSource&)>& isNamed) {
    std::multimap<std::string, Corpus> corpora;
    for (const db::BorrowedVersion& version : db::borrowedVersions(project.file()))
        corpora.emplace(version.name, readBorrowedVersion(project, version));
    Strings found;
    if (corpora.empty())
        return found;

    std::unordered_set<std::uint64_t> hashes;
    for (const std::string& text : texts)
        hashes.insert(cleanedHash(text));
    for (const auto& [name, corpus] : corpora)
        for (const db::BorrowedText& each : corpus)
            if (isNamed(each.source) || hashes.contains(cleanedHash(each.text)))
                found.insert(each.text);
    addTranslations(corpora, texts, found);
    return found;
}

} // namespace crivo
