#include "core/ml/torch/normalizers.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QtEndian>
#include <array>
#include <optional>
#include <vector>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

/// The `tokenizers` package has the tables of Unicode 8, in which a later character has no category, and a few others
/// still have their old one.
QChar::Category category(char32_t c) {
    if (c == 0x166D)
        return QChar::Punctuation_Other;
    if (c == 0x1734)
        return QChar::Mark_NonSpacing;
    if (c == 0x1885 || c == 0x1886)
        return QChar::Letter_Other;
    return QChar::unicodeVersion(c) <= QChar::Unicode_8_0 ? QChar::category(c) : QChar::Other_NotAssigned;
}

bool isControl(char32_t c) {
    const QChar::Category kind = category(c);
    return c != '\t' && c != '\n' && c != '\r' &&
           (kind == QChar::Other_Control || kind == QChar::Other_Format || kind == QChar::Other_PrivateUse);
}

bool isPunctuation(char32_t c) {
    if (c < 0x80)
        return c > ' ' && c < 0x7F && !QChar::isLetterOrNumber(c);
    return category(c) >= QChar::Punctuation_Connector && category(c) <= QChar::Punctuation_Other;
}

bool isChinese(char32_t c) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks = {{{0x3400, 0x4DBF},
                                                                      {0x4E00, 0x9FFF},
                                                                      {0xF900, 0xFAFF},
                                                                      {0x20000, 0x2A6DF},
                                                                      {0x2A700, 0x2B81F},
                                                                      {0x2B920, 0x2CEAF},
                                                                      {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(blocks, [c](auto block) { return c >= block.first && c <= block.second; });
}

QString withoutAccents(const QString& text) {
    QString bare;
    for (const char32_t c : text.normalized(QString::NormalizationForm_D, QChar::Unicode_9_0).toUcs4())
        if (category(c) != QChar::Mark_NonSpacing)
            bare += QChar::fromUcs4(c);
    return bare;
}

Normalizer bertNormalizer(const JsonNode& config) {
    const bool clean = config["clean_text"].toBool(true);
    const bool chinese = config["handle_chinese_chars"].toBool(true);
    const bool lower = config["lowercase"].toBool(true);
    const bool strip = config["strip_accents"].toBool(lower);
    return [=](const QString& text) {
        QString out;
        for (const char32_t c : text.toUcs4()) {
            if (clean && (c == 0xFFFD || isControl(c)))
                continue;
            if (chinese && isChinese(c))
                out.append(' ').append(QChar::fromUcs4(c)).append(' ');
            else
                out += QChar::fromUcs4(clean && QChar::isSpace(c) ? U' ' : c);
        }
        if (strip)
            out = withoutAccents(out);
        return lower ? out.toLower() : out;
    };
}

/// SentencePiece's table of replacements: a double-array trie over UTF-8, whose leaves point into a list of strings.
class CharacterMap {
public:
    explicit CharacterMap(const QByteArray& bytes) {
        const qsizetype size = bytes.size() >= 4 ? qFromLittleEndian<std::uint32_t>(bytes.data()) : 0;
        if (size > bytes.size() - 4)
            return;
        units_.resize(size / 4);
        qFromLittleEndian<std::uint32_t>(bytes.data() + 4, std::ssize(units_), units_.data());
        replacements_ = bytes.mid(4 + size);
    }

    /// SentencePiece takes the longest match. `tokenizers` takes the shortest, replaces a whole short grapheme by it,
    /// and otherwise goes character by character. Its ids are the ones to equal.
    QString operator()(const QString& text) const {
        QString out;
        QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
        for (qsizetype begin = 0, end = 0; (end = graphemes.toNextBoundary()) > 0; begin = end) {
            const QStringView grapheme = QStringView(text).sliced(begin, end - begin);
            const QByteArray bytes = grapheme.toUtf8();
            if (const auto whole = bytes.size() < 6 ? find(bytes) : std::nullopt) {
                out += *whole;
                continue;
            }
            for (const char32_t c : grapheme.toUcs4()) {
                const QString character = QString::fromUcs4(&c, 1);
                out += find(character.toUtf8()).value_or(character);
            }
        }
        return out;
    }

private:
    std::uint32_t unit(std::size_t at) const { return at < units_.size() ? units_[at] : 0; }
    static std::size_t offset(std::uint32_t unit) { return std::size_t(unit >> 10) << ((unit & 0x200) >> 6); }

    std::optional<QString> find(const QByteArray& key) const {
        std::size_t at = offset(unit(0));
        for (const unsigned char byte : key) {
            const std::uint32_t node = unit(at ^= byte);
            if (byte == 0 || (node & 0x800000FF) != byte)
                break;
            at ^= offset(node);
            if (const qsizetype start = unit(at) & 0x7FFFFFFF; (node & 0x100) && start < replacements_.size())
                return QString::fromUtf8(replacements_.data() + start);
        }
        return std::nullopt;
    }

    std::vector<std::uint32_t> units_;
    QByteArray replacements_;
};

Normalizer replacer(const JsonNode& config) {
    const JsonNode pattern = config["pattern"];
    const QRegularExpression from(pattern["Regex"].toString(QRegularExpression::escape(pattern["String"].toString())),
                                  QRegularExpression::UseUnicodePropertiesOption);
    return [from, to = config["content"].toString()](QString text) { return text.replace(from, to); };
}

Normalizer stripper(const JsonNode& config) {
    return [left = config["strip_left"].toBool(), right = config["strip_right"].toBool()](QStringView text) {
        while (left && !text.isEmpty() && text.front().isSpace())
            text.slice(1);
        while (right && !text.isEmpty() && text.back().isSpace())
            text.chop(1);
        return text.toString();
    };
}

QStringList splitAtSpaces(const QString& text, bool isolatePunctuation) {
    QStringList words(1);
    for (const char32_t c : text.toUcs4()) {
        if (QChar::isSpace(c))
            words << QString();
        else if (isolatePunctuation && isPunctuation(c))
            words << QString::fromUcs4(&c, 1) << QString();
        else
            words.back() += QChar::fromUcs4(c);
    }
    words.removeAll(QString());
    return words;
}

PreTokenizer metaspace(const JsonNode& config) {
    const QString mark = config["replacement"].toString("▁");
    const bool prepend = config["add_prefix_space"].toBool(true) && config["prepend_scheme"].toString() != "never";
    if (config["prepend_scheme"].toString() == "first")
        throw unsupportedSetting("prepend_scheme");
    return [mark, prepend, splits = config["split"].toBool(true)](QString text) {
        text.replace(' ', mark);
        if (prepend && !text.startsWith(mark))
            text.prepend(mark);
        QStringList words = splits ? text.split(mark) : QStringList{text};
        for (qsizetype i = 1; i < words.size(); ++i)
            words[i].prepend(mark);
        words.removeAll(QString());
        return words;
    };
}

/// GPT-2 gives every byte a printable character: its own if it has one, or else the next free one from U+0100 on.
constexpr auto byteCharacters = [] {
    std::array<char16_t, 256> characters{};
    char16_t spare = 0x100;
    for (char16_t byte = 0; byte < 0x100; ++byte)
        characters[byte] = (byte > ' ' && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD) ? byte : spare++;
    return characters;
}();

PreTokenizer byteLevel(const JsonNode& config) {
    if (!config["use_regex"].toBool(true))
        throw unsupportedSetting("use_regex");
    // Unicode's white space is spelled out, because PCRE's \s also has the Mongolian vowel separator.
    const QRegularExpression word(
        QString(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|[%1]+(?![^%1])|[%1]+)")
            .arg(R"(\t-\r\x85\p{Z})"));
    return [word, prepend = config["add_prefix_space"].toBool()](const QString& text) {
        QStringList words;
        for (const auto& match : word.globalMatch(prepend && !text.startsWith(' ') ? ' ' + text : text)) {
            QString& spelled = words.emplace_back();
            for (const unsigned char byte : match.capturedView().toUtf8())
                spelled += QChar(byteCharacters[byte]);
        }
        return words;
    };
}

} // namespace

Normalizer makeNormalizer(const JsonNode& config) {
    const QString type = config["type"].toString();
    if (type.isEmpty() || type == "Sequence") {
        std::vector<Normalizer> steps;
        for (const auto& step : config["normalizers"].elements())
            steps.push_back(makeNormalizer(step));
        return [steps](QString text) {
            for (const Normalizer& step : steps)
                text = step(text);
            return text;
        };
    }
    if (type == "BertNormalizer")
        return bertNormalizer(config);
    if (type == "Precompiled")
        return CharacterMap(QByteArray::fromBase64(config["precompiled_charsmap"].toString().toLatin1()));
    if (type == "Replace")
        return replacer(config);
    if (type == "Strip")
        return stripper(config);
    if (type == "Lowercase")
        return [](const QString& text) { return text.toLower(); };
    if (const qsizetype form = QStringList{"NFD", "NFC", "NFKD", "NFKC"}.indexOf(type); form >= 0)
        return [form](const QString& text) {
            return text.normalized(QString::NormalizationForm(form), QChar::Unicode_9_0);
        };
    throw unsupportedCheckpoint(Message::tr("the normalizer \"%1\"").arg(type));
}

PreTokenizer makePreTokenizer(const JsonNode& config) {
    const QString type = config["type"].toString();
    if (type.isEmpty() || type == "Sequence") {
        std::vector<PreTokenizer> steps;
        for (const auto& step : config["pretokenizers"].elements())
            steps.push_back(makePreTokenizer(step));
        return [steps](const QString& text) {
            QStringList words = {text};
            for (const PreTokenizer& step : steps)
                for (const QString& word : std::exchange(words, {}))
                    words << step(word);
            return words;
        };
    }
    if (type == "BertPreTokenizer" || type == "WhitespaceSplit")
        return [bert = type == "BertPreTokenizer"](const QString& text) { return splitAtSpaces(text, bert); };
    if (type == "Metaspace")
        return metaspace(config);
    if (type == "ByteLevel")
        return byteLevel(config);
    throw unsupportedCheckpoint(Message::tr("the pre-tokenizer \"%1\"").arg(type));
}

} // namespace crivo::ml
