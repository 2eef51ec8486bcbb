#pragma once

#include <nlohmann/json_fwd.hpp>

#include "ui/web/rate_limit.h"
#include "ui/web/session_thread.h"

namespace crivo::web {

/// Decides who is asking and whether they may, and hands the work to the SessionThread. It never waits for the project,
/// so a refusal is quick whatever else is going on. One thread at a time may use it.
class Routes {
public:
    Routes(const Project& project, SessionThread& sessions, bool overTls);

    void handle(const Request& request, const Respond& respond);

private:
    struct Call;

    void dispatch(const Request& request, const Respond& respond);
    void enter(const Call& call);
    void leave(const Call& call);
    void ping(const Call& call);
    void act(const Call& call);
    void describeStudy(const Call& call);
    void joinStudy(const Call& call);

    std::optional<MemberId> holderOfCookie(const Request& request) const;
    /// These answer the call themselves if they return nothing.
    std::optional<MemberId> admitted(const Call& call, std::optional<MemberId> member);
    std::optional<CrowdStudy> admittedToStudy(const Call& call);
    void refuseStranger(const Call& call);
    std::string cookieHeader(const Request& request, std::string_view value) const;

    InvitationStore store_;
    SessionThread& sessions_;
    bool overTls_;
    std::string cookieName_;
    std::map<std::string, Response, std::less<>> files_;
    RateLimit annotators_{30, 100};
    RateLimit applicants_{5, 200};
    RateLimit strangers_{2, 30};
};

} // namespace crivo::web
