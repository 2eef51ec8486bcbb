#include "core/workflows/comparison/study.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/ml/augmentation/adaptation.h"
#include "core/ml/features/duplicates.h"
#include "core/project/votes.h"
#include "core/text/fold.h"
#include "core/workflows/pool/columns.h"
#include "db/change_log.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

QString listed(const std::vector<std::string>& names) {
    return QString::fromStdString(fmt::format("{}", fmt::join(names, ", ")));
}

/// A dimension as a question with one answer.
class Reading {
public:
    Reading(const Scheme& scheme, const StudyOptions& options)
        : scheme_(scheme),
          position_(options.dimension.empty() ? scheme.primary() : scheme.require(options.dimension)),
          dimension_(scheme.dimensions[position_]) {
        for (const std::string& label : options.labels)
            chosen_.push_back(dimension_.require(label));
        std::ranges::sort(chosen_);
        chosen_.erase(std::ranges::unique(chosen_).begin(), chosen_.end());
        if (chosen_.empty() && dimension_.kind == Kind::Multi)
            throw Error(Message::tr("A post can have several labels in “%1”. Name the one to compare methods on.")
                            .arg(dimension_.name));
    }

    ml::ComparisonData study() const {
        if (!chosen_.empty())
            return {.labels = {"other", listed(dimension_.names(chosen_)).toStdString()},
                    .target = {1},
                    .question = {position_, chosen_}};
        ml::ComparisonData study{.target = dimension_.target(), .question = {position_}};
        for (const Label& label : dimension_.labels)
            study.labels.push_back(label.name);
        if (isScale(dimension_.kind))
            study.values = dimension_.values();
        return study;
    }

    /// -1 for a tie, a retired label or no answer.
    int answer(const PostVotes& postVotes) const {
        std::optional<Choice> choice = decidedIn(goldOf(scheme_, postVotes))[position_];
        if (choice && dimension_.kind != Kind::Multi) {
            choice = Choice{(choice->front() + choice->back()) / 2}; // A median can lie between two labels.
            if (dimension_.labels[choice->front()].retired)
                return -1;
        }
        if (!choice)
            return -1;
        return chosen_.empty() ? choice->front() : ml::isTarget(*choice, chosen_);
    }

private:
    const Scheme& scheme_;
    std::size_t position_;
    const Dimension& dimension_;
    Choice chosen_;
};

std::set<MemberId> membersNamed(const Roster& roster, const std::vector<std::string>& names) {
    std::set<MemberId> members;
    for (const std::string& name : names) {
        bool isGroup = false;
        for (const Member& member : roster.members()) {
            if (std::ranges::count(member.groups, text::nameKey(name), text::nameKey) > 0) {
                members.insert(member.id);
                isGroup = true;
            }
        }
        if (!isGroup)
            members.insert(roster.require(name).id);
    }
    return members;
}

std::vector<PostVotes> ballotsToLearn(const Project& project, const std::vector<std::string>& annotators) {
    if (annotators.empty())
        return readTrainingVotes(project);
    const std::set<MemberId> members = membersNamed(project.roster(), annotators);
    std::vector<PostVotes> allVotes = readGoldVotes(project);
    for (PostVotes& postVotes : allVotes) {
        postVotes.rulings.clear();
        for (std::vector<Vote>& votes : postVotes.votes) {
            std::erase_if(votes, [&](const Vote& vote) { return !members.contains(vote.annotator); });
            for (Vote& vote : votes)
                vote.counts = true;
        }
    }
    return allVotes;
}

std::function<bool(PostKey)> isInCorpora(const Project& project, const std::vector<std::string>& names) {
    const std::vector<std::string> known = corporaOf(project);
    for (const std::string& name : names)
        if (std::ranges::find(known, name) == known.end())
            throw Error(Message::tr("No posts were imported from “%1”. Choose among %2.").arg(name, listed(known)));
    std::vector<PostKey> posts;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (std::ranges::find(names, std::get<db::Import>(change.act).file) != names.end())
            std::ranges::copy(db::postsOfImport(project.file(), change.key), std::back_inserter(posts));
    std::ranges::sort(posts);
    return [all = names.empty(), posts = std::move(posts)](PostKey post) {
        return all || std::ranges::binary_search(posts, post);
    };
}

/// Joins posts into groups, each known by its first post.
class Groups {
public:
    void add() { above_.push_back(above_.size()); }

    void join(std::size_t a, std::size_t b) {
        const std::size_t one = of(a);
        const std::size_t other = of(b);
        above_[std::max(one, other)] = std::min(one, other);
    }

    /// Joins the latest post to the others that have had this key.
    void joinBy(const std::string& key) {
        join(above_.size() - 1, firstWith_.try_emplace(key, above_.size() - 1).first->second);
    }

    std::size_t of(std::size_t post) {
        while (above_[post] != post)
            post = above_[post] = above_[above_[post]];
        return post;
    }

    bool knows(const std::string& key) const { return firstWith_.contains(key); }

private:
    std::vector<std::size_t> above_;
    std::unordered_map<std::string, std::size_t> firstWith_;
};

/// Replies belong together even without a thread column, and even if the posts between them have no label.
void joinThread(const Project& project, const Post& post, Groups& groups) {
    if (!post.thread.empty())
        groups.joinBy("thread " + post.thread);
    groups.joinBy("post " + post.id);
    for (std::string parent = post.parent; !parent.empty();) {
        const bool walked = groups.knows("post " + parent);
        groups.joinBy("post " + parent);
        const auto key = walked ? std::nullopt : db::findPost(project.file(), parent);
        parent = key ? db::readPost(project.file(), *key).value().parent : "";
    }
}

std::string tagsOf(const Post& post, const std::string& column) {
    if (column.empty())
        return {};
    const QJsonValue cell =
        QJsonDocument::fromJson(QByteArray::fromStdString(post.extra))[QString::fromStdString(column)];
    static const QRegularExpression between(R"([\s,|"\[\]]+)");
    return cell.toVariant().toStringList().join(' ').replace(between, " ").trimmed().toStdString();
}

using Answered = std::map<PostKey, ml::ComparedPost>;

/// Posts that a model or a search picked are no fair sample of the corpus, and scores on them mislead.
std::optional<QString> leaveOutPicked(const Project& project, const StudyOptions& options, Answered& posts) {
    const std::vector<PostKey> allPicked = db::pickedPosts(project.file());
    std::vector<ml::ComparedPost*> picked;
    std::map<int, int> fair;
    for (auto& [key, sample] : posts) {
        if (sample.truth < 0)
            continue;
        const bool isPicked = std::ranges::binary_search(allPicked, key);
        fair[sample.truth] += isPicked ? 0 : 1;
        if (isPicked)
            picked.push_back(&sample);
    }
    if (picked.empty())
        return std::nullopt;
    const auto enough =
        std::ranges::count_if(fair, [&](const auto& label) { return label.second >= 4 * options.protocol.folds; });
    const bool all = std::ranges::all_of(fair, [](const auto& label) { return label.second > 0; });
    if (options.testPicked || enough < 2 || !all)
        return Message::tr(
                   "A model or a search picked %L1 of the tested posts, so the figures rank the methods but do "
                   "not tell how they would do on the whole corpus.")
            .arg(picked.size());
    for (ml::ComparedPost* sample : picked)
        sample->truth = -1;
    return Message::tr(
               "%L1 posts that a model or a search picked are learned from but not tested on, as they are no "
               "fair sample of the corpus.")
        .arg(picked.size());
}

} // namespace

std::vector<std::string> corporaOf(const Project& project) {
    std::vector<std::string> names;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (const auto& import = std::get<db::Import>(change.act);
            import.posts > 0 && std::ranges::count(names, import.file) == 0)
            names.push_back(import.file);
    return names;
}

PreparedStudy prepareStudy(const Project& project, const StudyOptions& options, const Progress& progress) {
    const Reading reading(project.scheme(), options);
    if (const auto columns = importedColumns(project);
        !options.tagColumn.empty() && std::ranges::count(columns, options.tagColumn) == 0)
        throw Error(
            Message::tr("No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.")
                .arg(options.tagColumn));
    PreparedStudy prepared{reading.study()};
    prepared.study.protocol = options.protocol;

    Answered posts;
    const auto take = [&](const std::vector<PostVotes>& allVotes, const auto& corpora, int ml::ComparedPost::* label) {
        const auto wanted = isInCorpora(project, corpora);
        for (const PostVotes& postVotes : allVotes)
            if (const int answer = wanted(postVotes.post) ? reading.answer(postVotes) : -1; answer >= 0)
                posts[postVotes.post].*label = answer;
    };
    take(readGoldVotes(project), options.testOn, &ml::ComparedPost::truth);
    take(ballotsToLearn(project, options.annotators), options.trainOn, &ml::ComparedPost::taught);

    const auto note = [&](const QString& sentence) { prepared.notes.push_back(sentence.toStdString()); };
    if (!options.annotators.empty())
        note(Message::tr("Learned from the labels of %1, and tested against gold.").arg(listed(options.annotators)));
    if (!options.trainOn.empty())
        note(Message::tr("Learned only from the posts of %1.").arg(listed(options.trainOn)));
    if (!options.testOn.empty())
        note(Message::tr("Tested only on the posts of %1.").arg(listed(options.testOn)));
    if (options.splitThreads)
        note(Message::tr("Posts of one thread can be on both sides of a split, which may raise the figures."));
    if (const auto sentence = leaveOutPicked(project, options, posts))
        note(*sentence);

    std::vector<ml::ComparedPost>& samples = prepared.study.samples;
    ml::Corpus corpus;
    Groups groups;
    for (auto& [key, sample] : posts) {
        if (samples.size() % 1024 == 0)
            progress(0);
        const Post post = db::readPost(project.file(), key).value();
        sample.id = post.id;
        sample.text = ml::Text(post.text, tagsOf(post, options.tagColumn));
        samples.push_back(std::move(sample));
        corpus.add(post.text);
        groups.add();
        if (!options.splitThreads)
            joinThread(project, post, groups);
    }
    const auto firsts = ml::groupDuplicates(corpus, ml::DuplicateKind::Near, [&](double) { progress(0); });
    for (std::size_t post = 0; post < samples.size(); ++post)
        groups.join(post, firsts[post]);
    for (std::size_t post = 0; post < samples.size(); ++post)
        samples[post].group = groups.of(post);
    return prepared;
}

std::vector<std::string> textsBeside(const Project& project, const ml::ComparisonData& study, std::size_t most) {
    std::unordered_set<std::string_view> taken;
    for (const ml::ComparedPost& sample : study.samples)
        taken.insert(sample.id);
    const auto others = static_cast<std::size_t>(db::countPosts(project.file())) - taken.size();
    std::vector<std::string> texts;
    std::size_t seen = 0;
    db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
        if (!taken.contains(post.id) && texts.size() * others < ++seen * most)
            texts.emplace_back(post.text);
    });
    return texts;
}

} // namespace crivo
