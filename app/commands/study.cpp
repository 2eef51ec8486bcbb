#include <QStringDecoder>

#include "app/command.h"
#include "app/terminal.h"
#include "core/project/members.h"
#include "core/workflows/invitations/pay_list.h"
#include "core/workflows/invitations/tokens.h"

namespace crivo::app {
namespace {

std::string readConsent(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw Error(Message::tr("Could not read %1: %2.").arg(path, file.errorString()));
    QStringDecoder utf8(QStringDecoder::Utf8);
    const QString text = utf8(file.readAll());
    if (utf8.hasError() || text.contains(QChar::Null))
        throw Error(Message::tr("%1 is not plain text in UTF-8. Save it as that.").arg(path));
    return text.trimmed().toStdString();
}

class StudyCommand : public ProjectCommand {
public:
    explicit StudyCommand(CLI::App& options) : ProjectCommand(options) {
        const CrowdStudy usual;
        options.add_option("name", name_, "The study to make, change or report on")->required();
        addPath(options, "--consent", consent_, "A text file with what workers must agree to");
        options.add_option("--quota", quota_, "The posts that each worker labels")
            ->default_str(std::to_string(usual.quota));
        options.add_option("--checks", checks_, "How many of them are hidden checks of attention")
            ->default_str(std::to_string(usual.checks));
        options.add_option("--workers", places_, "The most workers that may join")
            ->default_str(std::to_string(usual.places));
        options.add_option("--code", code_, "The completion code to show at the end");
        options.add_option("--redirect", redirect_, "The address to send workers to at the end");
        options.add_flag("--close,!--reopen", closed_, "End the study for everyone, or take that back");
        options.add_flag("--new-link", newLink_, "Replace the study's link");
        options.add_option("--url", url_, "The page's address, if not the one last served");
        addPath(options, "--pay-list", payList_, "Write the workers' ids, work and consent to this file");
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        InvitationStore store(project);
        const std::string name = checkedName(name_);
        const QString url = checkedPageUrl(url_.empty() ? store.pageUrl() : QString::fromStdString(url_));
        const std::optional<CrowdStudy> known = findStudy(store, name);
        if (!known && (closed_ || newLink_ || !payList_.isEmpty()))
            throw Error(Message::tr("There is no study called “%1”.").arg(name));
        const std::vector<WorkerRecord> workers = project.read([&] { return readWorkers(project, store, name); });
        if (!payList_.isEmpty())
            writePayList(project, workers, payList_);

        const CrowdStudy study = changed(known.value_or(CrowdStudy{.name = name}));
        if (study != known)
            saveStudy(project, store, study);
        report(study, workers, !known || newLink_ ? newStudyLink(store, name, url) : QString());
    }

    CrowdStudy changed(CrowdStudy study) const {
        if (!consent_.isEmpty())
            study.consent = readConsent(consent_);
        study.quota = quota_.value_or(study.quota);
        study.checks = checks_.value_or(study.checks);
        study.places = places_.value_or(study.places);
        study.code = code_.value_or(study.code);
        study.redirect = redirect_.value_or(study.redirect);
        study.closed = closed_.value_or(study.closed);
        return study;
    }

    void report(const CrowdStudy& study, const std::vector<WorkerRecord>& workers, const QString& link) const {
        Json result{{"name", study.name},     {"quota", study.quota},   {"checks", study.checks},
                    {"places", study.places}, {"closed", study.closed}, {"workers", Json::array()}};
        std::vector<std::vector<std::string>> rows{{"worker", "annotator", "state", "labelled", "checks right"}};
        for (const WorkerRecord& worker : workers) {
            const Invitation& work = worker.invitation;
            result["workers"].push_back({{"worker_id", worker.id},
                                         {"annotator", work.member.name},
                                         {"state", worker.standing().toStdString()},
                                         {"labelled", work.labelled},
                                         {"checks", worker.checks.of},
                                         {"checks_passed", worker.checks.matched()}});
            rows.push_back({worker.id, work.member.name, worker.standing().toStdString(), std::to_string(work.labelled),
                            worker.checks.words().toStdString()});
        }
        if (!link.isEmpty())
            result["link"] = link.toStdString();
        if (json()) {
            print(result);
            return;
        }
        print(link.isEmpty() ? study.summary(workers.size()) : link);
        if (link.isEmpty() && !workers.empty())
            printTable(rows);
    }

    std::string name_, url_;
    QString consent_, payList_;
    std::optional<int> quota_, checks_, places_;
    std::optional<std::string> code_, redirect_;
    std::optional<bool> closed_;
    bool newLink_ = false;
};

const bool registered =
    listCommand<StudyCommand>(Topic::Team, "study", "Run a crowd study: one link for many workers, as on Prolific");

} // namespace
} // namespace crivo::app
