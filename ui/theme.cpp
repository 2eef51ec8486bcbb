#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>
#include <QSvgRenderer>

namespace crivo::ui {
namespace {

const Colors light{.window = 0xf7f7f5,
                   .sidebar = 0xefefec,
                   .surface = 0xffffff,
                   .hover = 0xe9e9e6,
                   .border = 0xd9dad6,
                   .text = 0x1d2127,
                   .muted = 0x5d6571,
                   .faint = 0x9aa0a9,
                   .accent = 0x0f766e,
                   .accentSoft = 0xd7ebe7,
                   .onAccent = 0xffffff,
                   .warning = 0xb45f06,
                   .badSoft = 0xfbe3e0};
const Colors dark{.window = 0x191c20,
                  .sidebar = 0x141619,
                  .surface = 0x22262b,
                  .hover = 0x2c3137,
                  .border = 0x3a4048,
                  .text = 0xe6e8eb,
                  .muted = 0xa0a8b3,
                  .faint = 0x6b7380,
                  .accent = 0x4fc3b5,
                  .accentSoft = 0x1d3d3b,
                  .onAccent = 0x0b1f1d,
                  .warning = 0xf0b45b,
                  .badSoft = 0x47262a};
const Colors* inUse = &light;

QByteArray resource(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QByteArray svg, QColor Colors::* color) : svg_(std::move(svg)), color_(color) {}

    QIconEngine* clone() const override { return new ThemedIcon(svg_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QColor enabled = state == QIcon::On ? colors().accent : colors().*color_;
        const QColor color = mode == QIcon::Disabled ? colors().faint : enabled;
        QSvgRenderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QByteArray svg_;
    QColor Colors::* color_;
};

QPalette paletteOf(const Colors& c) {
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::Mid, c.border);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::Accent, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    return palette;
}

double textScale() {
    return 1 + chosenTextSize() / 10.;
}

QString styleSheetOf(const Colors& c) {
    const QString unscaled = resource("style.qss");
    QString sheet = unscaled;
    static const QRegularExpression size(R"(font-size: (\d+)pt)");
    for (const QRegularExpressionMatch& match : size.globalMatch(unscaled))
        sheet.replace(match.captured(),
                      QString("font-size: %1pt").arg(match.captured(1).toInt() * textScale(), 0, 'f', 1));
    // A name must come before any shorter name that is its prefix.
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@sidebar", c.sidebar},
                                                               {"@surface", c.surface},
                                                               {"@hover", c.hover},
                                                               {"@border", c.border},
                                                               {"@text", c.text},
                                                               {"@muted", c.muted},
                                                               {"@faint", c.faint},
                                                               {"@accentSoft", c.accentSoft},
                                                               {"@accent", c.accent},
                                                               {"@onAccent", c.onAccent},
                                                               {"@badSoft", c.badSoft}})
        sheet.replace(name, color.name());
    return sheet;
}

void applyTheme() {
    const Qt::ColorScheme chosen = chosenTheme();
    const auto scheme = chosen == Qt::ColorScheme::Unknown ? QApplication::styleHints()->colorScheme() : chosen;
    inUse = scheme == Qt::ColorScheme::Dark ? &dark : &light;
    static const int usualSize = std::max(10, QApplication::font().pointSize());
    QFont font("Noto Sans");
    font.setPointSizeF(usualSize * textScale());
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(*inUse));
    qApp->setStyleSheet(styleSheetOf(*inUse));
}

} // namespace

const Colors& colors() {
    return *inUse;
}

QIcon icon(const QString& name, QColor Colors::* color) {
    return QIcon(new ThemedIcon(resource("icons/" + name + ".svg"), color));
}

void installTheme() {
    QApplication::setStyle("Fusion");

    QApplication::setWindowIcon(icon("crivo"));
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, applyTheme);
    applyTheme();
}

void chooseTheme(Qt::ColorScheme scheme) {
    QSettings().setValue("theme", static_cast<int>(scheme));
    applyTheme();
}

void chooseTextSize(int steps) {
    QSettings().setValue("textSize", steps);
    applyTheme();
}

int chosenTextSize() {
    return std::clamp(QSettings().value("textSize").toInt(), -2, 10);
}

Qt::ColorScheme chosenTheme() {
    return static_cast<Qt::ColorScheme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

} // namespace crivo::ui
