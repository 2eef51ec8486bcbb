#include "db/borrowed_texts.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

#include "db/changes.h"

namespace crivo::db {

// NOLINTNEXTLINE(modernize-*, readability-*, misc-use-internal-linkage): the library's macro
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BorrowedSource, ids, authors, original)

// Going through QString replaces a character that was cut in half, as storing the text does.
std::string textDigest(std::string_view text) {
    const QByteArray bytes =
        QString::fromUtf8(text.substr(0, longestBorrowedText))
            .removeIf([](QChar each) { return each.isSpace() || each == QChar::ReplacementCharacter; })
            .toUtf8();
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(16).toHex().toStdString();
}

// Each text is an array: the text, its answers and, after Crivo 0.1.0, its source.
std::string encodeBorrowed(const std::vector<BorrowedText>& texts) {
    nlohmann::json all = nlohmann::json::array();
    for (const auto& [text, answers, source] : texts)
        all.push_back(nlohmann::json::array({text, answers, source}));
    return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<std::vector<BorrowedText>> decodeBorrowed(std::string_view payload) {
    std::vector<BorrowedText> texts;
    try {
        for (const nlohmann::json& entry : nlohmann::json::parse(payload.empty() ? "[]" : payload)) {
            BorrowedText& each = texts.emplace_back();
            entry.at(0).get_to(each.text);
            entry.at(1).get_to(each.answers);
            if (entry.size() > 2)
                entry.at(2).get_to(each.source);
        }
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
    return texts;
}

std::vector<BorrowedVersion> borrowedVersions(const Connection& file) {
    std::vector<BorrowedVersion> versions;
    for (Rows rows =
             file.query("SELECT key, content ->> 'name' FROM changes WHERE kind = ? AND content ->> 'shelf' = ?",
                        StoreDocument::kind, borrowedPostCollection);
         rows.next();)
        versions.push_back({rows.get<ChangeKey>(0), rows.get<std::string>(1)});
    return versions;
}

} // namespace crivo::db
