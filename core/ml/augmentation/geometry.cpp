#include "core/ml/augmentation/geometry.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {
namespace {

float squaredNorm(std::span<const float> dense) {
    return static_cast<float>(std::inner_product(dense.begin(), dense.end(), dense.begin(), 0.0));
}

} // namespace

std::vector<Positions> nearest(const SparseMatrix& rows, const Positions& of, const Positions& among, std::size_t count,
                               const Setup& setup) {
    const SparseMatrix columns = rows.select(among).columns();
    std::vector<float> lengths(among.size());
    std::ranges::transform(among, lengths.begin(), [&](std::size_t row) { return squaredLength(rows[row]); });

    std::vector<Positions> all;
    std::vector<float> distances; // Squared, and less the squared length of the row that they are from.
    for (const std::size_t row : of) {
        setup.poll();
        distances = lengths;
        for (const auto [column, value] : rows[row])
            addTo(distances, columns[column], -2 * value);
        Positions best;
        float limit = std::numeric_limits<float>::infinity();
        for (std::size_t i = 0; i < among.size(); ++i) {
            if (distances[i] >= limit || among[i] == row)
                continue;
            best.insert(std::ranges::upper_bound(best, distances[i], {}, [&](std::size_t j) { return distances[j]; }),
                        i);
            if (best.size() >= count) {
                best.resize(count);
                limit = distances[best.back()];
            }
        }
        all.push_back(select(among, best));
    }
    return all;
}

std::vector<int> kMeans(const SparseMatrix& rows, int clusters, const Setup& setup) {
    Random random = setup.random();
    Matrix centres(clusters, rows.width());
    for (int cluster = 0; cluster < clusters; ++cluster)
        addTo(centres[cluster], rows[random() % rows.size()], 1);

    std::vector<int> assigned(rows.size(), -1);
    std::vector<float> lengths(clusters);
    for (int round = 0, moved = 1; round < 20 && moved > 0; ++round) {
        setup.poll();
        for (int cluster = 0; cluster < clusters; ++cluster)
            lengths[cluster] = squaredNorm(centres[cluster]);
        moved = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const int closest = std::ranges::min(std::views::iota(0, clusters), {}, [&](int cluster) {
                return lengths[cluster] - 2 * dot(rows[row], centres[cluster]);
            });
            moved += std::exchange(assigned[row], closest) != closest;
        }
        const std::vector<int> sizes = countLabels(assigned, clusters);
        centres = Matrix(clusters, rows.width());
        for (std::size_t row = 0; row < rows.size(); ++row)
            addTo(centres[assigned[row]], rows[row], 1.0F / float(sizes[assigned[row]]));
    }
    return assigned;
}

double spread(const SparseMatrix& rows) {
    const auto count = static_cast<float>(rows.size());
    std::vector<float> centre(rows.width());
    double squares = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        addTo(centre, rows[row], 1 / count);
        squares += squaredLength(rows[row]) / count;
    }
    return std::sqrt(std::max(0.0, 2 * (squares - squaredNorm(centre))) * count / (count - 1));
}

} // namespace crivo::ml
