#include "app/trainer/networks.h"

#include "core/neural/networks.h"

namespace crivo::trainer {

std::unique_ptr<ensemble::Networks> networksFor(const QJsonObject& request) {
    const QString folder = request["encoder"].toString();
    const bool full = qEnvironmentVariable("CRIVO_PRECISION") == "full";
    auto networks =
        neural::loadNetworks(folder.toStdU16String(), full ? neural::Precision::Full : neural::Precision::Fast);
    if (request.contains("fingerprint") &&
        request["fingerprint"].toString().toStdString() != networks->encoder()->fingerprint())
        throw Error(
            Message::tr(
                "The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.")
                .arg(folder));
    return networks;
}

} // namespace crivo::trainer
