#include "core/ml/filter/training_set.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/ml/data/folds.h"
#include "core/ml/filter/prior.h"

namespace crivo::ml {
namespace {

constexpr std::size_t fewestEmbedded = 4;

} // namespace

bool differ(std::span<const Choice* const> choices) {
    return std::ranges::any_of(choices, [&](const Choice* choice) { return *choice != *choices.front(); });
}

std::vector<SvmExample> FilterTrainer::TrainingSet::ofOutput(const OutputCoding& coding, std::size_t output) const {
    std::vector<SvmExample> withFolds = examples;
    for (std::size_t i = 0; i < withFolds.size(); ++i)
        withFolds[i].positive = coding.isPositive(output, *choices[i]);
    const std::span folded = std::span(withFolds).subspan(calibratesOnAugmented ? 0 : augmented);
    std::vector<int> strata(folded.size());
    std::ranges::transform(folded, strata.begin(), &SvmExample::positive);
    const std::vector<int> folds = assignFolds(strata, std::span(groups).last(folded.size()), foldCount, {});
    for (std::size_t i = 0; i < folded.size(); ++i)
        folded[i].fold = folds[i];
    for (std::size_t i = 0; i < augmented; ++i)
        if (origins[i])
            withFolds[i].fold = withFolds[augmented + *origins[i]].fold;
    return withFolds;
}

OnlineSvm FilterTrainer::TrainingSet::learnWords(const FeatureRows& rows, MarkedClass marked,
                                                 std::vector<SvmExample> withFolds, std::span<Duals> duals,
                                                 std::span<Margins> heldOut) const {
    for (std::size_t i = 0; i < withFolds.size(); ++i)
        withFolds[i].duals = duals[i];
    SvmFit svm = fitSvm(rows, withFolds, trained, marked);
    for (std::size_t i = 0; i < withFolds.size(); ++i) {
        duals[i] = withFolds[i].duals;
        heldOut[i].words = svm.heldOut[i];
    }
    return {std::move(svm), std::span(withFolds).first(trained)};
}

EmbeddingWeights FilterTrainer::TrainingSet::learnEmbeddings(const Embeddings& pool, MarkedClass marked,
                                                             std::span<const SvmExample> withFolds,
                                                             std::span<Duals> duals, std::span<Margins> heldOut) const {
    std::vector<SvmExample> embedded;
    std::size_t known = 0;
    std::size_t added = 0;
    for (std::size_t i = 0; i < withFolds.size(); ++i) {
        if (embeddings[i].numbers) {
            embedded.push_back({i, withFolds[i].positive, withFolds[i].fold, duals[i], withFolds[i].weight});
            known += i < trained;
            added += i < augmented;
        }
    }
    if (known < fewestEmbedded)
        return {};
    // The heads may have been trained on the augmented examples, so only people's labels weigh them.
    const std::span own = std::span(embedded).subspan(added, known - added);
    const Prior prior =
        pool.heads() ? fadedPrior(fitPrior(*pool.heads(), embeddings, own, marked), embeddings, own) : Prior();
    for (const float weight = prior.exampleWeight(); SvmExample& example : embedded)
        example.weight *= weight;
    const SvmFit svm = fitSvm(embeddings, pool.width(), embedded, known, prior.weights);
    for (std::size_t i = 0; i < embedded.size(); ++i) {
        duals[embedded[i].row] = embedded[i].duals;
        heldOut[embedded[i].row].embedding = svm.heldOut[i];
    }
    return EmbeddingWeights::quantize(svm.weights, svm.bias);
}

Blend FilterTrainer::TrainingSet::blend(const Dataset& dataset, std::span<const SvmExample> withFolds,
                                        std::span<const Margins> heldOut) const {
    std::vector<HeldOutMargins> margins;
    margins.reserve(trained);
    for (std::size_t i = calibratesOnAugmented ? 0 : augmented; i < trained; ++i)
        margins.push_back({heldOut[i], withFolds[i].positive, i < augmented || dataset.examples[i - augmented].picked});
    return fitBlend(margins);
}

Positions FilterTrainer::rowsOf(std::span<const RationalePart> parts) {
    Corpus unread;
    Positions rows;
    rows.reserve(parts.size());
    for (const RationalePart& part : parts) {
        const auto [row, isNew] = rowOfText_.try_emplace(stableHash(part.text));
        if (isNew) {
            unread.add(part.text);
            row->second = rows_.add(unread, unread.size() - 1);
        }
        rows.push_back(row->second);
    }
    return rows;
}

FilterTrainer::TrainingSet FilterTrainer::assemble(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                                   const Embeddings* embeddings) {
    TrainingSet set;
    const auto embed = [&](const Embeddings* from, std::size_t post) {
        const bool has = embeddings && from && from->width() == embeddings->width() && from->has(post);
        set.embeddings.push_back(has ? (*from)[post] : Embeddings::Row());
    };
    std::vector<SvmExample> own;
    std::unordered_map<std::size_t, std::size_t> exampleOfRow;
    set.exampleOfPost.reserve(dataset.examples.size());
    for (const Example& example : dataset.examples) {
        set.exampleOfPost[example.post] = own.size();
        own.push_back({rows_.add(corpus, example.post)});
        if (!dataset.augmented.empty())
            exampleOfRow.emplace(own.back().row, own.size() - 1);
    }

    for (const AugmentedExample& added : dataset.augmented) {
        const std::size_t row = rows_.add(*dataset.augmentedPosts, added.post);
        std::optional<std::size_t> origin;
        if (added.origin && set.exampleOfPost.contains(*added.origin))
            origin = set.exampleOfPost[*added.origin];
        else if (exampleOfRow.contains(row))
            origin = exampleOfRow[row];
        if (origin && *origin >= known)
            continue;
        set.examples.push_back({.row = row, .fold = noFold, .weight = added.weight});
        set.choices.push_back(&added.choice);
        set.groups.push_back(~row);
        set.identities.push_back(~std::uint64_t{added.post});
        set.origins.push_back(origin);
        embed(dataset.augmentedEmbeddings.get(), added.post);
    }

    set.parts = rationaleParts(dataset, known);
    const Positions partRows = rowsOf(set.parts);
    for (std::size_t i = 0; i < partRows.size(); ++i) {
        const RationalePart& part = set.parts[i];
        if (rows_[partRows[i]].empty())
            continue;
        set.examples.push_back({.row = partRows[i], .fold = noFold, .weight = part.weight});
        set.choices.push_back(&part.choice);
        set.groups.push_back(~partRows[i]);
        set.identities.push_back(joinTerms(partRows[i] + 1, dataset.examples[part.example].post));
        set.origins.emplace_back(part.example);
        embed(nullptr, 0);
    }

    set.augmented = set.examples.size();
    set.trained = set.augmented + known;
    set.examples.insert(set.examples.end(), own.begin(), own.end());
    for (const Example& example : dataset.examples) {
        set.choices.push_back(&example.choice);
        set.groups.push_back(
            example.group.value_or(~own[&example - dataset.examples.data()].row)); // Copies share a row.
        set.identities.push_back(example.post);
        embed(embeddings, example.post);
    }
    set.calibratesOnAugmented = !differ(std::span(set.choices).subspan(set.augmented, known));
    return set;
}

} // namespace crivo::ml
