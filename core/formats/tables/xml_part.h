#pragma once

#include <QXmlStreamReader>
#include <functional>
#include <memory>

#include "core/base/progress.h"
#include "core/formats/source.h"

namespace crivo::formats {

/// Streams the elements of one XML file within a workbook, in bounded memory. Throws BadInput.
class XmlPart {
public:
    XmlPart(const Source& source, const Progress& progress) : bytes_(source.open()), progress_(progress) {}

    /// How many elements are open.
    int depth() const { return depth_; }
    /// Moves to the next element inside the one that is open at `depth`, at any level. False when that one ends.
    bool nextWithin(int depth);

    /// These describe the current element, and ignore namespaces.
    bool is(QStringView name) const { return xml_.name() == name; }
    QString attribute(QStringView name) const;
    /// Reads to the element's end. `inner` gives the text that an element inside it stands for, besides its content.
    QString text(const std::function<QString()>& inner = {});
    void skip();

private:
    QXmlStreamReader::TokenType next();

    std::unique_ptr<ByteStream> bytes_;
    const Progress& progress_;
    QXmlStreamReader xml_;
    int depth_ = 0;
};

/// Throws BadInput if the limit is exceeded.
void checkCellSize(std::size_t size);
[[noreturn]] void refuseDamagedWorkbook();

} // namespace crivo::formats
