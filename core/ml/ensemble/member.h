#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/data/archive.h"
#include "core/ml/data/dataset.h"
#include "core/ml/data/matrix.h"
#include "core/ml/features/encoder.h"
#include "core/ml/models/deep_settings.h"

namespace crivo::ml {

class NeighbourGraph;

/// Posts in every form that a member reads. Forms that no member needs are empty.
struct Pool {
    std::vector<std::string> texts;      ///< As imported.
    std::vector<std::string> cleaned;    ///< As the encoder reads them.
    std::vector<std::vector<int>> words; ///< Rows of Setup::wordVectors.
    Matrix embeddings;                   ///< Of length 1.
    Matrix parents;                      ///< The embedding of the post that each answers, or zeros.
    Matrix documents;                    ///< Doc2Vec, of length 1.
};

/// What a member learns from. Posts are positions in a Pool.
struct MemberLesson {
    std::vector<Example> examples;     ///< People's labels.
    std::vector<Example> pseudoLabels; ///< The pseudo-labels of self-training.
    Positions unlabelled;
    std::vector<Example> augmented; ///< Borrowed or generated.

    /// The examples, then the extras, then the guesses.
    std::vector<Example> all() const;
};

/// A learner of one dimension, and one voice in the ensemble.
class Member {
public:
    virtual ~Member() = default;

    /// A later call has the same pool and examples but more guesses, and may go on from where the last one ended.
    virtual void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) = 0;

    /// A row for each of `posts`, with a probability for each label. A row of zeros is no vote. The pool need not be
    /// the one that it learned from.
    virtual Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const = 0;

    /// Saves what it has learned, or restores that in a member made with the same Setup.
    virtual void transfer(Archive& archive) = 0;
};

class Networks;

/// What a member is made from.
struct MemberSetup {
    Kind kind = Kind::Single;
    int labels = 0;
    DeepSettings options;
    std::shared_ptr<const Matrix> wordVectors;
    std::shared_ptr<const NeighbourGraph> graph; ///< Over the pool, unless label propagation builds its own.
    const Networks* networks = nullptr;
};

/// The part of the ensemble that needs LibTorch. core/neural provides it. It must outlive the members that it makes.
class Networks {
public:
    virtual ~Networks() = default;

    /// Null when none was chosen.
    virtual const Encoder* encoder() const = 0;
    virtual std::unique_ptr<Member> cnn(const MemberSetup& setup) const = 0;
    virtual std::unique_ptr<Member> ganBert(const MemberSetup& setup) const = 0;
};

/// Makes a member, by name, of a method from outside this library. Throws Error for a name that it does not know.
using Guests = std::function<std::unique_ptr<Member>(std::string_view name, const MemberSetup& setup)>;

/// What a member cannot do without. Each implies those before it.
enum class Need { Nothing, Networks, Encoder, Parents };

struct MemberType {
    std::string name;
    Need need = Need::Nothing;
    /// Quick to train, so the finished model has one that learned from every label. Of the others it has the mean of
    /// the committees' copies.
    bool refit = false;
    double cost = 1; ///< Its rough time to train, against the others'. It paces the progress.
    std::function<std::unique_ptr<Member>(const MemberSetup&)> make;
};

/// Every kind of member. Adding one here and to `memberNames` is all it takes to have it trained, scored, combined and
/// saved.
std::span<const MemberType> memberTypes();

/// Throws Error for a name that is not in the table.
const MemberType& memberType(std::string_view name);

/// A row for each example: 1 for each label chosen, and 0 for the others.
Matrix indicators(std::span<const Example> examples, int labels);

Positions positionsOf(std::span<const Example> examples);

/// Reports to `whole` as the part of its work that lies between two shares.
Progress part(const Progress& whole, double from, double to);

} // namespace crivo::ml
