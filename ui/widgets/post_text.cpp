#include "ui/widgets/post_text.h"

#include <QAbstractTextDocumentLayout>
#include <QWheelEvent>

#include "core/text/code_points.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {
namespace {

constexpr std::size_t bytesAtFirst = 6000;

/// The start of a text: at most `bytes` bytes, cut at a character boundary.
std::string_view head(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && !text::startsCodePoint(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

} // namespace

PostText::PostText(const char* role) {
    withRole(role, this);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 4); });
}

bool PostText::setPost(const std::string& text, const std::vector<ml::Evidence>& underlined, bool whole) {
    const std::string_view shown = whole ? text : head(text, bytesAtFirst);
    QTextCharFormat marked;
    marked.setFontUnderline(true);
    marked.setUnderlineColor(colors().accent);
    marked.setBackground(QColor(colors().accent.red(), colors().accent.green(), colors().accent.blue(), 36));

    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    std::size_t done = 0;
    const auto write = [&](std::size_t end, const QTextCharFormat& format) {
        end = std::clamp(end, done, shown.size());
        cursor.insertText(QString::fromUtf8(shown.substr(done, end - done)), format);
        done = end;
    };
    for (const auto& [begin, end] : underlined) {
        write(begin, {});
        write(end, marked);
    }
    write(shown.size(), {});
    if (shown.size() < text.size())
        cursor.insertText("…", {});
    cursor.endEditBlock();
    return shown.size() == text.size();
}

void PostText::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QString excerpt(const std::string& text, qsizetype length) {
    const std::string_view start = head(text, 4 * length);
    QString line = QString::fromUtf8(start).simplified();
    if (line.size() <= length && start.size() == text.size())
        return line;
    return line.left(line.size() > length && line[length].isLowSurrogate() ? length - 1 : length) + "…";
}

} // namespace crivo::ui
