#include "core/ml/features/heads.h"

#include <QRegularExpression>
#include <numeric>

namespace crivo::ml {
namespace {

bool namesAbuse(const std::string& name) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression abuse(
        "toxic|hate|offens|abus|insult|threat|obscen|attack|harass|sexis|racis|misogyn", anyCase);
    static const QRegularExpression negated("^(no|un|in(?!sult))", anyCase);
    const QString text = QString::fromStdString(name);
    return text.contains(abuse) && !text.contains(negated);
}

} // namespace

float Head::logOdds(std::span<const float> embedding) const {
    return std::inner_product(weights.begin(), weights.end(), embedding.begin(), bias);
}

Head overallHead(const Heads& heads) {
    Head overall;
    for (const Head& head : heads)
        overall.share += head.share;
    if (overall.share <= 0)
        return {};
    overall.weights.resize(heads.front().weights.size());
    for (const Head& head : heads) {
        const float part = head.share / overall.share;
        overall.bias += part * head.bias;
        for (std::size_t i = 0; i < overall.weights.size(); ++i)
            overall.weights[i] += part * head.weights[i];
    }
    return overall;
}

Heads classifierHeads(std::span<const std::string> classes, std::size_t width) {
    // A classifier whose author named no class has these two, of which the second is by custom the one that is sought.
    const bool unnamed = classes.size() == 2 && classes[1] == "LABEL_1";
    Heads heads(classes.size());
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const bool sought = unnamed ? i == 1 : namesAbuse(classes[i]);
        heads[i] = {classes[i], std::vector<float>(width), 0, sought ? 1.0F : 0.0F};
        heads[i].weights[width - classes.size() + i] = 1 / classScale;
    }
    return heads;
}

} // namespace crivo::ml
