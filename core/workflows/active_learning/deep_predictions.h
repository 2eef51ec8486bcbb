#pragma once

#include "core/ml/ensemble/combination.h"
#include "core/workflows/active_learning/deep_model.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// What a deep model's members have said of some posts. On a post that the model learned from, those are the votes of
/// members from which it was held out.
struct DeepVotes {
    /// A held-out prediction of the whole ensemble.
    struct Test {
        std::uint32_t row = 0;
        Choice truth;
        Choice predicted;

        void transfer(ml::Archive& archive) { archive(row, truth, predicted); }
    };

    struct Part {
        std::vector<std::string> members; ///< A byte for each post and label.
        std::vector<Test> tests;

        void store(const ml::Votes& votes);
        void transfer(ml::Archive& archive) { archive(members, tests); }
    };

    std::vector<std::string> posts; ///< Their ids.
    std::vector<Part> parts;        ///< In the order of DeepModel::parts.

    /// The bytes that a project holds.
    std::string stored() const;

    /// Reads the votes that a project holds, in this format or an earlier one. Throws Error if they are damaged.
    static DeepVotes fromStored(std::string_view bytes);

    /// For the file in which the trainer hands them over. Both throw Error.
    void save(const std::filesystem::path& file) const;
    static DeepVotes load(const std::filesystem::path& file);
};

/// A deep model with its votes. It never changes, so threads can share it.
class DeepPredictions {
public:
    /// `keys` has the post of each row of the votes, or none. Throws Error if the votes do not fit the model.
    DeepPredictions(DeepModel model, DeepVotes votes, std::vector<std::optional<PostKey>> keys);

    /// Null if the project has no such model, or only a damaged one.
    static std::shared_ptr<const DeepPredictions> load(const Project& project, const std::string& id);

    const DeepModel& model() const { return model_; }

    /// The members' combined prediction, without the filter's vote: the fast loop adds its own, newer filter. Null if
    /// the model has nothing to say on the dimension.
    std::shared_ptr<const ml::AuxiliaryPredictions> auxiliary(const PostCorpus& posts,
                                                              const Dimension& dimension) const;

    struct Vote {
        std::string member;
        int label = 0; ///< Its likeliest.
        float probability = 0;
    };
    /// Members that abstain are left out.
    std::vector<Vote> votesOn(PostKey post, const Dimension& dimension) const;

    /// The tested posts, by true label and then by predicted one. Multiple choice has a last row and column for "none":
    /// a label that was missed is set against those given in its place, or against none, and the other way round.
    using Confusion = std::vector<std::vector<std::vector<PostKey>>>;
    Confusion confusion(const Dimension& dimension) const;

private:
    std::optional<std::size_t> partOf(const Dimension& dimension) const;
    /// A row for each member, in today's labels.
    ml::Matrix votesAt(std::size_t part, std::size_t row, const Dimension& dimension) const;

    DeepModel model_;
    DeepVotes votes_;
    std::vector<std::optional<PostKey>> keys_;
};

} // namespace crivo
