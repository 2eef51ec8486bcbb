#include "core/project/project.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <nlohmann/json.hpp>

#include "core/base/remedy.h"
#include "core/project/custody.h"
#include "core/project/draft_file.h"
#include "core/project/members.h"
#include "core/scheme/revision.h"
#include "core/scheme/scheme_file.h"
#include "db/change_log.h"
#include "db/copy.h"
#include "db/members.h"
#include "db/project_file.h"
#include "db/settings.h"
#include "db/write_ahead_log.h"

namespace crivo {
namespace {

using Topic = Project::Topic;

/// The topics that a Project keeps in memory.
constexpr Project::Topics cached = Topic::Scheme | Topic::Members | Topic::Settings;

Project::Topics topicsOf(std::string_view kind) {
    if (kind == db::Annotate::kind || kind == db::ImportAnswers::kind || kind == db::Rule::kind)
        return Topic::Answers;
    if (kind == db::Serve::kind || kind == db::Release::kind)
        return Topic::Queue;
    if (kind == db::StoreDocument::kind)
        return Topic::Documents;
    if (kind == db::Exposure::kind)
        return {};
    if (kind == db::Note::kind)
        return Topic::Notes;
    if (kind == db::Import::kind)
        return Topic::Posts | Topic::Answers | Topic::Notes | Topic::Queue; // Work on these posts may have come first.
    if (kind == db::Enrol::kind)
        return Topic::Members;
    if (kind == db::Configure::kind)
        return Topic::Scheme | Topic::Settings;
    return cached | Topic::Posts | Topic::Answers | Topic::Notes | Topic::Queue | Topic::Documents;
}

Settings readSettings(const db::Connection& file) {
    const Settings defaults;
    const Clock until = db::readSetting<Clock>(file, "learn-until").value_or(Clock{});
    return {
        .auditShare = std::clamp(db::readSetting<double>(file, "audit-share").value_or(defaults.auditShare), 0., 1.),
        .overlap = db::readSetting<int>(file, "overlap").value_or(defaults.overlap),
        .learnUntil = until == Clock{} ? std::nullopt : std::optional(until),
        .demo = db::readSetting<bool>(file, "demo").value_or(false),
        .name = db::readSetting<std::string>(file, "name").value_or("")};
}

} // namespace

std::unique_ptr<Project> Project::create(const QString& path, const Scheme& scheme, std::string_view lead,
                                         const std::function<void(Project&)>& fill) {
    const Scheme checked = completed(scheme);
    return createEmpty(path, [&](Project& project) {
        const Member founder{.id = project.roster().idFor(lead), .name = checkedName(lead), .lead = true};
        project.record(founder.id, db::Configure{"project", QUuid::createUuid().toString(QUuid::Id128).toStdString()});
        project.recordScheme(founder.id, checked);
        project.record(founder.id, db::Enrol{founder});
        if (fill)
            fill(project);
    });
}

std::unique_ptr<Project> Project::createEmpty(const QString& path, const std::function<void(Project&)>& fill) {
    DraftFile draft(path);
    db::clearLog(path);
    {
        Project project(db::openProjectFile(draft.path(), db::Access::Create));
        project.file_->script("PRAGMA journal_mode = DELETE"); // The commit then leaves nothing in a log.
        project.write([&] { fill(project); });
    }
    draft.publish();
    return std::make_unique<Project>(path);
}

Project::Project(db::Connection file)
    : file_(std::make_unique<db::Connection>(std::move(file))), log_(std::make_unique<db::ChangeLog>(*file_)) {}

Project::Project(const QString& path, Mode mode)
    : Project(db::openProjectFile(path, mode == Mode::Read ? db::Access::Read : db::Access::Write)) {
    const db::Transaction snapshot(*file_, db::Access::Read);
    seen_ = db::lastChange(*file_);
    load();
}

bool Project::isUnclaimed() const {
    return !inCustody_ && isUnclaimedCopy(*file_);
}

void Project::requireClaimed() const {
    if (isUnclaimed())
        throw FixableError(Message::tr("%1 is a copy of the project file of “%2”. Say who is using it first.")
                               .arg(path(), owner().name),
                           Remedy::Claim);
}

Project::~Project() = default;

const QString& Project::path() const {
    return file_->path();
}

QString Project::name() const {
    return settings_.name.empty() ? QFileInfo(path()).completeBaseName() : QString::fromStdString(settings_.name);
}

bool Project::isReadOnly() const {
    return file_->isReadOnly();
}

bool Project::awaitWriteLock(std::chrono::milliseconds limit) const {
    return file_->awaitWriteLock(limit);
}

void Project::setPatience(std::function<bool(std::chrono::milliseconds)> patience) const {
    file_->setPatience(std::move(patience));
}

void Project::requireLead(MemberId member) const {
    if (!roster_[member].lead)
        throw Error(Message::tr("Only a lead can do that. Ask %1.").arg(roster_.firstLead().name));
}

void Project::write(const std::function<void()>& work) {
    if (file_->inTransaction()) {
        work();
        return;
    }
    if (beforeWriting_)
        beforeWriting_();
    try {
        db::Transaction transaction(*file_, db::Access::Write);
        catchUp();
        const Topics earlierNews = news_;
        auto forget = qScopeGuard([&] { news_ = earlierNews; });
        work();
        const db::ChangeKey last = db::lastChange(*file_);
        transaction.commit();
        forget.dismiss();
        seen_ = last;
    } catch (...) {
        inCustody_ = false;
        load();
        throw;
    }
    if (news_)
        emit changed(std::exchange(news_, {}));
}

void Project::refresh() {
    read([] {});
    if (news_)
        emit changed(std::exchange(news_, {}));
}

void Project::record(MemberId author, db::Act act, std::string_view payload) {
    if (std::holds_alternative<db::Exposure>(act) && isUnclaimed())
        return; // Reading is allowed, and nobody knows yet who is reading.
    write([&] {
        const Topics topics = topicsOf(db::kindOf(act));
        const MemberId signedBy = signer(author, act);
        log_->append(signedBy, std::move(act), payload);
        news_ |= topics;
        if (topics & cached)
            load();
    });
}

void Project::recordImport(MemberId author, const std::function<db::Import(const db::Change&, db::Connection&)>& fill) {
    write([&] {
        log_->appendImport(signer(author, db::Import{}),
                           [&](const db::Change& change) { return fill(change, *file_); });
        news_ |= topicsOf(db::Import::kind);
    });
}

void Project::recordErasure(MemberId author, const db::Erase& act, std::string_view payload,
                            const db::ErasedRows& found) {
    write([&] {
        log_->appendErasure(signer(author, act), act, payload, found);
        news_ |= topicsOf(db::Erase::kind);
    });
}

void Project::absorb(const std::function<void(db::Connection&, db::ChangeLog&)>& work) {
    write([&] {
        db::ChangeKey before = db::lastChange(*file_);
        work(*file_, *log_);
        for (const std::string& kind : db::kindsSince(*file_, before))
            news_ |= topicsOf(kind);
        load();
    });
}

void Project::recordCopy(const db::Copy& copy) {
    write([&] {
        db::writeCopy(*file_, copy);
        takeCustody(*file_);
        inCustody_ = true;
        copy_ = copy;
        news_ |= Topic::Members;
    });
}

void Project::recordScheme(MemberId author, const Scheme& scheme) {
    record(author,
           db::Configure{"scheme", schemeJson(scheme), db::readSetting<std::string>(*file_, "scheme").value_or("")});
}

// Each setting is a change of its own, so that two leads who set different ones do not undo each other.
void Project::recordSettings(MemberId author, const Settings& settings) {
    write([&] {
        const auto set = [&](const char* name, auto before, auto after) {
            if (after != before)
                record(author, db::Configure{name, nlohmann::json(after).dump()});
        };
        const Settings was = settings_;
        set("audit-share", was.auditShare, settings.auditShare);
        set("overlap", was.overlap, settings.overlap);
        set("learn-until", was.learnUntil.value_or(Clock{}), settings.learnUntil.value_or(Clock{}));
        set("demo", int{was.demo}, int{settings.demo});
        if (settings.name != was.name)
            record(author, db::Configure{"name", settings.name});
    });
}

// Every act goes through this check. A personal copy follows the server's rules, so what a lead does there for others
// is recorded in the lead's own name.
MemberId Project::signer(MemberId author, const db::Act& act) {
    if (!inCustody_) {
        requireClaimed();
        takeCustody(*file_);
        inCustody_ = true;
    }
    if (!isPersonal())
        return author;
    const Member& self = owner();
    const bool firstHand = std::holds_alternative<db::Annotate>(act) || std::holds_alternative<db::Note>(act);
    if (!db::isOwnWork(self.id, act) && (firstHand || !self.lead))
        throw Error(Message::tr("This copy belongs to %1, and takes only their own work. Others need a copy of their "
                                "own, and a lead's work is for a lead.")
                        .arg(self.name));
    return self.id;
}

std::shared_ptr<void> Project::beginReading() {
    auto transaction = std::make_shared<db::Transaction>(*file_, db::Access::Read);
    catchUp();
    return transaction;
}

void Project::catchUp() {
    Topics topics;
    if (db::readCopy(*file_) != copy_)
        topics |= Topic::Members;
    for (const std::string& kind : db::kindsSince(*file_, seen_))
        topics |= topicsOf(kind);
    news_ |= topics;
    if (topics & cached)
        load();
}

void Project::load() {
    if (const auto json = db::readSetting<std::string>(*file_, "scheme"))
        scheme_ = completed(parseScheme(*json));
    roster_ = Roster(db::readMembers(*file_));
    settings_ = readSettings(*file_);
    copy_ = db::readCopy(*file_);
}

} // namespace crivo
