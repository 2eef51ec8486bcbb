#include "core/base/array_file.h"

#include <QFile>
#include <QSaveFile>
#include <utility>

#include "core/base/hash.h"

namespace crivo {

void ArrayFile::save(const QString& path, const Transfer& transfer) {
    if (QSaveFile file(path); file.open(QIODevice::WriteOnly)) {
        ArrayFile arrays(file);
        transfer(arrays);
        file.commit();
    }
}

bool ArrayFile::load(const QString& path, const Transfer& transfer) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    ArrayFile arrays(file);
    transfer(arrays);
    return arrays.sound_ && file.atEnd();
}

std::size_t ArrayFile::count(std::size_t size, std::size_t unit) {
    bytes(reinterpret_cast<char*>(&size), sizeof size);
    if (file_.isWritable())
        return size;
    sound_ = sound_ && std::cmp_less_equal(size, file_.bytesAvailable() / static_cast<qint64>(unit));
    return sound_ ? size : 0;
}

void ArrayFile::bytes(char* data, std::size_t size) {
    const auto length = static_cast<qint64>(size);
    std::uint64_t checksum = 0;
    if (file_.isWritable()) {
        checksum = stableHash({data, size});
        file_.write(data, length);
        file_.write(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    } else {
        sound_ = sound_ && file_.read(data, length) == length &&
                 file_.read(reinterpret_cast<char*>(&checksum), sizeof checksum) == qint64{sizeof checksum} &&
                 checksum == stableHash({data, size});
    }
}

} // namespace crivo
