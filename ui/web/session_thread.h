#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <variant>

#include "core/workflows/invitations/browser_session.h"
#include "ui/web/http.h"

namespace crivo::web {

/// Runs everyone's BrowserSession, on one thread with its own connection to the project. Requests that wait together
/// are committed together, and none is answered before that commit is on disk. Its public functions are thread-safe.
class SessionThread {
public:
    struct Labelling {
        MemberId member{};
        PageRequest request;
    };
    struct Joining {
        CrowdStudy study;
        Applicant applicant;
    };
    struct Job {
        std::variant<Labelling, Joining> work;
        QString language;
        Respond respond;
    };

    /// `report` is called on the thread, with each new reason why nothing can be saved, and with "" once that is over.
    SessionThread(const QString& path, std::function<void(const QString&)> report);
    /// Requests that are still waiting get no answer.
    ~SessionThread();

    void submit(Job job);
    void noteVisit(MemberId member);
    void setContext(BrowserSession::Context context);

private:
    struct Done {
        Response response;
        bool endsAssignment = false;
    };
    struct Entry {
        BrowserSession session;
        QDateTime used;
    };

    void run();
    std::optional<Job> nextJob(bool onlyLabelling);
    void label(Job first);
    bool commit(std::vector<Job>& batch, bool takeMore);
    Done perform(const Labelling& work, BrowserSession::Context context);
    void join(const Job& job);
    void tidyUp();
    void setProblem(const QString& problem);

    // Used only on the thread, once it has started.
    Project project_;
    InvitationStore store_;
    std::function<void(const QString&)> report_;
    QString problem_;
    std::map<MemberId, Entry> sessions_;
    Scheme hashedScheme_;
    std::uint64_t schemeHash_ = 0;
    QDateTime swept_;

    std::mutex mutex_; ///< For the members below.
    std::condition_variable wake_;
    std::deque<Job> waiting_;
    std::map<MemberId, QDateTime> visits_;
    BrowserSession::Context context_;
    std::atomic<bool> stopping_ = false;

    std::thread thread_;
};

} // namespace crivo::web
