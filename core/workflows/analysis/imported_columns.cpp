#include "core/workflows/analysis/imported_columns.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/workflows/analysis/column_values.h"
#include "db/columns.h"
#include "db/provenance.h"

namespace crivo {
namespace {

constexpr std::size_t postsAtOnce = 8192;
constexpr std::size_t postsPerTask = 512;

/// Takes the posts one by one, and parses them in batches on all cores.
class ColumnParser {
public:
    ColumnParser(const std::vector<std::string>& names, const RegressionOptions& options, std::size_t posts)
        : names_(names), cells_(postsAtOnce * names.size()), unescaped_(cells_.size()) {
        columns_.reserve(names.size());
        for (const std::string& name : names)
            columns_.emplace_back(name, options.references.contains(name), posts);
        clusters_.intern(""); // Zero is for the posts that stand alone.
    }

    void add(std::string_view extra, std::string_view cluster) {
        extras_[waiting_] = extra;
        clusterNames_[waiting_] = cluster;
        if (++waiting_ == postsAtOnce)
            parse();
    }

    stats::RegressionData finish() && {
        parse();
        for (ColumnValues& column : columns_)
            data_.predictors.push_back(std::move(column).finish());
        return std::move(data_);
    }

private:
    void split(std::size_t post) {
        const std::size_t first = post * names_.size();
        if (db::splitExtra(extras_[post], names_, std::span(cells_).subspan(first, names_.size())))
            return;
        for (std::size_t column = 0; column < names_.size(); ++column)
            cells_[first + column] = unescaped_[first + column] = db::extraColumn(extras_[post], names_[column]);
    }

    void parse() {
        inParallel(waiting_, postsPerTask, [&](std::size_t begin, std::size_t end) {
            for (std::size_t post = begin; post < end; ++post)
                split(post);
        });
        inParallel(columns_.size() + 1, [&](std::size_t task) {
            for (std::size_t post = 0; post < waiting_; ++post) {
                if (task == 0)
                    data_.clusterOf.push_back(clusterNames_[post].empty() ? 0 : clusters_.intern(clusterNames_[post]));
                else
                    columns_[task - 1].add(cells_[post * names_.size() + task - 1]);
            }
        });
        waiting_ = 0;
    }

    const std::vector<std::string>& names_;
    std::vector<ColumnValues> columns_;
    ml::Vocabulary clusters_;
    stats::RegressionData data_;

    std::size_t waiting_ = 0; // The posts of the present batch.
    std::vector<std::string> extras_ = std::vector<std::string>(postsAtOnce);
    std::vector<std::string> clusterNames_ = std::vector<std::string>(postsAtOnce);
    std::vector<std::string_view> cells_; // By post, and then by column.
    std::vector<std::string> unescaped_;  // Holds the cells that are not in `extras_` as they are.
};

} // namespace

stats::RegressionData readImportedColumns(const Project& project, const std::vector<std::string>& names,
                                          const RegressionOptions& options, const std::vector<bool>& selected,
                                          const Progress& progress) {
    const bool byAuthor = options.clustering == Clustering::Author;
    std::optional<db::PostField> cluster;
    if (byAuthor || options.clustering == Clustering::Thread)
        cluster = byAuthor ? db::PostField::Author : db::PostField::Thread;

    ColumnParser parser(names, options, selected.size());
    std::size_t read = 0;
    if (!names.empty() || cluster)
        db::forEachExtra(project.file(), cluster, [&](std::string_view extra, std::string_view name) {
            parser.add(selected[read] ? extra : "", name);
            if (++read % postsAtOnce == 0)
                progress(static_cast<double>(read) / static_cast<double>(selected.size()));
        });
    stats::RegressionData data = std::move(parser).finish();
    data.clusterOf.resize(options.clustering == Clustering::None ? 0 : selected.size());
    if (cluster && std::ranges::max(data.clusterOf) == 0)
        throw Error(byAuthor ? Message::tr("The posts have no authors to cluster by. Import them with their authors.")
                             : Message::tr("The posts have no threads to cluster by. Import them with their threads."));
    return data;
}

} // namespace crivo
