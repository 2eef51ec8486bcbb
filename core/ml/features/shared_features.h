#pragma once

#include <map>
#include <memory>
#include <typeindex>

#include "core/base/hash.h"
#include "core/ml/data/posts.h"

namespace crivo::ml {

/// Lets models that train on the same posts share what takes long to compute and needs no label, such as word vectors.
/// It keeps nothing alive by itself. For one thread at a time.
class SharedFeatures {
public:
    /// The Feature of these posts that some model still holds, or else the one that `make()` returns.
    template <class Feature, class Make>
    std::shared_ptr<const Feature> get(const Posts& posts, Make make) {
        Term key = 0;
        for (const Text* text : posts.texts)
            key = joinTerms(key, stableHash(text->raw));
        std::weak_ptr<const void>& known = features_[{typeid(Feature), key}];
        auto feature = std::static_pointer_cast<const Feature>(known.lock());
        if (!feature)
            known = feature = std::make_shared<const Feature>(make());
        return feature;
    }

private:
    std::map<std::pair<std::type_index, Term>, std::weak_ptr<const void>> features_;
};

} // namespace crivo::ml
