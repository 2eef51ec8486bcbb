#include <algorithm>

#include "core/hub/cache.h"

namespace crivo::hub {

Settings Settings::fromEnvironment(const QProcessEnvironment& environment) {
    const auto value = [&](const char* name, const QString& fallback) {
        const QString text = environment.value(name);
        if (text.isEmpty())
            return fallback;
        return text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
    };
    const auto flag = [&](const char* name) {
        return QStringList{"1", "ON", "YES", "TRUE"}.contains(environment.value(name).toUpper());
    };
    const auto seconds = [&](const char* name) {
        const double given = environment.value(name).toDouble();
        return given > 0 ? int(std::clamp(given, 1.0, 86'400.0)) : 10;
    };
    const QString home = value("HF_HOME", value("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    Settings settings;
    settings.endpoint = value("HF_ENDPOINT", "https://huggingface.co");
    settings.cache = QDir(value("HF_HUB_CACHE", value("HUGGINGFACE_HUB_CACHE", home + "/hub"))).filesystemPath();
    if (!flag("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        settings.token = value("HF_TOKEN", contentOf(value("HF_TOKEN_PATH", home + "/token"))).trimmed().toUtf8();
    settings.offline = flag("HF_HUB_OFFLINE") || flag("TRANSFORMERS_OFFLINE");
    settings.metadataTimeout = seconds("HF_HUB_ETAG_TIMEOUT");
    settings.downloadTimeout = seconds("HF_HUB_DOWNLOAD_TIMEOUT");
    return settings;
}

} // namespace crivo::hub
