#include "core/workflows/active_learning/frozen_model.h"

#include <QCborArray>
#include <QCborMap>

#include "core/base/error.h"
#include "core/project/votes.h"
#include "core/workflows/active_learning/deep_predictions.h"

namespace crivo {

std::string ModelSnapshot::frozen() const {
    QCborMap parts;
    for (std::size_t position = 0; position < models.size(); ++position) {
        const auto& filter = models[position].filter;
        if (!filter)
            continue;
        QCborArray labels;
        for (const Label& label : scheme.dimensions[position].labels)
            labels.append(static_cast<qint64>(label.id));
        parts[storedId(scheme.dimensions[position])] =
            QCborArray{labels, QByteArray::fromStdString(filter->serialize())};
    }
    const QCborArray all{parts, deep ? QString::fromStdString(deep->model().id) : QString()};
    return parts.isEmpty() ? "" : all.toCborValue().toCbor().toStdString();
}

FrozenModel::FrozenModel(const Project& project, std::string_view bytes) {
    const QCborArray all = QCborValue::fromCbor(QByteArrayView(bytes).toByteArray()).toArray();
    const QCborValue parts = all.at(0);
    const std::string deep = all.at(1).toString().toStdString();
    deep_ = DeepPredictions::load(project, deep);
    bool sound = (bytes.empty() || parts.isMap()) && (deep.empty() || deep_);
    for (const auto& [dimension, stored] : parts.toMap()) {
        const QCborArray fields = stored.toArray();
        Part part{{}, ml::Filter::deserialize(fields.at(1).toByteArray().toStdString())};
        for (const auto& label : fields.at(0).toArray())
            part.labels.push_back(label.toInteger());
        sound = sound && part.labels.size() == part.filter.labels();
        parts_.emplace(DimensionId{dimension.toInteger()}, std::move(part));
    }
    if (!sound)
        throw Error(Message::tr("A stored model is damaged. Restore the project from a backup."));
}

std::optional<FrozenModel::Verdicts> FrozenModel::judge(const PostCorpus& posts, const Dimension& dimension) const {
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
    const auto then = std::make_shared<const ml::Matrix>(
        part.labels.size(), part.filter.probabilities(posts.corpus, {.auxiliary = auxiliary.get()}));

    const auto choice = [then, part, dimension](std::size_t post) {
        db::Labels chosen;
        for (const int label : part.filter.choose((*then)[post]))
            chosen.push_back(part.labels[label]);
        return choiceOf(dimension, chosen).value_or(Choice());
    };
    return Verdicts{inTodaysLabels(*then, part.labels, dimension), choice};
}

} // namespace crivo
