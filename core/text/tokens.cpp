#include "core/text/tokens.h"

#include <algorithm>
#include <utility>

#include "core/text/characters.h"
#include "core/text/entities.h"
#include "core/text/word_breaks.h"

namespace crivo::text {
namespace {

constexpr std::size_t longestKeptNumber = 4;
constexpr std::size_t longestDictionaryRun = 4096; // Bytes. Bounds the work done beyond the limit of tokens.

/// Cuts runs of one letter down to two, and the whole to the longest form.
void shorten(std::string& form) {
    std::size_t kept = 0;
    std::size_t characters = 0;
    char32_t previous = 0;
    int run = 0;
    for (std::size_t at = 0; at < form.size() && characters < longestForm;) {
        const Character c = decode(form, at);
        run = c.code == previous && c.role != Role::Digit ? run + 1 : 1;
        previous = c.code;
        if (run <= 2) {
            while (at < c.end)
                form[kept++] = form[at++];
            ++characters;
        }
        at = c.end;
    }
    form.resize(kept);
}

/// Keyboards differ in their quotation marks and dashes, and writers do not mean anything by it.
char32_t plainSymbol(char32_t code) {
    constexpr std::u32string_view fancy = U"‘’´`“”„«»–—…。、！？，";
    constexpr std::u32string_view plain = U"''''\"\"\"\"\"--..,!?,";
    static_assert(fancy.size() == plain.size());
    const std::size_t at = fancy.find(code);
    return at == std::u32string_view::npos ? code : plain[at];
}

class Scanner {
public:
    Scanner(std::string_view text, std::size_t limit) : text_(text), limit_(limit) {
        tokens_.reserve(std::min(limit, text.size() / 4 + 1));
    }

    std::vector<Token> scan() && {
        for (std::size_t at = 0; at < text_.size() && tokens_.size() < limit_;)
            at = step(at);
        return std::move(tokens_);
    }

private:
    [[gnu::always_inline]] Character read(std::size_t at) const {
        return at < text_.size() && text_[at] == '&' ? decodeEntity(text_, at) : decode(text_, at);
    }

    template <class Belongs>
    std::size_t skip(std::size_t at, Belongs belongs) const {
        for (Character c = read(at); belongs(c); c = read(at))
            at = c.end;
        return at;
    }

    std::size_t skipAttached(std::size_t at) const {
        return skip(at, [](const Character& c) { return attaches(c.role); });
    }

    bool has(std::size_t at, std::string_view lower) const {
        return std::ranges::equal(text_.substr(at, lower.size()), lower, {}, asciiLower);
    }

    bool follows(std::size_t at, TokenKind kind) const {
        return !tokens_.empty() && tokens_.back().end == at && tokens_.back().kind == kind;
    }

    // This and the functions that it calls take what starts at a byte, and return the byte after it.
    std::size_t step(std::size_t at) {
        if (text_[at] == ' ')
            return at + 1;
        if (const std::size_t end = asciiWord(at); end > at)
            return end;
        const Character c = read(at);
        switch (c.role) {
        case Role::Letter:
        case Role::Digit:
            return startsLink(at) ? link(at) : words(at, false);
        case Role::Ideograph:
            return word(at, skipAttached(c.end));
        case Role::Unspaced:
            return unspaced(at);
        case Role::Emoji:
        case Role::Flag:
            return emoji(at, c);
        case Role::Symbol:
            return symbol(at, c);
        default:
            return c.end;
        }
    }

    bool startsLink(std::size_t at) const {
        const char first = asciiLower(text_[at]);
        if (first == 'w')
            return has(at, "www.") && inWord(read(at + 4).role);
        return first == 'h' && (has(at, "http://") || has(at, "https://"));
    }

    std::size_t link(std::size_t begin) {
        // Chinese and Thai go on straight after an address, with no space.
        const std::size_t end = skip(begin, [](const Character& c) {
            return inWord(c.role) || attaches(c.role) || (c.role == Role::Symbol && c.code < 0x80);
        });
        tokens_.emplace_back("://", TokenKind::Link, begin, end);
        return end;
    }

    /// One word, or in a hashtag one for each capital that follows a small letter.
    std::size_t words(std::size_t begin, bool hashtag) {
        std::size_t at = begin;
        char32_t previous = 0;
        for (Character c = read(at); inWord(c.role) || attaches(c.role); c = read(at)) {
            if (hashtag && isUpper(c.code) && isLower(previous))
                begin = word(begin, at);
            if (!attaches(c.role))
                previous = c.code;
            at = c.end;
        }
        return word(begin, at);
    }

    /// A short cut for a word of ASCII letters alone, which needs no decoding. It takes nothing of any other word.
    std::size_t asciiWord(std::size_t begin) {
        const std::string_view rest = text_.substr(begin);
        const std::string_view letters(rest.begin(),
                                       std::ranges::find_if_not(rest, [](char c) { return isAsciiLetter(c); }));
        const std::size_t end = begin + letters.size();
        if (const Role next = read(end).role; letters.empty() || inWord(next) || attaches(next) || startsLink(begin))
            return begin;
        std::string& form = tokens_.emplace_back(std::string(), TokenKind::Word, begin, end).form;
        bool elongated = false;
        for (char last = 0, beforeLast = 0; const char letter : letters) {
            const char lower = asciiLower(letter);
            elongated |= lower == last && lower == beforeLast;
            beforeLast = std::exchange(last, lower);
            form += lower;
        }
        if (elongated || form.size() > longestForm)
            shorten(form);
        return end;
    }

    std::size_t unspaced(std::size_t begin) {
        const std::size_t end = skip(begin, [&](const Character& c) {
            return attaches(c.role) || (c.role == Role::Unspaced && c.end - begin < longestDictionaryRun);
        });
        const std::string_view run = text_.substr(begin, end - begin);
        if (run.contains('&')) // The dictionary would break an entity apart.
            return word(begin, end);
        std::size_t at = begin;
        for (const std::size_t length : wordEnds(run))
            at = word(at, begin + length);
        return end;
    }

    std::size_t word(std::size_t begin, std::size_t end) {
        std::string form;
        bool ascii = true;
        std::size_t letters = 0;
        std::size_t digits = 0;
        int marks = 0;
        for (std::size_t at = begin; at < end;) {
            const Character c = read(at);
            marks = attaches(c.role) ? marks + 1 : 0;
            if (c.code < 0x80) {
                form += asciiLower(c.code);
            } else if (c.role != Role::Invisible && marks <= mostMarks) {
                appendUtf8(form, c.code);
                ascii = false;
            }
            if (!attaches(c.role))
                ++(c.role == Role::Digit ? digits : letters);
            at = c.end;
        }
        if (!ascii)
            form = foldCase(form);
        if (letters == 0 && digits > longestKeptNumber)
            form = "0";
        shorten(form);
        if (!form.empty() && tokens_.size() < limit_)
            tokens_.emplace_back(std::move(form), letters == 0 ? TokenKind::Number : TokenKind::Word, begin, end);
        return end;
    }

    std::size_t emoji(std::size_t begin, Character c) {
        std::string form;
        appendUtf8(form, c.code);
        if (c.role == Role::Flag && read(c.end).role == Role::Flag) {
            c = read(c.end);
            appendUtf8(form, c.code);
        }
        return sign(std::move(form), TokenKind::Emoji, begin, skipAttached(c.end));
    }

    std::size_t symbol(std::size_t begin, const Character& c) {
        // Inside a word, as in an e-mail address or "gr@te", these signs start nothing.
        const bool inside = follows(begin, TokenKind::Word) && isAsciiLetter(text_[begin - 1]);
        if (c.code == '@' && !inside) {
            const std::size_t end =
                skip(c.end, [](const Character& n) { return inWord(n.role) || attaches(n.role) || n.code == '_'; });
            if (end > c.end) {
                tokens_.emplace_back("@", TokenKind::Mention, begin, end);
                return end;
            }
        }
        std::string form;
        appendUtf8(form, plainSymbol(c.code));
        const std::size_t end = sign(std::move(form), TokenKind::Symbol, begin, skipAttached(c.end));
        return c.code == '#' && inWord(read(end).role) ? words(end, true) : end;
    }

    /// Adds an emoji or a symbol, or lengthens the last token if it is the same one.
    std::size_t sign(std::string form, TokenKind kind, std::size_t begin, std::size_t end) {
        if (follows(begin, kind) && tokens_.back().form == form)
            tokens_.back().end = end;
        else
            tokens_.emplace_back(std::move(form), kind, begin, end);
        return end;
    }

    std::string_view text_;
    std::size_t limit_;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokenize(std::string_view text, std::size_t limit) {
    return Scanner(text, limit).scan();
}

} // namespace crivo::text
