#include "core/workflows/export/report_sampling.h"

#include <QLocale>
#include <algorithm>

#include "core/base/error.h"
#include "core/workflows/pool/origins.h"

namespace crivo {
namespace {

report::RowPlot originPlot(const Origins& origins, std::span<const PostKey> posts) {
    report::RowPlot plot{.title = Message::tr("How the labelled posts were chosen")};
    for (const auto& [way, count] : origins.count(posts)) {
        plot.rows.push_back({way.left(1).toUpper() + way.mid(1), count, QLocale().toString(qint64{count})});
        plot.highest = std::max(plot.highest, static_cast<double>(count));
    }
    return plot;
}

} // namespace

std::vector<report::Block> describeSampling(const Project& project) {
    const std::vector<PostVotes> allVotes = readVotes(project);
    if (allVotes.empty())
        return {};
    const Origins origins(project, allVotes);
    const std::size_t primary = project.scheme().primary();
    std::vector<PostKey> labelled;
    std::vector<PostKey> shared;
    std::vector<PostKey> tested;
    for (const PostVotes& postVotes : allVotes) {
        labelled.push_back(postVotes.post);
        if (origins.usable(Purpose::Agreement, postVotes).votes[primary].size() > 1)
            shared.push_back(postVotes.post);
        if (origins.allows(Purpose::ModelScores, postVotes, primary))
            tested.push_back(postVotes.post);
    }

    std::vector<report::Block> blocks{originPlot(origins, labelled)};
    const auto say = [&](const QString& words, std::span<const PostKey> posts = {}) {
        blocks.emplace_back(report::Paragraph{posts.empty() ? words : words + ' ' + origins.inWords(posts)});
    };
    for (const QString& pool : std::span(origins.pools()).subspan(1))
        say(Message::tr("Some posts were drawn from a narrowed pool (%1). They describe that pool only.").arg(pool));
    say(Message::tr("The counts of gold labels use all %L1 labelled posts.").arg(labelled.size()), labelled);
    if (!shared.empty())
        say(Message::tr("Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who "
                        "were called in to break a tie are left out.")
                .arg(project.scheme().dimensions[primary].name)
                .arg(shared.size()),
            shared);
    say(tested.empty() ? Message::tr("No post from a random sample has a blind answer, so model scores and a test "
                                     "file describe only the labelled posts.")
                       : Message::tr("Model scores and the test file can use the %L1 posts that are a random sample "
                                     "and have a blind answer.")
                             .arg(tested.size()),
        tested);
    return blocks;
}

} // namespace crivo
