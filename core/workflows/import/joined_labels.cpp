#include "core/workflows/import/joined_labels.h"

#include <QRegularExpression>
#include <QStringList>

namespace crivo {

std::vector<std::string> splitJoinedLabels(std::string_view cell,
                                           const std::function<bool(const std::string&)>& isLabel) {
    constexpr std::string_view marks = ",;/+&_# \t\r\n";
    constexpr std::size_t longestLabel = 200;
    std::vector<std::string> labels;
    while (!cell.empty()) {
        std::size_t length = std::min(cell.size(), longestLabel);
        const auto endsLabel = [&] {
            return (length == cell.size() || marks.contains(cell[length])) && !marks.contains(cell[length - 1]) &&
                   isLabel(std::string(cell.substr(0, length)));
        };
        while (length > 0 && !endsLabel())
            --length;
        if (length > 0)
            labels.emplace_back(cell.substr(0, length));
        else if (!marks.contains(cell.front()))
            return {};
        cell.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return labels;
}

std::vector<std::string> splitAtCommas(std::string_view cell) {
    static const QRegularExpression comma(R"(\s*[,;]\s*)");
    std::vector<std::string> parts;
    for (const QString& part : QString::fromUtf8(cell).trimmed().split(comma, Qt::SkipEmptyParts))
        parts.push_back(part.toStdString());
    return parts;
}

} // namespace crivo
