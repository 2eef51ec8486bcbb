#include <archive.h>
#include <archive_entry.h>

#include "read_anything.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace crivo::fuzz;
    // The archive is always sound, as mutating it would only exercise libarchive. One document is every part.
    const std::string xml = "<a><sheet name='s' id='r'/><Relationship Id='r' Type='/worksheet' Target='sheet.xml'/>" +
                            textOf(data, size) + "</a>";
    const bool isOds = xml.contains("<table");
    const QString path = scratchPath(isOds ? "posts.ods" : "posts.xlsx");
    const std::vector<const char*> parts = isOds ? std::vector{"mimetype", "content.xml"}
                                                 : std::vector{"xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                                                               "xl/styles.xml", "xl/sharedStrings.xml", "xl/sheet.xml"};
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_open_filename(zip, qPrintable(path));
    for (const char* part : parts) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, part);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, xml.data(), xml.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    readAnything(path, size);
    return 0;
}
