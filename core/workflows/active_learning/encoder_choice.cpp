#include "core/workflows/active_learning/encoder_choice.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "core/workflows/active_learning/deep_documents.h"

namespace crivo {
namespace {

constexpr auto document = "encoder";
constexpr int widest = 16384;

bool isHubName(const QString& name) {
    static const QRegularExpression form(R"(\A\w[\w.-]*(/\w[\w.-]*)?(@\w[\w.-]*(/\w[\w.-]*)*)?\z)");
    return form.match(name).hasMatch();
}

} // namespace

std::optional<EncoderChoice> chosenEncoder(const Project& project) {
    // The fingerprint becomes part of a file's name.
    static const QRegularExpression hexadecimal(R"(\A[0-9a-f]{16}\z)");
    const JsonNode stored = readDeepDocument(project, document);
    const QString name = stored["name"].toString();
    const QString fingerprint = stored["fingerprint"].toString();
    const int width = stored["width"].toInt();
    if (!hexadecimal.match(fingerprint).hasMatch() || width < 1 || width > widest)
        return std::nullopt;
    return EncoderChoice{name, stored["hub"].toBool() && isHubName(name), fingerprint.toStdString(),
                         std::size_t(width)};
}

void chooseEncoder(Project& project, MemberId member, const std::optional<EncoderChoice>& choice) {
    if (choice == chosenEncoder(project))
        return;
    nlohmann::json stored = nlohmann::json::object();
    if (choice)
        stored = {{"name", choice->name.toStdString()},
                  {"hub", choice->onHub},
                  {"fingerprint", choice->fingerprint},
                  {"width", choice->width}};
    storeDeepDocument(project, member, document, stored);
}

} // namespace crivo
