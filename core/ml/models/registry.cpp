#include "core/ml/models/registry.h"

#include <QStringList>
#include <algorithm>

namespace crivo::ml {
namespace {

struct Registry {
    std::vector<ModelType (*)()> descriptions;
    std::map<std::string, Factory> factories;
};

Registry& registry() {
    static Registry all;
    return all;
}

} // namespace

bool registerModel(ModelType (*describe)()) {
    registry().descriptions.push_back(describe);
    return true;
}

bool implementModel(const std::string& name, Factory factory) {
    return registry().factories.emplace(name, std::move(factory)).second;
}

std::vector<ModelType> modelTypes() {
    const auto& [descriptions, factories] = registry();
    std::vector<ModelType> types;
    for (const auto describe : descriptions)
        if (ModelType& type = types.emplace_back(describe()); factories.contains(type.name))
            type.make = factories.at(type.name);
    std::ranges::sort(types, {}, [](const ModelType& type) { return std::tie(type.cost, type.name); });
    return types;
}

ModelType modelType(std::string_view name) {
    QStringList names;
    for (ModelType& type : modelTypes()) {
        if (type.name == name)
            return std::move(type);
        names << QString::fromStdString(type.name);
    }
    throw Error(
        Message::tr("There is no method “%1”. Choose among %2.").arg(QString::fromUtf8(name), names.join(", ")));
}

} // namespace crivo::ml
