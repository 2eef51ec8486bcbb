#include "core/workflows/export/splits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "core/workflows/export/split_groups.h"
#include "core/workflows/pool/origins.h"

namespace crivo {
namespace {

constexpr std::size_t trainPart = 0;
constexpr std::size_t testPart = 2;
constexpr double fewestTestPosts = 50;
/// The groups of the test posts may use up this many times the test file's share, but never over half of the rest.
constexpr double mostSpentOnTests = 2;

using Shares = std::array<double, splitNames.size()>;
using Parts = std::vector<std::optional<std::size_t>>;

struct Group {
    std::vector<std::size_t> items;
    std::map<Choice, double> counts; ///< Of the items that are counted.
    std::int64_t size = 0;           ///< Likewise.
    std::uint64_t lot = 0;
};

/// The largest first, since the small ones can even out what those leave.
std::vector<Group> gather(const SplitGroups& related, const std::vector<SplitItem>& items,
                          const std::vector<bool>& counted) {
    std::unordered_map<std::size_t, std::size_t> places;
    std::vector<Group> groups;
    for (std::size_t item = 0; item < items.size(); ++item) {
        const auto [place, isNew] = places.try_emplace(related.firstOf[item], groups.size());
        Group& group = isNew ? groups.emplace_back() : groups[place->second];
        group.items.push_back(item);
        if (counted[item]) {
            ++group.counts[items[item].stratum];
            ++group.size;
            group.lot += related.lots[item];
        }
    }
    std::ranges::sort(groups, {}, [](const Group& group) { return std::pair(-group.size, group.lot); });
    return groups;
}

/// Gives out groups as Sainte-Laguë's method gives out seats: each to the split that would be least full halfway
/// through taking it. A group with nothing counted goes to training.
Parts allocate(const std::vector<Group>& groups, const Shares& shares, std::size_t items) {
    Parts parts(items);
    std::array<std::map<Choice, double>, splitNames.size()> filling;
    for (const Group& group : groups) {
        Shares fullness{};
        for (std::size_t part = 0; part < fullness.size(); ++part)
            for (const auto& [stratum, count] : group.counts)
                fullness[part] += count * (filling[part][stratum] + count / 2) / shares[part];
        const std::size_t part = std::ranges::min_element(fullness) - fullness.begin();
        for (const auto& [stratum, count] : group.counts)
            filling[part][stratum] += count;
        for (const std::size_t item : group.items)
            parts[item] = part;
    }
    return parts;
}

class Splitter {
public:
    Splitter(const Project& project, const std::vector<SplitItem>& items, const SplitOptions& options,
             const Progress& progress)
        : items_(items), shares_(options.shares), allVotes_(readVotes(project)), origins_(project, allVotes_) {
        const std::size_t primary = project.scheme().primary();
        for (const SplitItem& item : items) {
            const auto votes = std::ranges::lower_bound(allVotes_, item.post, {}, &PostVotes::post);
            byPeople_.push_back(!item.byMachine);
            testable_.push_back(!item.byMachine && votes != allVotes_.end() && votes->post == item.post &&
                                origins_.allows(Purpose::ModelScores, *votes, primary));
        }
        const double total = std::reduce(shares_.begin(), shares_.end());
        double smallest = 1;
        for (double& share : shares_) {
            share /= total;
            smallest = share > 0 ? std::min(smallest, share) : smallest;
        }
        people_ = static_cast<double>(std::ranges::count(byPeople_, true));
        related_ = groupForSplits(project, items, static_cast<std::size_t>(smallest * people_), options.seed, progress);
    }

    Splits run() {
        const auto testable = static_cast<double>(std::ranges::count(testable_, true));
        const double wanted = shares_[testPart] * people_;
        if (wanted > 0 && testable < people_ && testable >= std::min(wanted, fewestTestPosts))
            splitWithRandomTests(testable);
        const bool isRandom = std::ranges::contains(result_.parts, testPart);
        if (!isRandom)
            result_ = {.parts = allocate(gather(related_, items_, byPeople_), shares_, items_.size())};
        for (std::size_t item = 0; item < items_.size(); ++item)
            if (items_[item].byMachine && result_.parts[item] != trainPart)
                result_.parts[item].reset();
        if (wanted > 0)
            describeTests(isRandom || testable == people_);
        describeAuthors();
        return std::move(result_);
    }

private:
    // The other posts of a test post's group can go nowhere: in the test file they would bias it, and elsewhere they
    // would give it away.
    void splitWithRandomTests(double testable) {
        const std::vector<Group> candidates = gather(related_, items_, testable_);
        double atStake = 0;
        for (const Group& group : candidates)
            if (group.size > 0)
                atStake +=
                    static_cast<double>(std::ranges::count_if(group.items, [&](auto i) { return byPeople_[i]; }));
        const double share = shares_[testPart];
        const double spendable = std::min(mostSpentOnTests * share, std::midpoint(share, 1.0)) * people_;
        const double taken = std::min({1.0, share * people_ / testable, spendable / atStake});
        const Parts tests = allocate(candidates, {1 - taken, 0, taken}, items_.size());

        std::vector<bool> rest = byPeople_;
        for (std::size_t item = 0; item < items_.size(); ++item)
            rest[item] = rest[item] && tests[item] != testPart;
        result_.parts = allocate(gather(related_, items_, rest), {shares_[0], shares_[1], 0}, items_.size());
        std::int64_t leftOut = 0;
        for (std::size_t item = 0; item < items_.size(); ++item) {
            if (tests[item] == testPart) {
                result_.parts[item] = testable_[item] ? tests[item] : std::nullopt;
                leftOut += byPeople_[item] && !testable_[item] ? 1 : 0;
            }
        }
        if (leftOut > 0)
            result_.notes << Message::tr(
                                 "Posts left out, since they are not random and share a thread, an author or "
                                 "their words with a test post: %L1")
                                 .arg(leftOut);
    }

    void describeTests(bool isRandom) {
        std::vector<PostKey> posts;
        for (std::size_t item = 0; item < items_.size(); ++item)
            if (result_.parts[item] == testPart)
                posts.push_back(items_[item].post);
        result_.fairTest = isRandom;
        const QString verdict =
            isRandom ? Message::tr("The test file is a random sample, labelled blind.")
                     : Message::tr(
                           "The test file is not a random sample: too few posts were drawn at random and "
                           "labelled blind. Scores on it do not hold for the corpus. Draw a random audit.");
        result_.notes.prepend(verdict + ' ' + origins_.inWords(posts));
    }

    void describeAuthors() {
        std::map<std::size_t, std::set<std::size_t>> partsOf;
        for (std::size_t item = 0; item < items_.size(); ++item)
            if (related_.authors[item] != 0 && result_.parts[item])
                partsOf[related_.authors[item]].insert(*result_.parts[item]);
        if (const auto divided = std::ranges::count_if(partsOf, [](const auto& one) { return one.second.size() > 1; }))
            result_.notes << Message::tr(
                                 "Authors who are in more than one file, since their posts and threads are too "
                                 "many to keep together: %L1 of %L2")
                                 .arg(divided)
                                 .arg(partsOf.size());
    }

    const std::vector<SplitItem>& items_;
    Shares shares_; ///< They add up to 1.
    std::vector<PostVotes> allVotes_;
    Origins origins_;
    std::vector<bool> byPeople_;
    std::vector<bool> testable_;
    double people_ = 0; ///< The number of items by people.
    SplitGroups related_;
    Splits result_;
};

} // namespace

Splits split(const Project& project, const std::vector<SplitItem>& items, const SplitOptions& options,
             const Progress& progress) {
    const auto isShare = [](double share) { return share >= 0 && std::isfinite(share); };
    if (!std::ranges::all_of(options.shares, isShare) || options.shares.front() == 0)
        throw Error(Message::tr("No split's share can be negative, and that for training must be above zero."));

    Splits splits = Splitter(project, items, options, progress).run();
    for (std::size_t part = 0; part < splitNames.size(); ++part)
        if (options.shares[part] > 0 && !std::ranges::contains(splits.parts, part))
            throw EmptySplit(
                Message::tr("The %1 split would be empty, since threads and duplicates must stay together. "
                            "Label posts from more threads, or give that split a larger share.")
                    .arg(splitNames[part]));
    return splits;
}

} // namespace crivo
