#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/ml/data/dataset.h"
#include "core/ml/data/predictions.h"
#include "core/ml/features/corpus.h"
#include "core/ml/filter/side_inputs.h"

namespace crivo::ml {

struct FilterModel;

/// A word that speaks for a prediction, as a range of bytes in the original text.
struct Evidence {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What the queue needs to know of every post, by position in the corpus.
struct PoolScores {
    std::vector<float> target;      ///< The probability that the post has a target label.
    std::vector<float> uncertainty; ///< From 0 to 1. The higher, the more the post's label would teach the filter.
    /// From 0 to 1, how far the members of the deep model differ. Empty without one, and 0 for posts that it has not
    /// read.
    std::vector<float> disagreement;
};

/// The trained filter of one dimension. It is immutable, cheap to copy, needs no corpus, and may be shared by threads.
class Filter {
public:
    explicit Filter(std::shared_ptr<const FilterModel> model);

    std::size_t labels() const;

    /// `post` is the text's position in the side inputs. Those that the filter was not trained with are ignored.
    Prediction predict(std::string_view text, const SideInputs& inputs = {}, std::size_t post = 0) const;

    Predictions predict(const Corpus& corpus, const SideInputs& inputs = {}) const;

    /// The same without the choices, which take much memory in a large pool.
    Matrix probabilities(const Corpus& corpus, const SideInputs& inputs = {}) const;

    /// The choice that it would suggest for a post with these probabilities.
    Choice choose(std::span<const float> probabilities) const;

    /// The few words that speak most for `choice`, in the order of the text.
    std::vector<Evidence> explain(std::string_view text, const Choice& choice) const;

    /// With no `target` labels, the target is the label that has the fewest examples.
    PoolScores score(const Corpus& corpus, const Choice& target, const SideInputs& inputs = {}) const;

    /// The same for just these posts, by their places in the list.
    PoolScores scoreSome(const Corpus& corpus, std::span<const std::size_t> posts, const Choice& target,
                         const SideInputs& inputs = {}) const;

    /// A compact form that means the same on every machine, for freezing the model of a random draw. It leaves out
    /// what was learned of embeddings.
    std::string serialize() const;

    /// Gives a filter that predicts exactly as the serialized one did without embeddings. Throws Error if the bytes are
    /// damaged.
    static Filter deserialize(std::string_view bytes);

private:
    std::shared_ptr<const FilterModel> model_;
};

} // namespace crivo::ml
