#pragma once

#include <QJsonObject>

#include "core/ml/ensemble/member.h"

namespace crivo::trainer {

/// The networks for a request of trainerRequest(), with its encoder if it names one. Throws Error if that is damaged,
/// or is not the one that the project chose.
std::unique_ptr<ml::Networks> networksFor(const QJsonObject& request);

} // namespace crivo::trainer
