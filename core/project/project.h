#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "core/project/roster.h"
#include "core/scheme/scheme.h"
#include "db/changes.h"

namespace crivo::db {
class ChangeLog;
struct ErasedRows;
} // namespace crivo::db

namespace crivo {

using db::Clock;
using db::Post;
using db::PostKey;
using db::Reason;
using db::State;

/// What a lead may set for the whole project.
struct Settings {
    double auditShare = 0.1; ///< The share of the queue that is drawn at random and labelled blind.
    int overlap = 2;         ///< How many people each audit post goes to.
    /// If set, the filter model has been rolled back, and learns only from answers given up to this time.
    std::optional<Clock> learnUntil;
    bool demo = false;
    std::string name; ///< Empty if the project has none of its own. See Project::name().

    bool operator==(const Settings&) const = default;
};

/// An open project file. What people do with one is in core/workflows.
///
/// One thread at a time may use it. Background work opens its own Project on the same path, for reading.
class Project : public QObject {
    Q_OBJECT

public:
    enum class Topic {
        Scheme = 1,
        Members = 2,
        Settings = 4,
        Posts = 8,
        Answers = 16,
        Notes = 32,
        Queue = 64,
        Documents = 128
    };
    Q_DECLARE_FLAGS(Topics, Topic)
    enum class Mode { Read, Write };

    /// Creates a project, and refuses to replace a file. The file appears only once it is complete.
    static std::unique_ptr<Project> create(const QString& path, const Scheme& scheme, std::string_view lead,
                                           const std::function<void(Project&)>& fill = {});

    /// Like create(), but `fill` writes all the contents, including the scheme and the lead.
    static std::unique_ptr<Project> createEmpty(const QString& path, const std::function<void(Project&)>& fill);

    explicit Project(const QString& path, Mode mode = Mode::Write);
    ~Project() override;

    const QString& path() const;
    /// What people call the project: the name that a lead gave it, or else that of its file.
    QString name() const;
    bool isReadOnly() const;
    const Scheme& scheme() const { return scheme_; }
    const Roster& roster() const { return roster_; }
    const Settings& settings() const { return settings_; }

    /// Whose copy this is: the member who joined or first shared it, and otherwise the first lead. Commands act in
    /// their name.
    const Member& owner() const { return copy_ ? roster_[copy_->owner] : roster_.firstLead(); }

    /// Whether this copy accepts only its owner's work. That is so for an annotator's copy, and one that syncs with a
    /// server.
    bool isPersonal() const { return copy_ && (copy_->personal || !owner().lead); }

    /// Whether the file was copied, and nobody has said yet who is using it. It can then be read and exported, but
    /// record() refuses until claimCopy() has been called.
    bool isUnclaimed() const;
    void requireClaimed() const;

    /// Throws unless the member is a lead.
    void requireLead(MemberId member) const;

    /// Runs `work` as one transaction, which is on disk when this returns, and then emits changed(). If anything
    /// throws, nothing has changed. Calls may nest, and the outermost decides.
    void write(const std::function<void()>& work);

    /// Runs `work` on a consistent snapshot of the latest state.
    template <class Work>
    auto read(const Work& work) {
        const std::shared_ptr<void> transaction = beginReading();
        return work();
    }

    /// Loads what other programs have written, and emits changed() if there was anything.
    void refresh();

    /// Waits up to `limit` for other writers to finish, and returns whether they have.
    bool awaitWriteLock(std::chrono::milliseconds limit) const;

    /// Sets the busy handler: given the time waited so far, it returns whether a write keeps waiting for other writers.
    /// By default there is no limit.
    void setPatience(std::function<bool(std::chrono::milliseconds)> patience) const;

    /// Has write() call `wait` before it begins, so that a window can wait for other writers without freezing. If that
    /// throws, nothing is written.
    void callBeforeWriting(std::function<void()> wait) { beforeWriting_ = std::move(wait); }

    // The members below are for core only. The window and the commands cannot include the headers for Connection.
    const db::Connection& file() const { return *file_; }
    void record(MemberId author, db::Act act, std::string_view payload = {});
    void recordImport(MemberId author, const std::function<db::Import(const db::Change&, db::Connection&)>& fill);
    void recordErasure(MemberId author, const db::Erase& act, std::string_view payload, const db::ErasedRows& found);
    /// Lets `work` add changes that were made elsewhere, and apply them.
    void absorb(const std::function<void(db::Connection&, db::ChangeLog&)>& work);
    /// Stores the sharing state of this copy. Also claims a file that was copied.
    void recordCopy(const db::Copy& copy);
    void recordScheme(MemberId author, const Scheme& scheme);
    void recordSettings(MemberId author, const Settings& settings);

signals:
    void changed(crivo::Project::Topics topics);

private:
    explicit Project(db::Connection file);
    MemberId signer(MemberId author, const db::Act& act);
    std::shared_ptr<void> beginReading();
    void catchUp();
    void load();

    std::unique_ptr<db::Connection> file_;
    std::unique_ptr<db::ChangeLog> log_;
    std::function<void()> beforeWriting_;
    db::ChangeKey seen_{};
    Topics news_;
    Scheme scheme_;
    Roster roster_;
    Settings settings_;
    std::optional<db::Copy> copy_;
    bool inCustody_ = false; ///< The file is known to be marked as this user's.
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Project::Topics)

} // namespace crivo
