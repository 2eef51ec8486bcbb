#pragma once

#include <QString>
#include <exception>

namespace crivo::app {

/// The failure's message, followed by the option or command that would fix it, if there is one.
QString withOptionHint(const std::exception& failure);

} // namespace crivo::app
