#include "app/command.h"
#include "app/terminal.h"
#include "core/project/safekeeping/erasure.h"
#include "core/project/sharing/sharing.h"

namespace crivo::app {
namespace {

Json toJson(const QStringList& texts) {
    Json array = Json::array();
    for (const QString& text : texts)
        array.push_back(text.toStdString());
    return array;
}

Json toJson(const ErasureReach& reach, bool synced) {
    Json outOfReach = Json::array();
    for (const auto& [kind, warning, places] : reach.outOfReach)
        outOfReach.push_back({{"kind", kind}, {"warning", warning.toStdString()}, {"places", toJson(places)}});
    return {{"posts", reach.posts},   {"labelled", reach.labelled}, {"other_posts", reach.otherPosts},
            {"titles", reach.titles}, {"borrowed", reach.borrowed}, {"not_found", toJson(reach.notFound)},
            {"synced", synced},       {"out_of_reach", outOfReach}};
}

class EraseCommand : public ProjectCommand {
public:
    explicit EraseCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("--post", erasure_.posts, "The ids of posts to erase")->type_name("ID");
        options.add_option("--author", erasure_.author, "Erase all of this author's posts")->type_name("NAME");
        options.add_flag("--yes", confirmed_, "Go ahead. It cannot be undone, not even from a backup");
    }

private:
    void runOn(Project& project, MemberId lead) override {
        const ErasureReach reach = confirmed_ ? erase(project, lead, erasure_) : reachOf(project, erasure_);
        const QString counts = Message::tr("%L1, of which labelled: %L2").arg(reach.posts).arg(reach.labelled);
        if (!confirmed_) {
            const QString question = Message::tr("Posts that this would erase for good: %1. Add --yes to go ahead.");
            throw Error((QStringList{question.arg(counts)} + reach.otherLines()).join('\n'));
        }
        const bool synced = tellTeam(project);
        if (json()) {
            print(toJson(reach, synced));
            return;
        }
        notice((QStringList{Message::tr("Posts erased: %1.").arg(counts)} + reach.otherLines()).join('\n'));
        if (!reach.outOfReach.empty())
            notice((QStringList{Message::tr("The text may still be here:")} + reach.outOfReachLines()).join('\n'));
    }

    /// The window syncs by itself. Returns whether the erasure has reached the team's place.
    static bool tellTeam(Project& project) {
        const auto address = rememberedAddress(project);
        if (!address)
            return false;
        QStringList problems;
        try {
            problems = syncProject(project, *address, {.mustExist = true}, terminalProgress()).problems;
        } catch (const std::exception& failure) { // The erasure itself is done and saved.
            problems << QString::fromUtf8(failure.what());
        }
        notice(problems.isEmpty() ? Message::tr("The erasure has been sent to %1.").arg(address->shown())
                                  : Message::tr("The erasure may not have reached %1. Sync again. %2")
                                        .arg(address->shown(), problems.join(' ')));
        return problems.isEmpty();
    }

    Erasure erasure_;
    bool confirmed_ = false;
};

const bool listed = listCommand<EraseCommand>(Topic::Safekeeping, "erase", "Erase posts or an author for good");

} // namespace
} // namespace crivo::app
