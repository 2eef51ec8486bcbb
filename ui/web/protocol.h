#pragma once

#include <nlohmann/json.hpp>

#include "core/workflows/invitations/browser_session.h"
#include "ui/web/http.h"

// The JSON that the page and the server exchange. resources/web/protocol.d.ts has the page's side of it.

namespace crivo::web {

/// A request that the page would never send.
class Malformed : public std::exception {};

/// Throws Malformed or nlohmann::json::exception.
PageRequest parsePageRequest(const nlohmann::json& body);

Response jsonResponse(const nlohmann::json& body, int status = 200);

Response pageResponse(const Member& person, const PageOutcome& outcome, const PageView& view,
                      const std::optional<Assignment>& assignment);

} // namespace crivo::web
