#include "core/ml/ensemble/ensemble.h"

#include <algorithm>

#include "core/base/progress_part.h"
#include "core/ml/features/embedding_cache.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {
namespace {

constexpr Format weightsFormat{"CRVENSEMBLES", 1};

const bool registered = implementModel("ensemble", make<Ensemble>);

void check(const DeepSettings& settings) {
    const auto require = [](bool holds, const QString& rule) {
        if (!holds)
            throw Error(Message::tr("The deep loop cannot run with these options: %1.").arg(rule));
    };
    const auto& [file, width, window, negatives, epochs, maxWords] = settings.wordVectors;
    const GanBertOptions& gan = settings.ganBert;
    const SelfTrainingOptions& rounds = settings.selfTraining;
    const CnnOptions& cnn = settings.cnn;
    const int narrowest = cnn.widths.empty() ? 0 : std::ranges::min(cnn.widths);
    require(settings.folds >= 2, Message::tr("there must be at least 2 folds"));
    require(std::min({width, window, epochs, narrowest, cnn.filters, cnn.epochs, cnn.patience, gan.batch, gan.epochs,
                      gan.maxSteps, settings.propagation.neighbours, rounds.quorum, rounds.patience}) >= 1,
            Message::tr("every size, count of epochs, patience and quorum must be at least 1"));
    require(std::min({negatives, gan.layers, gan.unlabelledBatch, rounds.rounds}) >= 0,
            Message::tr("no count can be negative"));
    const auto alpha = settings.propagation.alpha;
    const bool areShares = rounds.confidence >= 0 && rounds.confidence <= 1 && alpha > 0 && alpha < 1;
    require(areShares, Message::tr("the confidence and alpha must lie between 0 and 1"));
    for (const auto& names : {settings.members, settings.methods, rounds.voters, {rounds.tieBreaker}})
        for (const std::string& name : names)
            if (parsePipeline(name).model.name == "ensemble")
                throw Error(Message::tr("The ensemble cannot be a member of itself. Choose another method."));
}

/// Whether any post but the unlabelled ones is a reply. Datasets that have the same posts get the same answer.
bool hasReplies(const Dataset& dataset) {
    const auto isReply = [](const Text* text) { return !text->parent.empty(); };
    return std::ranges::count_if(dataset.posts.texts, isReply) >
           std::ranges::count_if(select(dataset.posts.texts, dataset.unlabelled), isReply);
}

} // namespace

bool hasEnough(const Dataset& dataset) {
    return dataset.size() >= fewestForEnsemble && dataset.minority() > 0;
}

std::vector<PipelineSpec> Ensemble::chooseMembers(const Dataset& dataset) {
    using enum ModelType::EncoderUse;
    const auto notify = [&](const QString& notice) { report_.notices.push_back(notice.toStdString()); };
    ModelType::EncoderUse available = Optional;
    if (setup_.encoder)
        available = hasReplies(dataset) ? WithParents : Required;
    else
        notify(
            Message::tr("There is no pretrained encoder, so the ensemble learns from the posts' own word vectors "
                        "alone. Choose an encoder for better suggestions."));

    std::vector<PipelineSpec> members;
    const auto add = [&](std::string_view name, bool named) {
        PipelineSpec spec = parsePipeline(name);
        if (std::ranges::count(report_.members, spec.name) > 0)
            return;
        if (spec.model.make && spec.model.encoder <= available)
            report_.members.push_back(members.emplace_back(std::move(spec)).name);
        else if (named)
            notify(Message::tr("The member \"%1\" was left out: it needs an encoder or parent posts.").arg(spec.name));
    };
    const DeepSettings& settings = setup_.deep;
    for (const std::string_view name : standardMembers)
        if (settings.members.empty() || std::ranges::count(settings.members, name) > 0)
            add(name, !settings.members.empty());
    for (const std::string& name : settings.methods)
        add(name, true);
    if (members.empty())
        throw Error(Message::tr("None of the chosen members can run. Choose an encoder, or other members."));
    return members;
}

void Ensemble::fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) {
    check(setup_.deep);
    report_ = {};
    const std::vector<PipelineSpec> members = chooseMembers(dataset);
    copies_ = hasEnough(dataset) ? trainCommittees(dataset, members, setup_, report_) : MemberCopies();
}

Votes Ensemble::votes(const Posts& posts) const {
    Votes votes;
    for (const auto& copies : copies_) {
        Votes each;
        for (const auto& copy : copies)
            each.push_back(copy->predict(posts).probabilities);
        votes.push_back(meanVote(each));
    }
    return votes;
}

Predictions Ensemble::predict(const Posts& posts) const {
    if (!trained())
        throw Error(Message::tr("The ensemble has too few labels to learn from. Label more posts."));
    return report_.combination.predict(votes(posts));
}

void Ensemble::transfer(Archive& archive) {
    const std::string present = setup_.encoder ? setup_.encoder->fingerprint() : "";
    std::string encoder = present;
    archive(encoder, setup_.kind, setup_.labels, setup_.values, report_.members, report_.combination);
    if (!encoder.empty() && encoder != present)
        throw Error(Message::tr("The deep model was trained with another encoder. Choose that one, or train again."));
    copies_.resize(archive.varint(copies_.size(), report_.members.size()));
    for (std::size_t member = 0; member < copies_.size(); ++member) {
        auto& copies = copies_[member];
        for (const std::size_t count = archive.count(copies.size()); copies.size() < count;)
            copies.push_back(makeClassifier(parsePipeline(report_.members[member]), setup_));
        for (const auto& copy : copies)
            archive(*copy);
    }
}

Ensembles trainEnsembles(std::span<const Dataset> datasets, const Setup& setup) {
    // The members would embed the posts as they need them. Doing it first keeps the progress even.
    const double embedded = setup.embeddings && !datasets.empty() ? 0.3 : 0;
    if (embedded > 0)
        setup.embeddings->fill(*setup.encoder, stringsOf(datasets.front().posts.texts),
                               part(setup.progress, 0, embedded));
    const Progress training = part(setup.progress, embedded, 1);
    Ensembles ensembles;
    for (const Dataset& dataset : datasets) {
        const auto done = double(ensembles.size());
        Setup own = setup.fittedTo(dataset);
        own.progress = part(training, done / double(datasets.size()), (done + 1) / double(datasets.size()));
        ensembles.emplace_back(own).fit(dataset, {});
    }
    setup.progress(1);
    return ensembles;
}

std::vector<Votes> votesOf(const Ensembles& ensembles, std::span<const Text> texts, const Progress& progress) {
    std::vector<Votes> all;
    for (const Ensemble& ensemble : ensembles)
        all.emplace_back(ensemble.trained() ? ensemble.report().members.size() : 0,
                         Matrix(texts.size(), ensemble.report().combination.labels()));
    // All dimensions read a batch in turn, while the encoder still has its posts cached.
    constexpr std::size_t batch = 512;
    for (std::size_t first = 0; first < texts.size(); first += batch) {
        progress(double(first) / double(texts.size()));
        const Posts posts = postsOf(texts.subspan(first, std::min(batch, texts.size() - first)));
        for (std::size_t i = 0; i < ensembles.size(); ++i)
            for (std::size_t member = 0; const Matrix& votes : ensembles[i].votes(posts))
                std::ranges::copy(votes.values(), all[i][member++][first].data());
    }
    return all;
}

void saveEnsembles(const std::filesystem::path& file, const Ensembles& ensembles) {
    Archive::save(file, weightsFormat, [&](Archive& archive) {
        archive.count(ensembles.size());
        for (const Ensemble& ensemble : ensembles)
            fieldsOf(ensemble)(archive);
    });
}

Ensembles loadEnsembles(const std::filesystem::path& file, const Setup& setup) {
    Ensembles ensembles;
    Archive::load(file, weightsFormat, [&](Archive& archive) {
        for (const std::size_t count = archive.count(0); ensembles.size() < count;)
            archive(ensembles.emplace_back(setup));
    });
    return ensembles;
}

} // namespace crivo::ml
