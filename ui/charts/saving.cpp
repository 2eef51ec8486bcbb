#include "ui/charts/saving.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#include <QPointer>
#include <QSaveFile>
#include <QSvgGenerator>
#include <QTimer>

#include "core/base/error.h"
#include "core/workflows/export/output_files.h"
#include "ui/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {
namespace {

constexpr int pixelsPerPoint = 3;
const QString buttonName = "savePicture";

void draw(QWidget& chart, QPaintDevice& device) {
    auto* button = chart.findChild<QPushButton*>(buttonName);
    const bool hadFocus = button->hasFocus();
    button->clearFocus();
    button->hide();
    QPainter painter(&device);
    painter.fillRect(chart.rect(), colors().surface);
    chart.render(&painter, {}, {}, QWidget::DrawChildren);
    button->show();
    if (hadFocus)
        button->setFocus();
}

void askAndSave(QWidget& chart) {
    QFileDialog dialog(chart.window(), Message::tr("Save the chart"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({"PNG (*.png)", "SVG (*.svg)"});
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    const QPointer shown(&chart); // A page may replace its charts while the dialog is open.
    if (dialog.exec() != QDialog::Accepted || !shown)
        return;
    try {
        savePicture(chart, dialog.selectedFiles().value(0));
    } catch (const Error& failure) {
        tell(chart.window(), Message::tr("Save the chart"), messageOf(failure));
    }
}

} // namespace

void savePicture(QWidget& chart, const QString& path) {
    refuseToReplaceProject(path);
    QBuffer picture;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&picture);
        svg.setSize(chart.size());
        svg.setViewBox(chart.rect());
        svg.setResolution(chart.logicalDpiX());
        svg.setTitle(chart.accessibleName());
        draw(chart, svg);
    } else {
        QImage image(chart.size() * pixelsPerPoint, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelsPerPoint);
        draw(chart, image);
        image.save(&picture, "PNG");
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(picture.data()) < 0 || !file.commit())
        throw Error(
            Message::tr("Cannot write %1: %2. Check the folder and the free space.").arg(path, file.errorString()));
}

QPushButton* saveButton(QWidget& chart) {
    QPushButton* button = iconButton(buttonName, "save", Message::tr("Save the chart as PNG or SVG"),
                                     [&chart] { QTimer::singleShot(0, &chart, [&chart] { askAndSave(chart); }); });
    withRole("corner", button)->setParent(&chart);
    button->setFixedSize(24, 24);
    return button;
}

} // namespace crivo::ui
