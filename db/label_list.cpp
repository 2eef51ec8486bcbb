#include "db/label_list.h"

#include <charconv>

namespace crivo::db {

std::string labelList(const Labels& labels) {
    std::string list = ",";
    for (const std::int64_t label : labels)
        list += std::to_string(label) + ',';
    return list;
}

Labels parseLabelList(std::string_view list) {
    Labels labels;
    const char* const end = list.data() + list.size();
    for (const char* comma = list.data(); end - comma > 1;)
        comma = std::from_chars(comma + 1, end, labels.emplace_back()).ptr;
    return labels;
}

} // namespace crivo::db
