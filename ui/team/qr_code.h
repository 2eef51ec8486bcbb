#pragma once

#include <QImage>
#include <string_view>

namespace crivo::ui {

/// A QR code (ISO/IEC 18004: byte mode, error correction level M) with its quiet zone, at one pixel for each module.
/// Null if the text has more than 213 bytes.
QImage qrCode(std::string_view text);

} // namespace crivo::ui
