#pragma once

#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace crivo::web {

/// Everything that the page says by itself, in one of languages(), with the keys and the goals.
nlohmann::json pageTexts(const QString& language);

} // namespace crivo::web
