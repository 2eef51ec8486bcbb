#include "core/workflows/analysis/regression_export.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/formats/table_writer.h"
#include "core/project/known_files.h"
#include "core/project/pseudonyms.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/pool/origins.h"
#include "db/posts.h"

namespace crivo {
namespace {

std::vector<std::string> regressionHeader(const stats::RegressionData& data) {
    std::vector<std::string> header{"id",     "origin",     "label",   "decided",       "inclusion_probability",
                                    "weight", "prediction", "cluster", "pseudo_outcome"};
    for (const stats::Predictor& predictor : data.predictors) {
        std::string name = predictor.name;
        while (std::ranges::contains(header, name))
            name += " (source)";
        header.push_back(name);
    }
    return header;
}

/// For each predictor, what its groups are called in the file.
using GroupNames = std::vector<std::vector<std::string>>;

GroupNames groupNames(const Project& project, const stats::RegressionData& data, bool pseudonyms) {
    const std::vector<std::string> imported = importedColumns(project);
    GroupNames names;
    for (const stats::Predictor& predictor : data.predictors) {
        std::vector<std::string>& groups = names.emplace_back(predictor.groups);
        if (pseudonyms && (predictor.name == "thread" || std::ranges::contains(imported, predictor.name)))
            for (std::size_t group = 0; group < groups.size(); ++group)
                groups[group] = fmt::format("group_{:03}", group + 1);
    }
    return names;
}

/// A post that someone had before every draw is certain to count, if it has a label, and could not be drawn if not.
double inclusionProbability(const stats::Observation& post) {
    if (post.presence == 0)
        return post.open() ? 0 : 1;
    return std::min(1.0F, post.exposure);
}

std::vector<formats::Cell> regressionRow(std::string_view id, std::string_view origin, const stats::Observation& post,
                                         const stats::RegressionData& data, const GroupNames& names) {
    const std::uint32_t cluster = data.clusterOf.empty() ? 0 : data.clusterOf[post.post];
    std::vector<formats::Cell> row{id,
                                   origin,
                                   post.decided() || post.weight() > 0 ? formats::Cell(post.label) : formats::Cell(),
                                   post.decided() ? 1.0 : 0.0,
                                   inclusionProbability(post),
                                   post.weight(),
                                   post.prediction,
                                   cluster > 0 ? formats::Cell(static_cast<double>(cluster)) : formats::Cell(),
                                   post.pseudoOutcome()};
    for (const auto& [predictor, groups] : std::views::zip(data.predictors, names)) {
        const double value = predictor.values[post.post];
        if (groups.empty())
            row.emplace_back(value);
        else
            row.emplace_back(std::string_view(groups[static_cast<std::size_t>(value)]));
    }
    return row;
}

} // namespace

ExportSummary exportRegression(const Project& project, const PostCorpus& posts, const RegressionRows& rows,
                               const QString& path, const ExportOptions& options, const Progress& progress) {
    requireCurrent(project, posts);
    refuseToReplaceProject(path);
    if (!options.replaceImported)
        refuseToReplaceImport(project, path);
    const std::vector<PostVotes> votes = readVotes(project);
    const Origins origins(project, votes);
    const Pseudonyms pseudonyms(project);
    const GroupNames names = groupNames(project, rows.data, options.pseudonyms);

    const auto writer = formats::writeTable(path, regressionHeader(rows.data), options.exact);
    ExportSummary summary;
    auto next = rows.observations.begin();
    db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
        if (next == rows.observations.end() || posts.keys[next->post] != post.key)
            return;
        const bool chosen = next->auditWeight > 0 || std::ranges::binary_search(votes, post.key, {}, &PostVotes::post);
        const Origin origin = next->auditWeight > 0 ? Origin::Random : origins.of(post.key).origin;
        const std::string id = options.pseudonyms ? pseudonyms.id(post.id) : std::string(post.id);
        writer->write(regressionRow(id, chosen ? nameOf(origin) : "", *next++, rows.data, names));
        if (++summary.rows % 4096 == 0)
            progress(static_cast<double>(summary.rows) / static_cast<double>(rows.observations.size()));
    });
    summary.guarded = writer->commit();
    summary.files.emplace_back(path, summary.rows);
    rememberFile(project, FileRole::Exported, path);
    return summary;
}

} // namespace crivo
