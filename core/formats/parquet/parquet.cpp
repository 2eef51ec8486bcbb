#include "core/formats/parquet/parquet.h"

#include <QFile>
#include <QLibrary>
#include <algorithm>

#include "core/formats/bad_input.h"

namespace crivo::formats {

namespace {

ParquetModule loadParquetModule() {
    // Arrow's default allocator, mimalloc, crashes once the thread that loaded it has ended, as the window's workers
    // do.
    qputenv("ARROW_DEFAULT_MEMORY_POOL", "system");
    // The build folder, an installation and the archive all have it at this place. It is never unloaded.
    QLibrary library(QCoreApplication::applicationDirPath() + "/../lib/crivo/parquet.so");
    const auto offer = reinterpret_cast<void (*)(ParquetModule*)>(library.resolve("crivoParquetModule"));
    if (!offer)
        throw Error(Message::tr("The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use "
                                "another format. %1")
                        .arg(library.errorString()));
    ParquetModule loaded{};
    offer(&loaded);
    return loaded;
}

const ParquetModule& parquetModule() {
    static const ParquetModule loaded = loadParquetModule();
    return loaded;
}

/// Whether the source's bytes are not those of its file.
bool isPacked(const Source& source) {
    QFile file(source.path);
    return file.open(QIODevice::ReadOnly) && file.read(4).toStdString() != source.head(4);
}

} // namespace

bool isParquet(const Input& input) {
    // A text may start with these letters too, but no control character follows them there. "PARE" is encrypted.
    const std::string head = input.source.head(16);
    return (head.starts_with("PAR1") || head.starts_with("PARE")) &&
           std::ranges::any_of(head, [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); });
}

void readParquet(const Input& input, RowSink& sink) {
    // Its index is at its end, so it cannot be read from front to back.
    if (!input.source.member.empty() || isPacked(input.source))
        throw BadInput(BadInput::wholeFile,
                       Message::tr("A Parquet file cannot be read inside an archive. Unpack it first."));
    parquetModule().read(input, sink);
}

std::unique_ptr<TableWriter> writeParquet(const QString& path, std::span<const TableColumn> columns) {
    return parquetModule().write(path, columns);
}

} // namespace crivo::formats
