#include "core/workflows/import/random_samples.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/project/servings.h"
#include "core/project/stored_json.h"
#include "db/change_log.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr const char* sampleCollection = "random-samples";

using StoredChange = std::pair<std::int64_t, std::int64_t>;

struct Declaration {
    int version = 1;
    std::vector<StoredChange> imports;     ///< Those that brought the labels.
    std::vector<StoredChange> poolImports; ///< Those that brought the posts that were drawn from.
    std::int64_t poolSize = 0;
    std::vector<std::string> posts;
};
// NOLINTNEXTLINE(modernize-*, readability-*): the library's macro
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Declaration, version, imports, poolImports, poolSize, posts)

RandomSample sampleOf(const Project& project, const Declaration& declared) {
    RandomSample sample{.pool = {.size = declared.poolSize}, .drawn = declared.posts.size()};
    for (const auto& [device, sequence] : declared.poolImports)
        sample.pool.imports.push_back({device, sequence});
    for (const std::string& id : declared.posts)
        if (const auto post = db::findPost(project.file(), id))
            sample.posts.push_back(*post);
    std::ranges::sort(sample.posts);
    return sample;
}

/// Returns whether the two share more than half of the smaller one's posts. If so, `earlier` gets the rest.
bool absorbRepeat(RandomSample& earlier, const RandomSample& later) {
    std::vector<PostKey> both;
    std::ranges::set_union(earlier.posts, later.posts, std::back_inserter(both));
    const std::size_t shared = earlier.posts.size() + later.posts.size() - both.size();
    if (2 * shared <= std::min(earlier.posts.size(), later.posts.size()))
        return false;
    if (later.posts.size() > 2 * earlier.posts.size())
        earlier.pool = later.pool;
    earlier.drawn += both.size() - earlier.posts.size();
    earlier.posts = std::move(both);
    return true;
}

} // namespace

void declareRandomSample(Project& project, MemberId lead, db::ChangeKey start, const std::set<PostKey>& posts) {
    if (posts.empty())
        throw Error(
            Message::tr("No row has a label, so there is no random sample. Choose the column of labels, or "
                        "import the posts without calling them a random sample."));
    const db::Pool pool = poolNow(project, db::countPosts(project.file()));
    Declaration declared{.poolSize = pool.size};
    for (const db::Change& import : db::changesOfKind(project.file(), db::Import::kind))
        if (import.key > start)
            declared.imports.emplace_back(import.id.device, import.id.sequence);
    for (const db::ChangeId& import : pool.imports)
        declared.poolImports.emplace_back(import.device, import.sequence);
    for (const PostKey post : posts)
        declared.posts.push_back(db::postId(project.file(), post));
    const auto [device, sequence] = declared.imports.at(0);
    project.record(lead,
                   db::StoreDocument{sampleCollection, fmt::format("{}-{}", device, sequence), toStored(declared)});
}

std::vector<RandomSample> readRandomSamples(const Project& project) {
    std::vector<db::Document> documents = db::readCollection(project.file(), sampleCollection);
    if (documents.empty())
        return {};
    std::ranges::stable_sort(documents, {}, &db::Document::clock);
    const std::set<db::ChangeId> undone = db::retracted(project.file());
    const auto isUndone = [&](const StoredChange& import) { return undone.contains({import.first, import.second}); };

    std::vector<RandomSample> samples;
    for (const db::Document& document : documents) {
        const auto declared = fromStored<Declaration>(document.content);
        if (declared.poolSize <= 0 || std::ranges::any_of(declared.imports, isUndone))
            continue;
        RandomSample sample = sampleOf(project, declared);
        if (std::ranges::none_of(samples, [&](RandomSample& earlier) { return absorbRepeat(earlier, sample); }))
            samples.push_back(std::move(sample));
    }
    return samples;
}

} // namespace crivo
