#include "core/workflows/active_learning/encoder_choice.h"

#include <QRegularExpression>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/ml/features/adapter.h"
#include "core/workflows/active_learning/deep_documents.h"

namespace crivo {
namespace {

constexpr auto document = "encoder";
constexpr int widest = 16384;
constexpr qsizetype mostAdapters = 4;

bool isHubName(const QString& name) {
    static const QRegularExpression form(R"(\A\w[\w.-]*(/\w[\w.-]*)?(@\w[\w.-]*(/\w[\w.-]*)*)?\z)");
    return form.match(name).hasMatch();
}

} // namespace

std::string EncoderChoice::adaptedFingerprint() const {
    return ml::adaptedFingerprint(fingerprint, adapters, !classes.empty());
}

std::optional<EncoderChoice> chosenEncoder(const Project& project) {
    // The fingerprint and the adapters' ids become part of a file's name.
    static const QRegularExpression hexadecimal(R"(\A[0-9a-f]{16}\z)");
    const JsonNode stored = readDeepDocument(project, document);
    const QString name = stored["name"].toString();
    const QString fingerprint = stored["fingerprint"].toString();
    const int width = stored["width"].toInt();
    const QStringList adapters = stored["adapters"].toStrings();
    const QStringList classes = stored["classes"].toStrings();
    const auto isId = [](const QString& text) { return hexadecimal.match(text).hasMatch(); };
    if (!isId(fingerprint) || !std::ranges::all_of(adapters, isId) || adapters.size() > mostAdapters ||
        width <= classes.size() || width > widest)
        return std::nullopt;
    EncoderChoice choice{name, stored["hub"].toBool() && isHubName(name), fingerprint.toStdString(),
                         std::size_t(width)};
    std::ranges::transform(adapters, std::back_inserter(choice.adapters), &QString::toStdString);
    std::ranges::transform(classes, std::back_inserter(choice.classes), &QString::toStdString);
    return choice;
}

void chooseEncoder(Project& project, MemberId member, const std::optional<EncoderChoice>& choice) {
    if (choice == chosenEncoder(project))
        return;
    nlohmann::json stored = nlohmann::json::object();
    if (choice)
        stored = {{"name", choice->name.toStdString()}, {"hub", choice->onHub},
                  {"fingerprint", choice->fingerprint}, {"width", choice->width},
                  {"adapters", choice->adapters},       {"classes", choice->classes}};
    storeDeepDocument(project, member, document, stored);
}

} // namespace crivo
