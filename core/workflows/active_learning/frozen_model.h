#pragma once

#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// The models of one moment, from ModelSnapshot::frozen().
///
/// What they say of a post rests on its text and on what the deep model of that moment had said of it. So it is the
/// same in every copy, and whatever is drawn, labelled or embedded afterwards. Embeddings are left out for that reason:
/// which posts have one differs between machines, and labelled posts get theirs first.
class FrozenModel {
public:
    struct PoolPredictions {
        ml::Matrix probabilities; ///< A row for each post, and a column for each label of today's dimension.
        /// What the model suggests for a post.
        std::function<Choice(std::size_t post)> choice;
    };

    /// Empty bytes hold no model. Throws Error if they are damaged.
    FrozenModel(const Project& project, std::string_view bytes);

    /// Nothing if the dimension had no model then. Labels added since have no probability, and merged ones their sum.
    std::optional<PoolPredictions> predict(const PostCorpus& posts, const Dimension& dimension) const;

private:
    struct Part {
        db::Labels labels; ///< The filter's, in its order.
        ml::Filter filter;
    };

    std::map<DimensionId, Part> parts_;
    std::shared_ptr<const DeepPredictions> deep_;
};

} // namespace crivo
