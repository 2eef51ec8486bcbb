#pragma once

#include <QTextEdit>

#include "core/ml/filter/filter.h"

namespace crivo::ui {

/// A post as it was typed: plain text, each paragraph in its own direction, and as tall as it needs to be.
class PostText : public QTextEdit {
    Q_OBJECT

public:
    explicit PostText(const char* role);

    /// A very long post is cut short, since laying it out would stall the window. Returns whether it is shown whole.
    bool setPost(const std::string& text, const std::vector<ml::Evidence>& underlined = {}, bool whole = false);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// The start of a text, on one line.
QString excerpt(const std::string& text, qsizetype length);

} // namespace crivo::ui
