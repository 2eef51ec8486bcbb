#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace crivo::stats {

/// The design of a random audit: a series of uniform draws, each from a pool that may depend on earlier events.
///
/// A draw's *frame* is the posts that it covers, such as those imported by then. Its *pool* is the frame without the
/// posts that were absent because someone had them already. Each draw is weighted by its inclusion probability
/// (`chance`). A post's *exposure* is the sum of the inclusion probabilities of the draws whose frames hold it. Then
/// each draw estimates its own pool without bias, the absent posts are a census, and all the audit posts of one frame
/// have the same weight: one over their exposure.
class Audit {
public:
    struct Draw {
        double chance = 0; ///< The inclusion probability of each post of the pool.
        std::vector<std::size_t> posts;
    };

    /// Records that a post was in no pool from draw `from` up to, but not including, draw `until`.
    struct Absence {
        std::size_t post = 0;
        std::size_t from = 0;
        std::size_t until = 0;
    };

    struct Drawn {
        std::size_t post = 0;
        std::size_t draw = 0;
    };

    /// `covers[frameOf[post]][draw]` says whether a draw's frame held a post. Absences may overlap. A post that is
    /// drawn though it was not in the pool is ignored.
    Audit(std::vector<Draw> draws, const std::vector<std::vector<bool>>& covers, std::vector<std::uint32_t> frameOf,
          std::vector<Absence> absences);

    /// A copy of this audit without the draws before `first`.
    Audit since(std::size_t first) const;

    /// A copy of this audit in which only these of its posts were drawn. They must be chosen without regard to their
    /// labels.
    Audit only(std::span<const std::size_t> kept) const;

    std::size_t posts() const { return frameOf_.size(); }
    std::size_t draws() const { return draws_.size(); }

    /// The drawn posts, in the order of the draws.
    std::span<const Drawn> sample() const { return sample_; }

    /// The number of frames. Two posts are in the same frame if the same draws cover them.
    std::size_t frames() const { return covers_.size(); }
    std::size_t frameOf(std::size_t post) const { return frameOf_[post]; }
    double exposure(std::size_t frame) const { return exposures_[frame].back(); }
    bool covers(std::size_t frame) const { return exposure(frame) > 0; }

    /// The finite population correction of a frame's variance: 1 for a tiny sample, and 0 for a census.
    double finiteCorrection(std::size_t frame) const;

    /// The share of a post's exposure for which it was in the pool, over the draws from `from` up to `until`.
    double presence(std::size_t post, std::size_t from, std::size_t until) const;
    double presence(std::size_t post) const { return presence(post, 0, draws()); }

    /// Whether the post's frame has been sampled, and the post was in the pool of each of those draws.
    bool alwaysPresent(std::size_t post) const { return presence(post) > 1 - 1e-9; }

private:
    void mergeFrames(const std::vector<std::vector<bool>>& covers);
    void indexAbsences(std::vector<Absence> absences);
    std::span<const Absence> absencesOf(std::size_t post) const;

    std::vector<Draw> draws_;
    std::vector<Drawn> sample_;
    std::vector<std::uint32_t> frameOf_;
    std::vector<std::vector<bool>> covers_;
    std::vector<std::vector<double>> exposures_; // For each frame, before each draw and after the last.
    std::vector<Absence> absences_;              // Sorted by post. They do not overlap.
    std::vector<std::uint32_t> firstAbsence_;    // Each post's first index in absences_, and then the end.
};

} // namespace crivo::stats
