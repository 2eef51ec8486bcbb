#include "ui/export/typeset.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QUrl>

#include "core/report/html.h"
#include "core/report/svg.h"

namespace crivo::ui {

void typeset(const report::Document& report, QTextDocument& into, double sharpness) {
    int plots = 0;
    into.clear();
    into.setHtml(report::html(report, [&](const QString& svg) {
        QSvgRenderer renderer(svg.toUtf8());
        const QSize size = renderer.defaultSize();
        QImage picture(size * sharpness, QImage::Format_RGB32);
        picture.fill(Qt::white);
        if (QPainter painter; painter.begin(&picture))
            renderer.render(&painter);
        const QString name = QString("plot:%1").arg(++plots);
        into.addResource(QTextDocument::ImageResource, QUrl(name), picture);
        return QString(R"(<img src="%1" width="%2" height="%3">)").arg(name).arg(size.width()).arg(size.height());
    }));
}

QByteArray pdfOf(const report::Document& report) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(report.title);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 14}, QPageLayout::Millimeter});

    // With a page size of its own, the text is laid out as on the screen and then scaled to the paper.
    QTextDocument text;
    text.setUseDesignMetrics(true);
    typeset(report, text, 3);
    const double width = report::plotWidth + 2 * text.documentMargin();
    text.setPageSize({width, width * writer.height() / writer.width()});
    text.print(&writer);
    return bytes.data();
}

} // namespace crivo::ui
