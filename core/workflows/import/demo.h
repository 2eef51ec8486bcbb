#pragma once

#include <QString>

namespace crivo {

/// The path of the demo project in the user's data folder. It is made on first use and then kept, labels and all.
QString demoProject();

/// Says what the demo is. Show it wherever the demo is.
QString demoNotice();

} // namespace crivo
