#include "core/ml/ensemble/ensemble.h"

#include <algorithm>
#include <random>
#include <unordered_map>

#include "core/ml/ensemble/committees.h"
#include "core/ml/features/embedding_cache.h"
#include "core/ml/features/word_vectors.h"
#include "core/ml/graph/label_propagation.h"

namespace crivo::ml {
namespace {

void check(const DeepSettings& options) {
    const auto require = [](bool holds, const QString& rule) {
        if (!holds)
            throw Error(Message::tr("The deep loop cannot run with these options: %1.").arg(rule));
    };
    const auto& [file, width, window, negatives, epochs, maxWords] = options.wordVectors;
    const GanBertOptions& gan = options.ganBert;
    const SelfTrainingOptions& rounds = options.selfTraining;
    const int narrowest = options.cnn.widths.empty() ? 0 : std::ranges::min(options.cnn.widths);
    require(options.folds >= 2, Message::tr("there must be at least 2 folds"));
    require(std::min({width, window, epochs, narrowest, options.cnn.filters, options.cnn.epochs, options.cnn.patience,
                      gan.batch, gan.epochs, gan.maxSteps, options.propagation.neighbours, rounds.quorum,
                      rounds.patience}) >= 1,
            Message::tr("every size, count of epochs, patience and quorum must be at least 1"));
    require(std::min({negatives, gan.layers, gan.unlabelledBatch, rounds.rounds}) >= 0,
            Message::tr("no count can be negative"));
    const auto alpha = options.propagation.alpha;
    const bool areShares = rounds.confidence >= 0 && rounds.confidence <= 1 && alpha > 0 && alpha < 1;
    require(areShares, Message::tr("the confidence and alpha must lie between 0 and 1"));
    for (const auto& names : {options.members, rounds.voters, {rounds.tieBreaker}})
        for (const std::string& name : names)
            memberType(name);
}

void check(const PostTexts& posts, std::span<const Dataset> datasets = {}) {
    if (!posts.parents.empty() && posts.parents.size() != posts.texts.size())
        throw std::invalid_argument("there must be a parent for every post, or none");
    for (const Dataset& dataset : datasets) {
        const auto require = [&](std::size_t post, const Choice& choice) {
            const bool known =
                std::ranges::all_of(choice, [&](int label) { return label >= 0 && label < dataset.labels; });
            if (post >= posts.texts.size() || !known || (dataset.kind != Kind::Multi && choice.size() != 1))
                throw std::invalid_argument("an example fits neither the posts nor its task");
        };
        for (const Example& example : dataset.examples)
            require(example.post, example.choice);
        for (const AugmentedExample& extra : dataset.augmented)
            require(std::max(extra.post, extra.origin.value_or(0)), extra.choice);
    }
}

/// The posts that take part in training.
struct Selection {
    Positions posts;      ///< The labelled ones, then a random draw of the others.
    Positions unlabelled; ///< That draw, as positions in `posts`.
    std::size_t unlabelledTotal = 0;
    std::vector<Dataset> datasets; ///< With positions in `posts`.
};

Selection select(const PostTexts& posts, std::span<const Dataset> datasets, const DeepSettings& options) {
    Selection selection{.datasets = {datasets.begin(), datasets.end()}};
    std::unordered_map<std::size_t, std::size_t> positions;
    const auto admit = [&](std::size_t& post) {
        if (positions.emplace(post, selection.posts.size()).second)
            selection.posts.push_back(post);
        post = positions[post];
    };
    for (Dataset& dataset : selection.datasets) {
        for (Example& example : dataset.examples)
            admit(example.post);
        for (AugmentedExample& extra : dataset.augmented) {
            admit(extra.post);
            if (extra.origin)
                admit(*extra.origin);
        }
    }
    Positions others = firstPositions(posts.texts.size());
    std::erase_if(others, [&](std::size_t post) { return positions.contains(post); });
    std::ranges::shuffle(others, std::mt19937_64(options.seed));
    selection.unlabelledTotal = others.size() + posts.undrawn;
    for (const std::size_t post : std::span(others).first(std::min(others.size(), options.unlabelled))) {
        selection.unlabelled.push_back(selection.posts.size());
        selection.posts.push_back(post);
    }
    return selection;
}

std::vector<std::string> textsAt(std::span<const std::string> texts, std::span<const std::size_t> posts) {
    std::vector<std::string> chosen(posts.size());
    for (std::size_t i = 0; !texts.empty() && i < posts.size(); ++i)
        chosen[i] = texts[posts[i]];
    return chosen;
}

} // namespace

class Ensemble::Model {
public:
    explicit Model(const Engine& engine)
        : engine_(engine), encoder_(engine.networks ? engine.networks->encoder() : nullptr) {}

    const EnsembleReport& report() const { return report_; }

    void train(const PostTexts& posts, std::span<const Dataset> datasets, const DeepSettings& options,
               const Progress& progress) {
        const Selection selection = select(posts, datasets, options);
        options_ = options;
        const auto labelled = std::span(selection.posts).first(selection.posts.size() - selection.unlabelled.size());
        chooseMembers(
            std::ranges::any_of(textsAt(posts.parents, labelled), [](const auto& text) { return !text.empty(); }));

        if (has("cnn") || needsDocuments())
            words_ = WordVectors(textsAt(posts.texts, selection.posts), options.wordVectors, options.seed,
                                 part(progress, 0, 0.05));
        const double prepared = encoder_ ? 0.35 : 0.1;
        const Pool pool = prepare(posts, selection.posts, part(progress, 0.05, prepared - 0.04));
        if (has("propagation") && options.propagation.space != GraphSpace::HiddenLayer)
            *graph_ = NeighbourGraph(vectorsIn(pool, options.propagation.space), options.propagation.neighbours,
                                     part(progress, prepared - 0.04, prepared));

        const Progress training = part(progress, prepared, 1);
        for (const Dataset& dataset : selection.datasets) {
            const auto done = double(dimensions_.size());
            Dimension& dimension = dimensions_.emplace_back(dataset.kind, dataset.labels);
            TrainedDimension trained = trainCommittees(
                pool, dataset, selection.unlabelled, selection.unlabelledTotal, types_, setupOf(dimension),
                part(training, done / double(datasets.size()), (done + 1) / double(datasets.size())));
            dimension.copies = std::move(trained.copies);
            report_.dimensions.push_back(std::move(trained.report));
        }
        progress(1);
    }

    std::vector<EnsembleVerdicts> predict(const PostTexts& posts, const Progress& progress) const {
        const Positions all = firstPositions(posts.texts.size());
        std::vector<EnsembleVerdicts> predictions;
        predictions.reserve(dimensions_.size());
        for (const Dimension& dimension : dimensions_)
            predictions.push_back({{}, Votes(dimension.copies.size(), Matrix(all.size(), dimension.labels))});

        constexpr std::size_t chunk = 512;
        for (std::size_t first = 0; first < all.size(); first += chunk) {
            progress(double(first) / double(all.size()));
            const Pool pool =
                prepare(posts, std::span(all).subspan(first, std::min(chunk, all.size() - first)), unwatched);
            const Positions rows = firstPositions(pool.texts.size());
            for (std::size_t i = 0; i < dimensions_.size(); ++i) {
                for (std::size_t member = 0; member < predictions[i].votes.size(); ++member) {
                    Votes votes;
                    for (const auto& copy : dimensions_[i].copies[member])
                        votes.push_back(copy->predict(pool, rows));
                    std::ranges::copy(meanVote(votes).values(), predictions[i].votes[member][first].data());
                }
            }
        }
        for (std::size_t i = 0; i < dimensions_.size(); ++i)
            if (report_.dimensions[i].trained())
                predictions[i].predictions = report_.dimensions[i].combination.predict(predictions[i].votes);
        return predictions;
    }

    void save(const std::filesystem::path& folder) {
        Archive archive;
        transfer(archive);
        archive.save(folder / "members");
        report_.save(folder);
    }

    void load(const std::filesystem::path& folder) {
        report_ = EnsembleReport::load(folder);
        if (report_.encoder.empty())
            encoder_ = nullptr;
        else if (!encoder_ || encoder_->fingerprint() != report_.encoder)
            throw Error(
                Message::tr("The deep model was trained with another encoder. Choose that one, or train again."));
        for (const std::string& name : report_.members)
            if (types_.emplace_back(typeOf(name)).need != Need::Nothing && !engine_.networks)
                throw Error(Message::tr("This deep model needs LibTorch. Run it in crivo-trainer."));
        Archive archive = Archive::open(folder / "members");
        transfer(archive);
    }

private:
    struct Dimension {
        Kind kind = Kind::Single;
        int labels = 0;
        Copies copies;
    };

    bool has(std::string_view member) const { return std::ranges::count(types_, member, &MemberType::name) > 0; }
    bool needsDocuments() const {
        return has("propagation") && (!encoder_ || options_.propagation.space == GraphSpace::Doc2Vec);
    }

    MemberType typeOf(const std::string& name) const {
        if (!engine_.guests || std::ranges::count(memberNames, name) > 0)
            return memberType(name);
        return {.name = name, .cost = 4, .make = std::bind_front(engine_.guests, name)};
    }

    MemberSetup setupOf(const Dimension& dimension) const {
        return {dimension.kind, dimension.labels, options_, words_.vectors(), graph_, engine_.networks};
    }

    void chooseMembers(bool parents) {
        Need met = engine_.networks ? Need::Networks : Need::Nothing;
        if (encoder_) {
            met = parents ? Need::Parents : Need::Encoder;
            report_.encoder = encoder_->fingerprint();
        } else {
            notify(
                Message::tr("There is no pretrained encoder, so the ensemble learns from the posts' own word vectors "
                            "alone. Choose an encoder for better suggestions."));
        }
        for (const MemberType& type : memberTypes()) {
            const bool named = std::ranges::count(options_.members, type.name) > 0;
            if (type.need <= met && (named || options_.members.empty()))
                report_.members.emplace_back(types_.emplace_back(type).name);
            else if (named)
                notify(Message::tr("The member \"%1\" was left out: it needs an encoder or parent posts.")
                           .arg(QString::fromUtf8(type.name)));
        }
        for (const std::string& name : options_.guests)
            if (!has(name))
                report_.members.push_back(types_.emplace_back(typeOf(name)).name);
        if (types_.empty())
            throw Error(Message::tr("None of the chosen members can run. Choose an encoder, or other members."));
    }

    void notify(const QString& notice) { report_.notices.push_back(notice.toStdString()); }

    Pool prepare(const PostTexts& posts, std::span<const std::size_t> chosen, const Progress& progress) const {
        Pool pool{.texts = textsAt(posts.texts, chosen)};
        for (const std::string& text : pool.texts) {
            pool.words.push_back(words_.words(text));
            pool.cleaned.push_back(encoder_ ? cleanForEncoder(text) : "");
        }
        if (needsDocuments())
            pool.documents = words_.documents(pool.words);
        if (!encoder_)
            return pool;
        const double share = has("context") ? 0.7 : 1;
        pool.embeddings = embedPosts(*encoder_, pool.texts, engine_.cache, part(progress, 0, share));
        if (has("context")) {
            const std::vector<std::string> parents = textsAt(posts.parents, chosen);
            pool.parents = embedPosts(*encoder_, parents, engine_.cache, part(progress, share, 1));
            for (std::size_t i = 0; i < parents.size(); ++i)
                if (parents[i].empty())
                    std::ranges::fill(pool.parents[i], 0);
        }
        return pool;
    }

    void transfer(Archive& archive) {
        // Of the options, only these shape a member that has been trained.
        archive(options_.cnn.widths, options_.cnn.filters, options_.propagation.space, words_, *graph_);
        dimensions_.resize(report_.dimensions.size());
        for (std::size_t i = 0; i < dimensions_.size(); ++i) {
            Dimension& dimension = dimensions_[i];
            archive(dimension.kind, dimension.labels);
            dimension.copies.resize(report_.dimensions[i].trained() ? types_.size() : 0);
            for (std::size_t member = 0; member < dimension.copies.size(); ++member) {
                auto& copies = dimension.copies[member];
                std::size_t count = copies.size();
                archive(count);
                while (copies.size() < count)
                    copies.push_back(types_[member].make(setupOf(dimension)));
                for (const auto& copy : copies)
                    copy->transfer(archive);
            }
        }
    }

    Engine engine_;
    const Encoder* encoder_;
    DeepSettings options_;
    std::vector<MemberType> types_;
    WordVectors words_;
    std::shared_ptr<NeighbourGraph> graph_ = std::make_shared<NeighbourGraph>();
    std::vector<Dimension> dimensions_;
    EnsembleReport report_;
};

Ensemble Ensemble::train(const PostTexts& posts, std::span<const Dataset> datasets, const DeepSettings& options,
                         const Engine& engine, const Progress& progress) {
    check(options);
    check(posts, datasets);
    const auto model = std::make_shared<Model>(engine);
    model->train(posts, datasets, options, progress);
    return Ensemble(model);
}

Ensemble Ensemble::load(const std::filesystem::path& folder, const Engine& engine) {
    const auto model = std::make_shared<Model>(engine);
    model->load(folder);
    return Ensemble(model);
}

void Ensemble::save(const std::filesystem::path& folder) const {
    model_->save(folder);
}

const EnsembleReport& Ensemble::report() const {
    return model_->report();
}

std::vector<EnsembleVerdicts> Ensemble::predict(const PostTexts& posts, const Progress& progress) const {
    check(posts);
    return model_->predict(posts, progress);
}

} // namespace crivo::ml
