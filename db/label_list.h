#pragma once

#include <string_view>

#include "db/records.h"

namespace crivo::db {

/// Labels as the state tables hold them, with each id between commas (",3,17,"), so that SQL can look for one.
std::string labelList(const Labels& labels);
Labels parseLabelList(std::string_view list);

} // namespace crivo::db
