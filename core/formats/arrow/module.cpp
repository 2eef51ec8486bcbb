#include "core/formats/arrow/module.h"

extern "C" Q_DECL_EXPORT void crivoParquetModule(crivo::formats::ParquetModule* offered) {
    *offered = {crivo::formats::readWithArrow, crivo::formats::writeWithArrow};
}
