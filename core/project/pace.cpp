#include "core/project/pace.h"

#include "db/work_history.h"

namespace crivo {

std::optional<Pace> paceOf(const Project& project, MemberId annotator) {
    constexpr std::size_t latest = 500;
    constexpr std::int64_t longestGap = 300'000; // milliseconds
    std::vector<std::int64_t> gaps = db::answerGaps(project.file(), annotator, latest);
    for (const Member& alias : project.roster().aliasesOf(annotator))
        gaps.append_range(db::answerGaps(project.file(), alias.id, latest));
    std::erase_if(gaps, [](std::int64_t gap) { return gap > longestGap; });
    if (gaps.empty())
        return std::nullopt;
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::ranges::nth_element(gaps, middle);
    return Pace{static_cast<double>(*middle) / 1000, gaps.size()};
}

} // namespace crivo
