#include "core/ml/models/classifier.h"

#include <numeric>

#include "core/ml/features/embedding_cache.h"

namespace crivo::ml {

Setup Setup::fittedTo(const Dataset& dataset) const {
    Setup setup = *this;
    setup.kind = dataset.kind;
    setup.labels = dataset.labels;
    setup.values.resize(isScale(dataset.kind) ? dataset.labels : 0);
    std::ranges::iota(setup.values, 0);
    return setup;
}

Matrix Setup::embed(const Texts& texts, std::string Text::* field) const {
    return embedPosts(*encoder, stringsOf(texts, field), embeddings, [this](double) { poll(); });
}

std::shared_ptr<const WordVectors> Setup::wordVectors(const Posts& posts) const {
    return shared->get<WordVectors>(
        posts, [&] { return WordVectors(stringsOf(posts.texts), deep.wordVectors, seed, [this](double) { poll(); }); });
}

} // namespace crivo::ml
