#include "core/workflows/agreement/breakdown.h"

#include <QDateTime>
#include <QLocale>
#include <algorithm>
#include <array>
#include <ranges>

#include "core/scheme/kinds.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/head_start/machine_annotator.h"
#include "db/activity.h"
#include "db/work_history.h"

namespace crivo {
namespace {

bool has(const Choice& choice, int label) {
    return std::ranges::binary_search(choice, label);
}

void addConfusions(const Choice& first, const Choice& second, std::set<std::pair<int, int>>& cells) {
    for (const int a : first)
        for (const int b : second)
            if (a == b || (!has(second, a) && !has(first, b)))
                cells.insert(std::minmax(a, b));
}

/// The labels of the spans that overlap a stretch.
Choice labelsAt(const Spans& spans, const Span& stretch) {
    Spans overlapping = spans;
    std::erase_if(overlapping,
                  [&](const Span& span) { return span.end <= stretch.start || span.start >= stretch.end; });
    return Answer::marked(std::move(overlapping)).choice;
}

void addConfusions(const Answer& first, const Answer& second, std::set<std::pair<int, int>>& cells) {
    if (first.spans.empty())
        addConfusions(first.choice, second.choice, cells);
    for (const Span& span : first.spans)
        addConfusions(labelsAt(first.spans, span), labelsAt(second.spans, span), cells);
}

/// Unitising alpha must be computed anew for each person who is left out, which would take minutes for a crowd.
std::set<MemberId> mostActiveIn(std::span<const ReliabilityUnit> posts) {
    constexpr std::size_t mostPeople = 50;
    std::map<MemberId, std::int64_t> shared;
    for (const ReliabilityUnit& post : posts)
        for (const MemberId person : post.people)
            shared[person] += post.people.size() > 1 ? 1 : 0;
    auto people = shared | std::views::keys | std::ranges::to<std::vector>();
    std::ranges::stable_sort(people, std::greater(), [&](MemberId person) { return shared.at(person); });
    return people | std::views::take(mostPeople) | std::ranges::to<std::set>();
}

class Analysis {
public:
    Analysis(const Project& project, const AgreementQuestion& question, const AgreementOptions& options)
        : project_(project),
          question_(question),
          recode_(project.scheme(), question),
          seed_(options.seed),
          values_(recode_.asked().values()),
          posts_(readReliabilityData(project, options, question.dimension).posts),
          all_(recode_.asked()) {
        std::set<MemberId> present;
        for (ReliabilityUnit& post : posts_) {
            post.answers = recode_(post.answers);
            present.insert(post.people.begin(), post.people.end());
            all_.add(post, post.answers);
        }
        if (!hasChoices())
            present = mostActiveIn(posts_);
        for (const Member& member : project.roster().members())
            if (present.contains(member.id))
                places_.emplace(member.id, places_.size());
    }

    Breakdown run(const Progress& progress) {
        result_ = {recode_.asked(), slice(Message::tr("All posts"), all_)};
        if (!isComparable(recode_.asked().kind))
            return std::move(result_);
        if (hasChoices())
            result_.coefficients = stats::coefficients(all_.patterns(), recode_.asked().kind, values_);
        const std::array steps{&Analysis::byGroup,   &Analysis::byPhase, &Analysis::byPeriod, &Analysis::byPerson,
                               &Analysis::byMachine, &Analysis::byPair,  &Analysis::byLabel};
        for (std::size_t step = 0; step < steps.size(); ++step) {
            progress(static_cast<double>(step) / steps.size());
            (this->*steps[step])();
        }
        return std::move(result_);
    }

private:
    bool hasChoices() const { return isChoice(recode_.asked().kind); }

    template <class Key>
    UnitCollector& collectorAt(std::map<Key, UnitCollector>& collectors, const Key& key) const {
        return collectors.try_emplace(key, recode_.asked()).first->second;
    }

    Slice slice(const QString& name, const UnitCollector& units) const {
        return {name, units.alpha(seed_), units.posts(), units.f1()};
    }

    void byGroup() {
        for (const std::string& group : groupsOf(project_.roster())) {
            const std::set<MemberId> members = membersOf(project_.roster(), group);
            UnitCollector units(recode_.asked());
            for (const ReliabilityUnit& post : posts_) {
                std::vector<Answer> answers;
                for (std::size_t i = 0; i < post.people.size(); ++i)
                    if (members.contains(post.people[i]))
                        answers.push_back(post.answers[i]);
                units.add(post, answers);
            }
            result_.groups.push_back(slice(QString::fromStdString(group), units));
        }
    }

    void byPhase() {
        std::map<int, UnitCollector> unitss;
        for (const ReliabilityUnit& post : posts_)
            if (post.answers.size() > 1)
                collectorAt(unitss, post.phase).add(post, post.answers);
        for (const auto& [phase, units] : unitss)
            if (phase > 0 || unitss.size() > 1)
                result_.phases.push_back(
                    slice(phase > 0 ? Message::tr("Phase %1").arg(phase) : Message::tr("Outside phases"), units));
    }

    /// The shared posts by the moment of their last answer. All the rows of a file have one moment, that of its import.
    /// Even that says nothing about when people answered, unless the posts had come from Crivo's queue.
    std::map<Clock, std::vector<const ReliabilityUnit*>> sharedPostsInTime() const {
        std::map<db::ChangeId, Clock> imports;
        std::map<Clock, Clock> importedAt;
        for (const db::WorkEvent& event : db::readWorkEvents(project_.file()))
            if (event.import)
                importedAt.try_emplace(event.clock, imports.try_emplace(*event.import, event.clock).first->second);
        std::map<Clock, std::vector<const ReliabilityUnit*>> moments;
        for (const ReliabilityUnit& post : posts_) {
            if (post.answers.size() < 2)
                continue;
            if (const auto imported = importedAt.find(post.clock); imported == importedAt.end())
                moments[post.clock].push_back(&post);
            else if (isBlindPost(project_, post.post))
                moments[imported->second].push_back(&post);
        }
        return moments;
    }

    void byPeriod() {
        constexpr std::size_t fewestPosts = 30;
        constexpr std::size_t mostPeriods = 8;
        const auto moments = sharedPostsInTime();
        std::size_t total = 0;
        for (const auto& [clock, posts] : moments)
            total += posts.size();
        const std::size_t length = std::max(fewestPosts, (total + mostPeriods - 1) / mostPeriods);

        UnitCollector period(recode_.asked());
        std::size_t start = 0;
        std::size_t end = 0;
        for (const auto& [clock, posts] : moments) {
            for (const ReliabilityUnit* post : posts)
                period.add(*post, post->answers);
            end += posts.size();
            if (end < total && (end - start < length || total - end < fewestPosts))
                continue;
            const QDate day = QDateTime::fromMSecsSinceEpoch(db::timeOf(project_.file(), clock)).date();
            result_.periods.push_back(
                slice(Message::tr("%L1 to %L2, by %3").arg(start + 1).arg(end).arg(day.toString(Qt::ISODate)),
                      std::exchange(period, UnitCollector(recode_.asked()))));
            start = end;
        }
        if (result_.periods.size() < 2)
            result_.periods.clear();
    }

    void byPerson() {
        std::map<MemberId, std::vector<UnitCollector::AnswerPlace>> theirs;
        for (const ReliabilityUnit& post : posts_)
            for (std::size_t i = 0; post.people.size() > 1 && i < post.people.size(); ++i)
                theirs[post.people[i]].emplace_back(&post, i);
        for (Profile& profile : profiles(project_, question_.dimension)) {
            if (!places_.contains(profile.member.id))
                continue;
            Rater rater{.name = profile.member.name, .suggestions = std::move(profile.suggestions)};
            for (const auto& [post, place] : theirs[profile.member.id])
                if (isDisputed(post->answers))
                    rater.disputed.push_back(post->post);
            rater.without = all_.alpha(seed_, theirs[profile.member.id]);
            result_.people.push_back(std::move(rater));
        }
    }

    void byMachine() {
        if (!hasChoices())
            return;
        for (const MachineAnnotator& machine : machineAnnotators(project_)) {
            const auto place = static_cast<int>(places_.size() + result_.machines.size());
            UnitCollector units(recode_.asked());
            for (const auto& [key, answers] : machine.posts) {
                const auto post = std::ranges::lower_bound(posts_, key, {}, &ReliabilityUnit::post);
                if (post == posts_.end() || post->post != key || !answers[question_.dimension])
                    continue;
                const Answer said = recode_(*answers[question_.dimension]);
                const stats::Consensus people = stats::consensus(choicesOf(post->answers), recode_.asked().kind);
                if (people.source != stats::Source::Tie &&
                    (people.choice.size() == 1 || !isScale(recode_.asked().kind)))
                    units.add(*post, std::array{Answer(people.choice), said});
                for (std::size_t i = 0; i < post->people.size(); ++i)
                    collectorAt(pairs_, std::pair(places_.at(post->people[i]), place))
                        .add(*post, std::array{post->answers[i], said});
            }
            result_.machines.push_back(slice(Message::tr("%1 (machine)").arg(machine.name), units));
        }
    }

    void byPair() {
        for (const ReliabilityUnit& post : posts_) {
            std::map<int, const Answer*> listed;
            for (const auto& [person, answer] : std::views::zip(post.people, post.answers))
                if (const auto place = places_.find(person); place != places_.end())
                    listed[place->second] = &answer;
            for (auto a = listed.begin(); a != listed.end(); ++a)
                for (auto b = std::next(a); b != listed.end(); ++b)
                    collectorAt(pairs_, std::pair(a->first, b->first)).add(post, std::array{*a->second, *b->second});
        }

        const QStringList names = result_.raters();
        double kappas = 0;
        double weights = 0;
        for (const auto& [both, units] : pairs_) {
            Pair pair{slice(Message::tr("%1 and %2").arg(names[both.first], names[both.second]), units)};
            if (hasChoices()) {
                pair.cohen = stats::cohenKappa(units.patterns(), recode_.asked().kind, values_);
                pair.raw = stats::coefficients(units.patterns(), recode_.asked().kind, values_).raw;
            }
            if (pair.cohen && both.second < std::ssize(places_)) {
                kappas += *pair.cohen * pair.alpha.units;
                weights += pair.alpha.units;
            }
            result_.pairs[both] = std::move(pair);
        }
        if (weights > 0)
            result_.meanCohen = kappas / weights;
    }

    void byLabel() {
        for (const ReliabilityUnit& post : posts_)
            for (const auto& cell : confusedLabels(post.answers))
                result_.confusions[cell].push_back(post.post);
    }

    const Project& project_;
    const AgreementQuestion& question_;
    Recoding recode_;
    std::uint64_t seed_;
    std::vector<double> values_;
    std::vector<ReliabilityUnit> posts_;
    std::map<MemberId, int> places_;
    UnitCollector all_;
    std::map<std::pair<int, int>, UnitCollector> pairs_;
    Breakdown result_;
};

} // namespace

std::set<std::pair<int, int>> confusedLabels(std::span<const Answer> answers) {
    std::set<std::pair<int, int>> cells;
    for (auto a = answers.begin(); a != answers.end(); ++a)
        for (auto b = answers.begin(); b != a; ++b)
            addConfusions(*a, *b, cells);
    return cells;
}

QStringList Breakdown::raters() const {
    QStringList names;
    for (const Rater& person : people)
        names << QString::fromStdString(person.name);
    for (const Slice& machine : machines)
        names << machine.name;
    return names;
}

double Breakdown::confusion(std::pair<int, int> labels) const {
    std::size_t most = 1;
    for (const auto& [cell, posts] : confusions)
        most = std::max(most, cell.first == cell.second ? 0 : posts.size());
    return labels.first == labels.second
               ? 0
               : static_cast<double>(confusions.at(labels).size()) / static_cast<double>(most);
}

Breakdown breakDown(const Project& project, const AgreementQuestion& question, const AgreementOptions& options,
                    const Progress& progress) {
    return Analysis(project, question, options).run(progress);
}

} // namespace crivo
