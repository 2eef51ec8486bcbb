#pragma once

#include <QIODevice>

#include "core/base/error.h"
#include "core/sync/transport.h"

/// The file format of a change batch: a header with the format and the project's id, and then blocks of about a
/// megabyte, each compressed and checksummed. The checksums form a chain that ends in an empty block, so no part can be
/// altered, moved or left off unnoticed. Reading and writing hold one block at a time.
namespace crivo::sync {

class BadChangeBatch : public Error {
public:
    enum class Fault { Unfinished, Damaged, Newer };

    explicit BadChangeBatch(Fault fault);
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// Whether this is 32 hexadecimal digits, and so safe in a file's name.
bool isProjectId(std::string_view id);

/// Returns false if the device could not write everything.
[[nodiscard]] bool writeBatch(QIODevice& out, const std::string& project, const Source& source);

/// Writes a batch file atomically.
void saveBatch(const QString& path, const std::string& project, const Source& source);

/// These two read from the start of the device, and throw BadChangeBatch. By then the sink may have received part of
/// the batch.
std::string projectOfBatch(QIODevice& in);
void readBatch(QIODevice& in, const Sink& sink);

} // namespace crivo::sync
