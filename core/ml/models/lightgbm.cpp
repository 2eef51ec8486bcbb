#include <LightGBM/c_api.h>
#include <fmt/format.h>

#include "core/base/error.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

// The folds already keep every core busy.
constexpr const char* quietly = "verbosity=-1 num_threads=1";

void check(int status) {
    if (status != 0)
        throw Error(Message::tr("LightGBM failed: %1").arg(QString::fromUtf8(LGBM_GetLastError()).trimmed()));
}

using Handle = std::unique_ptr<void, int (*)(void*)>;

/// Rows as LightGBM's functions take them.
struct Compressed {
    explicit Compressed(const SparseMatrix& rows) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const auto [column, value] : rows[row]) {
                columns.push_back(static_cast<std::int32_t>(column));
                values.push_back(value);
            }
            starts.push_back(std::ssize(values));
        }
    }

    std::vector<std::int64_t> starts{0};
    std::vector<std::int32_t> columns;
    std::vector<float> values;
};

class LightGbm final : public Classifier {
public:
    explicit LightGbm(const Setup& setup) : Classifier(setup) { LGBM_SetMaxThreads(1); }

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix kept = keepFrequent(dataset.posts.bags, static_cast<int>(parameters.at("leaf")));
        const std::string options = fmt::format(
            "{} {} learning_rate={} num_leaves={} min_data_in_leaf={} lambda_l1={} seed={} deterministic=true "
            "force_row_wise=true min_data_in_bin=1 feature_pre_filter=false",
            quietly,
            setup_.labels == 2 ? "objective=binary" : fmt::format("objective=multiclass num_class={}", setup_.labels),
            parameters.at("rate"), parameters.at("leaves"), parameters.at("leaf"), parameters.at("l1"),
            setup_.seed % 1'000'000);

        const Compressed rows(kept);
        void* made = nullptr;
        check(LGBM_DatasetCreateFromCSR(rows.starts.data(), C_API_DTYPE_INT64, rows.columns.data(), rows.values.data(),
                                        C_API_DTYPE_FLOAT32, std::ssize(rows.starts), std::ssize(rows.values),
                                        std::int64_t(kept.width()), options.c_str(), nullptr, &made));
        const Handle data(made, LGBM_DatasetFree);
        const std::vector<int> classes = dataset.classes();
        const std::vector<float> labels(classes.begin(), classes.end());
        check(LGBM_DatasetSetField(data.get(), "label", labels.data(), int(labels.size()), C_API_DTYPE_FLOAT32));

        check(LGBM_BoosterCreate(data.get(), options.c_str(), &made));
        const Handle booster(made, LGBM_BoosterFree);
        for (int round = 0, finished = 0; round < parameters.at("rounds") && finished == 0; ++round) {
            setup_.poll();
            check(LGBM_BoosterUpdateOneIter(booster.get(), &finished));
        }

        std::int64_t length = 0;
        for (model_.resize(1 << 20); true; model_.resize(length)) {
            check(LGBM_BoosterSaveModelToString(booster.get(), 0, -1, 0, std::ssize(model_), &length, model_.data()));
            if (length <= std::ssize(model_))
                break;
        }
        model_.resize(length - 1);
        load();
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix kept = narrowed(posts.bags);
        const Compressed rows(kept);
        std::vector<double> said(kept.size() * setup_.labels);
        std::int64_t length = 0;
        check(LGBM_BoosterPredictForCSR(booster_.get(), rows.starts.data(), C_API_DTYPE_INT64, rows.columns.data(),
                                        rows.values.data(), C_API_DTYPE_FLOAT32, std::ssize(rows.starts),
                                        std::ssize(rows.values), std::int64_t(kept.width()), C_API_PREDICT_RAW_SCORE, 0,
                                        -1, quietly, &length, said.data()));
        // Of two labels, only the second has a score.
        Matrix scores(kept.size(), setup_.labels);
        for (std::int64_t i = 0; i < length; ++i)
            scores.values()[setup_.labels == 2 ? 2 * i + 1 : i] = static_cast<float>(said[i]);
        return fromScores(std::move(scores));
    }

    void transfer(Archive& archive) override {
        archive(model_, places_, width_);
        if (archive.reading())
            load();
    }

private:
    static constexpr std::uint32_t dropped = ~0U;

    /// A word that is in too few posts to fill a leaf can split nothing. Most are such, and LightGBM pays for each.
    SparseMatrix keepFrequent(const SparseMatrix& rows, int least) {
        std::vector<int> posts(rows.width());
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (const SparseMatrix::Entry entry : rows[row])
                ++posts[entry.index];
        places_.clear();
        width_ = 0;
        for (const int count : posts)
            places_.push_back(count >= least ? width_++ : dropped);
        return narrowed(rows);
    }

    SparseMatrix narrowed(const SparseMatrix& rows) const {
        SparseMatrix kept(std::max(width_, 1U));
        std::vector<SparseMatrix::Entry> entries;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            entries.clear();
            for (const auto [column, value] : rows[row])
                if (places_[column] != dropped)
                    entries.push_back({places_[column], value});
            kept.add(entries);
        }
        return kept;
    }

    void load() {
        void* made = nullptr;
        int rounds = 0;
        check(LGBM_BoosterLoadModelFromString(model_.c_str(), &rounds, &made));
        booster_.reset(made);
    }

    std::vector<std::uint32_t> places_; ///< Each column's place among those that are kept.
    std::uint32_t width_ = 0;
    std::string model_;
    Handle booster_{nullptr, LGBM_BoosterFree};
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{.name = "lightgbm",
                     .summary = Message::tr("LightGBM"),
                     .make = make<LightGbm>,
                     .cost = 10,
                     .parameters = {eitherWeighting(),
                                    {"leaf", {3, 10}, WholeLog, 2, 30},
                                    {"rounds", {100}, WholeLog, 50, 2000},
                                    {"rate", {0.1}, Log, 0.005, 0.3},
                                    {"leaves", {31}, WholeLog, 4, 256},
                                    {"l1", {0}, Linear, 0, 1.5}}};
});

} // namespace
} // namespace crivo::ml
