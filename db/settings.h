#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// The value that the latest Configure gave to a name.
template <class T>
std::optional<T> readSetting(const Connection& file, std::string_view name) {
    return file.value<T>("SELECT value FROM settings WHERE name = ?", name);
}

} // namespace crivo::db
