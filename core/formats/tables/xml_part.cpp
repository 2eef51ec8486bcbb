#include "core/formats/tables/xml_part.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

void checkCellSize(std::size_t size) {
    if (size > limits::postBytes)
        throw BadInput(
            BadInput::wholeFile,
            Message::tr("A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.")
                .arg(limits::postBytes / limits::megabyte));
}

void refuseDamagedWorkbook() {
    throw BadInput(BadInput::wholeFile,
                   Message::tr("The workbook is damaged. Open it in a spreadsheet program and save it again."));
}

bool XmlPart::nextWithin(int depth) {
    while (depth_ >= depth) {
        const QXmlStreamReader::TokenType token = next();
        if (token == QXmlStreamReader::StartElement)
            return true;
        if (token == QXmlStreamReader::EndElement && depth_ == 0)
            break;
    }
    return false;
}

QString XmlPart::attribute(QStringView name) const {
    for (const QXmlStreamAttribute& each : xml_.attributes())
        if (each.name() == name)
            return each.value().toString();
    return {};
}

QString XmlPart::text(const std::function<QString()>& inner) {
    QString content;
    for (const int depth = depth_; depth_ >= depth; checkCellSize(content.size())) {
        const QXmlStreamReader::TokenType token = next();
        if (token == QXmlStreamReader::Characters)
            content += xml_.text();
        else if (token == QXmlStreamReader::StartElement && inner)
            content += inner();
    }
    return content;
}

void XmlPart::skip() {
    for (const int depth = depth_; nextWithin(depth);) {
    }
}

QXmlStreamReader::TokenType XmlPart::next() {
    std::size_t added = 0;
    while (xml_.readNext() == QXmlStreamReader::Invalid) {
        checkCellSize(added / 2);
        QByteArray block(std::max<qsizetype>(added, 1 << 16), Qt::Uninitialized);
        block.resize(bytes_->read({block.data(), static_cast<std::size_t>(block.size())}));
        if (xml_.error() != QXmlStreamReader::PrematureEndOfDocumentError || block.isEmpty())
            refuseDamagedWorkbook();
        xml_.addData(block);
        added += block.size();
        progress_(bytes_->shareRead());
    }
    depth_ += int(xml_.isStartElement()) - int(xml_.isEndElement());
    // Real workbooks declare no entities. A file that does could make them expand without limit.
    if (xml_.isDTD() || xml_.isEndDocument() || depth_ > limits::nesting)
        refuseDamagedWorkbook();
    return xml_.tokenType();
}

} // namespace crivo::formats
