#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"

namespace crivo::ml {

/// The words that can stand in for a word.
class Thesaurus {
public:
    /// From LibreOffice's format (th_*.dat), or from UTF-8 with a group of synonyms on each line, between commas,
    /// semicolons or tabs. Throws Error if it holds no synonyms.
    static Thesaurus parse(const QByteArray& file);

    /// The nearest neighbours among word vectors that are trained on these posts. They are words of a kind, and may as
    /// well be opposites as synonyms.
    static Thesaurus learn(std::span<const std::string> posts, const Progress& progress = unwatched);

    std::string serialize() const;
    static Thesaurus deserialize(std::string_view serialized);

    /// Takes a token's form.
    std::span<const std::string> synonyms(std::string_view form) const;

    /// How many words have synonyms.
    std::size_t size() const { return synonyms_.size(); }

private:
    void add(const QString& word, const QStringList& synonyms);

    std::map<std::string, std::vector<std::string>, std::less<>> synonyms_;
};

} // namespace crivo::ml
