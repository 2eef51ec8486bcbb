#include "core/ml/pipeline/one_vs_rest.h"

namespace crivo::ml {

OneVsRest::OneVsRest(const Setup& setup, const Factory& makeOne) : Classifier(setup) {
    while (std::ssize(classifiers_) < setup.labels)
        classifiers_.push_back(makeOne(setup.fittedTo({Kind::Single, 2})));
}

void OneVsRest::fit(const Dataset& dataset, const Hyperparameters& parameters) {
    Dataset binary{Kind::Single, 2, dataset.examples, {1}, dataset.posts};
    for (int label = 0; label < setup_.labels; ++label) {
        for (std::size_t i = 0; i < dataset.size(); ++i)
            binary.examples[i].choice = {std::ranges::binary_search(dataset.examples[i].choice, label) ? 1 : 0};
        classifiers_[label]->fit(binary, parameters);
    }
}

Predictions OneVsRest::predict(const Posts& posts) const {
    Predictions all = Predictions::blank(posts.texts.size(), setup_.labels);
    for (int label = 0; label < setup_.labels; ++label) {
        const Predictions one = classifiers_[label]->predict(posts);
        for (std::size_t post = 0; post < all.size(); ++post) {
            all.probabilities[post][label] = one.probabilities[post][1];
            if (one.choices[post].front() == 1)
                all.choices[post].push_back(label);
        }
    }
    return all;
}

void OneVsRest::transfer(Archive& archive) {
    for (const auto& classifier : classifiers_)
        archive(*classifier);
}

} // namespace crivo::ml
