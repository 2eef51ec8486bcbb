#include "core/text/search_terms.h"

#include <algorithm>

#include "core/text/characters.h"

namespace crivo::text {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Folds whatever can be part of a term, and blanks the rest. Symbols are blanked first, or "½" would fold into digits.
std::string foldWords(std::string_view text) {
    std::string kept;
    int marks = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Character c = decode(text, at);
        marks = attaches(c.role) ? marks + 1 : 0;
        if (c.role == Role::Space || c.role == Role::Symbol)
            kept += ' ';
        else if (c.role == Role::Emoji) // Set apart, since a few of them fold into letters, as "™" does.
            kept.append(" ").append(text, at, c.end - at).append(" ");
        else if (c.role != Role::Invisible && marks <= mostMarks)
            kept.append(text, at, c.end - at);
        at = c.end;
    }
    return dropAccents(foldCase(kept));
}

void appendTerms(std::string& terms, std::string_view text) {
    Role open = Role::Space; // What the term being written is made of.
    for (std::size_t at = 0; at < text.size();) {
        const Character c = decode(text, at);
        const bool endsFlag = c.role == Role::Flag && open == Role::Flag;
        if (c.role == Role::Space || c.role == Role::Symbol || (attaches(c.role) && open == Role::Space)) {
            open = Role::Space;
        } else {
            const bool continues = attaches(c.role) || endsFlag || (inWord(c.role) && inWord(open));
            if (!continues && !terms.empty())
                terms += ' ';
            if (c.code < 0x80)
                terms += asciiLower(c.code);
            else
                appendUtf8(terms, c.code);
            if (!attaches(c.role))
                open = endsFlag ? Role::Emoji : c.role;
        }
        at = c.end;
    }
}

} // namespace

std::string searchTerms(std::string_view text) {
    std::string terms;
    terms.reserve(text.size());
    // Piece by piece, so that one accent does not put the whole post on the slow path.
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view piece = text.substr(at, text.find(' ', at) - at);
        if (isAscii(piece))
            appendTerms(terms, piece);
        else
            appendTerms(terms, foldWords(piece));
        at += piece.size() + 1;
    }
    return terms;
}

} // namespace crivo::text
