#include "core/workflows/export/card.h"

#include <QDir>
#include <QFile>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/hash.h"

namespace crivo {
namespace {

std::string signatureOf(std::string_view card, std::string_view kind) {
    return fmt::format("<!-- crivo {} {:016x} -->\n", kind, stableHash(card));
}

/// YAML in blocks, which people can add to. JSON's spelling of a value is YAML's too.
void appendYaml(std::string& yaml, const nlohmann::ordered_json& object, const std::string& indent, bool isItem) {
    for (const auto& [key, value] : object.items()) {
        yaml += (std::exchange(isItem, false) ? indent.substr(2) + "- " : indent) + key + ':';
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            yaml += '\n';
            for (const auto& item : value)
                appendYaml(yaml, item, indent + "  ", true);
        } else {
            yaml += ' ' + value.dump() + '\n';
        }
    }
}

} // namespace

void addCard(ExportJob& job, std::string_view kind, const nlohmann::ordered_json& metadata, const QString& markdown) {
    std::string card = "---\n";
    appendYaml(card, metadata, "", false);
    card += "---\n\n" + markdown.toStdString();
    job.add(cardName, card + signatureOf(card, kind));
}

bool hasUntouchedCard(const QString& folder, std::string_view kind) {
    QFile file(QDir(folder).filePath(cardName));
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const std::string card = file.readAll().toStdString();
    const std::size_t length = signatureOf("", kind).size();
    return card.size() > length && card.ends_with(signatureOf(card.substr(0, card.size() - length), kind));
}

} // namespace crivo
