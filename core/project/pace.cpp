#include "core/project/pace.h"

#include "db/change_log.h"
#include "db/posts.h"
#include "db/work_history.h"

namespace crivo {
namespace {

constexpr std::int64_t longestGap = 300'000; // milliseconds

} // namespace

std::optional<Pace> paceOf(const Project& project, MemberId annotator) {
    constexpr std::size_t latest = 500;
    std::vector<std::int64_t> gaps;
    for (const Member& name : project.roster().withAliases(annotator))
        gaps.append_range(db::answerGaps(project.file(), name.id, latest));
    std::erase_if(gaps, [](std::int64_t gap) { return gap > longestGap; });
    if (gaps.empty())
        return std::nullopt;
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    return Pace{static_cast<double>(*middle) / 1000, gaps.size()};
}

std::map<std::pair<PostKey, MemberId>, double> timesTaken(const Project& project) {
    std::map<std::pair<PostKey, MemberId>, double> seconds;
    std::set<std::pair<PostKey, MemberId>> answered;
    std::map<MemberId, std::int64_t> lastSaved;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Annotate::kind)) {
        const auto& act = std::get<db::Annotate>(change.act);
        const MemberId person = project.roster()[act.annotator].id;
        if (project.roster()[change.author].id != person)
            continue;
        const std::int64_t gap = change.time - std::exchange(lastSaved[person], change.time);
        const auto post =
            act.after.state == db::State::Labelled ? db::findPost(project.file(), act.post) : std::nullopt;
        if (post && answered.emplace(*post, person).second && gap >= 0 && gap <= longestGap)
            seconds[{*post, person}] = static_cast<double>(gap) / 1000;
    }
    return seconds;
}

} // namespace crivo
