#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace crivo::web {

struct Request {
    std::string method;
    std::string path;                                        ///< Without the query.
    std::map<std::string, std::string, std::less<>> headers; ///< By lower-case name.
    std::string body;
    std::string peer; ///< The address that it came from.

    /// Empty if there is none.
    std::string_view header(std::string_view name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? std::string_view() : found->second;
    }
};

struct Response {
    int status = 200;
    std::string body = "{}";
    std::string type = "application/json";
    std::vector<std::pair<std::string, std::string>> headers;
};

/// Sends the response to one request. Call it once, from any thread.
using Respond = std::function<void(Response)>;

} // namespace crivo::web
