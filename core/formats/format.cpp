#include "core/formats/format.h"

#include "core/formats/json/json.h"
#include "core/formats/tables/arff.h"
#include "core/formats/tables/delimited.h"
#include "core/formats/tables/lines.h"
#include "core/formats/tables/workbook.h"

namespace crivo::formats {

std::span<const Format> knownFormats() {
    static const std::vector<Format> formats{
        {QT_TRANSLATE_NOOP("Message", "Excel workbook"), {"xlsx", "xlsm"}, isWorkbook, readWorkbook},
        {QT_TRANSLATE_NOOP("Message", "ARFF"), {"arff"}, isArff, readArff},
        {QT_TRANSLATE_NOOP("Message", "JSON"), {"json", "jsonl", "ndjson"}, isJson, readJson, true},
        {QT_TRANSLATE_NOOP("Message", "CSV"), {"csv", "tsv", "tab"}, isDelimited, readDelimited},
        {QT_TRANSLATE_NOOP("Message", "One post a line"), {"txt"}, [](const Input&) { return true; }, readLines},
    };
    return formats;
}

} // namespace crivo::formats
