#include "core/workflows/active_learning/frozen_model.h"

#include <QCborArray>
#include <QCborMap>

#include "core/project/votes.h"
#include "core/workflows/active_learning/deep_predictions.h"

namespace crivo {
namespace {

constexpr ml::Format frozenFormat{"CRVFROZEN", 1};

struct StoredFilter {
    std::int64_t dimension = 0;
    db::Labels labels;
    std::string bytes;

    void transfer(ml::Archive& archive) { archive(dimension, labels, bytes); }
};

/// Release 0.1.0 stored the same as CBOR, with no version.
void readUnversioned(std::string_view bytes, std::vector<StoredFilter>& filters, std::string& deep) {
    const QCborArray all = QCborValue::fromCbor(QByteArrayView(bytes).toByteArray()).toArray();
    ml::Archive::require(all.at(0).isMap());
    deep = all.at(1).toString().toStdString();
    for (const auto& [dimension, stored] : all.at(0).toMap()) {
        const QCborArray fields = stored.toArray();
        filters.push_back({dimension.toInteger(), {}, fields.at(1).toByteArray().toStdString()});
        for (const auto& label : fields.at(0).toArray())
            filters.back().labels.push_back(label.toInteger());
    }
}

} // namespace

std::string ModelSnapshot::frozen() const {
    std::vector<StoredFilter> filters;
    for (std::size_t position = 0; position < models.size(); ++position) {
        if (const auto& filter = models[position].ownFilter) {
            filters.push_back({storedId(scheme.dimensions[position]), {}, filter->serialize()});
            for (const Label& label : scheme.dimensions[position].labels)
                filters.back().labels.push_back(static_cast<std::int64_t>(label.id));
        }
    }
    const std::string deepId = deep ? deep->model().id : "";
    return filters.empty() ? "" : ml::Archive::write(frozenFormat, ml::fieldsOf(filters, deepId));
}

FrozenModel::FrozenModel(const Project& project, std::string_view bytes) {
    std::vector<StoredFilter> filters;
    std::string deep;
    if (bytes.starts_with(frozenFormat.signature))
        ml::Archive::read(frozenFormat, bytes, ml::fieldsOf(filters, deep));
    else if (!bytes.empty())
        readUnversioned(bytes, filters, deep);
    deep_ = DeepPredictions::load(project, deep);
    ml::Archive::require(deep.empty() || deep_);
    for (const StoredFilter& stored : filters) {
        Part part{stored.labels, ml::Filter::deserialize(stored.bytes)};
        ml::Archive::require(part.labels.size() == part.filter.labels());
        parts_.emplace(DimensionId{stored.dimension}, std::move(part));
    }
}

std::optional<FrozenModel::PoolPredictions> FrozenModel::predict(const PostCorpus& posts,
                                                                 const Dimension& dimension) const {
    const auto found = parts_.find(dimension.id);
    if (found == parts_.end())
        return std::nullopt;
    const Part& part = found->second;
    Dimension asItWas{.id = dimension.id, .kind = dimension.kind};
    for (const std::int64_t id : part.labels) {
        // The deep model may be older still, and know a label by an id that had been merged away by then.
        Label& label = asItWas.labels.emplace_back(LabelId{id});
        if (const auto today = dimension.positionOf(label.id); today && dimension.labels[*today].id == label.id)
            std::ranges::copy_if(dimension.labels[*today].absorbed, std::back_inserter(label.absorbed),
                                 [&](const Label::Absorbed& absorbed) {
                                     return std::ranges::count(part.labels, static_cast<std::int64_t>(absorbed.id)) ==
                                            0;
                                 });
    }
    const auto auxiliary = deep_ ? deep_->auxiliary(posts, asItWas) : nullptr;
    const auto then =
        std::make_shared<const ml::Matrix>(part.filter.probabilities(posts.corpus, {.auxiliary = auxiliary.get()}));

    const auto choice = [then, part, dimension](std::size_t post) {
        db::Labels chosen;
        for (const int label : part.filter.choose((*then)[post]))
            chosen.push_back(part.labels[label]);
        return choiceOf(dimension, chosen).value_or(Choice());
    };
    return PoolPredictions{inTodaysLabels(*then, part.labels, dimension), choice};
}

} // namespace crivo
