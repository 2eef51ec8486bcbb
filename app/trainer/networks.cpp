#include "app/trainer/networks.h"

#include "core/ml/torch/networks.h"

namespace crivo::trainer {

std::unique_ptr<ml::Networks> networksFor(const QJsonObject& request) {
    const QString folder = request["encoder"].toString();
    const bool full = qEnvironmentVariable("CRIVO_PRECISION") == "full";
    auto networks = ml::loadNetworks(folder.toStdU16String(), full ? ml::Precision::Full : ml::Precision::Fast);
    if (request.contains("fingerprint") &&
        request["fingerprint"].toString().toStdString() != networks->encoder()->fingerprint())
        throw Error(
            Message::tr(
                "The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.")
                .arg(folder));
    return networks;
}

} // namespace crivo::trainer
