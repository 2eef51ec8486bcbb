#pragma once

#include <functional>

#include "core/base/error.h"

namespace crivo {

/// Called now and then by long work with the share done, from 0 to 1. It stops the work by throwing Cancelled.
using Progress = std::function<void(double)>;

inline const Progress unwatched = [](double) {};

class Cancelled : public Error {
public:
    Cancelled() : Error(Message::tr("Cancelled. Nothing was changed.")) {}
};

} // namespace crivo
