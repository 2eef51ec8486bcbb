#include "core/workflows/analysis/imported_columns.h"

#include <algorithm>
#include <future>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/workflows/analysis/column_values.h"
#include "db/columns.h"
#include "db/provenance.h"

namespace crivo {
namespace {

constexpr std::size_t postsAtOnce = 4096;

/// Takes the posts one by one, and parses each batch on another core while the next one is read.
class ColumnParser {
public:
    ColumnParser(const std::vector<std::string>& names, const RegressionOptions& options, std::size_t posts)
        : names_(names), cells_(names.size()), unescaped_(cells_.size()) {
        columns_.reserve(names.size());
        for (const std::string& name : names)
            columns_.emplace_back(name, options.references.contains(name), posts);
        data_.clusterOf.reserve(posts);
        numbers_[""] = 0; // Zero is for the posts that stand alone.
    }

    void add(std::string_view extra, std::string_view cluster) {
        filling_.extras[filling_.size] = extra;
        clusters_[filling_.size] = cluster;
        if (++filling_.size < postsAtOnce)
            return;
        takeBatch();
        parsing_ = std::async(std::launch::async, [this] { parse(); });
    }

    stats::RegressionData finish() && {
        takeBatch();
        parse();
        for (ColumnValues& column : columns_)
            data_.predictors.push_back(std::move(column).finish());
        return std::move(data_);
    }

private:
    struct Batch {
        std::size_t size = 0;
        std::vector<std::string> extras = std::vector<std::string>(postsAtOnce);
    };

    /// Looking many up at once lets the processor overlap its waits for memory.
    void numberClusters() {
        for (const std::string& cluster : std::span(clusters_).first(filling_.size)) {
            const auto unused = static_cast<std::uint32_t>(numbers_.size());
            data_.clusterOf.push_back(numbers_.try_emplace(cluster, unused).first->second);
        }
    }

    void takeBatch() {
        numberClusters();
        if (parsing_.valid())
            parsing_.get();
        std::swap(taken_, filling_);
        filling_.size = 0;
    }

    void addCells(const std::string& extra) {
        if (!db::splitExtra(extra, names_, cells_))
            for (std::size_t column = 0; column < names_.size(); ++column)
                cells_[column] = unescaped_[column] = db::extraColumn(extra, names_[column]);
        for (std::size_t column = 0; column < names_.size(); ++column)
            columns_[column].add(cells_[column]);
    }

    void parse() {
        for (const std::string& extra : std::span(taken_.extras).first(taken_.size))
            addCells(extra);
    }

    const std::vector<std::string>& names_;
    std::vector<ColumnValues> columns_;
    std::vector<std::string> clusters_ = std::vector<std::string>(postsAtOnce); // Of the batch that is filling.
    boost::unordered_flat_map<std::string, std::uint32_t> numbers_;
    stats::RegressionData data_;
    Batch filling_;
    Batch taken_;
    std::vector<std::string_view> cells_; // Of one post.
    std::vector<std::string> unescaped_;  // Holds the cells that are not in the JSON as they are.
    std::future<void> parsing_;           // Last, so that it is waited for before the rest is destroyed.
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
