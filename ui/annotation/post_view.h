#pragma once

#include "core/workflows/annotation/item.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {

/// A post in large type, below its thread's title and the posts that lead up to it.
class PostView : public QScrollArea {
    Q_OBJECT

public:
    PostView();

    /// `standing` is a short status of the post for this user, or empty.
    void showItem(const AnnotationItem& item, const QString& standing);

    /// Scrolls by a page. At the end of a post that was cut short, it shows the rest.
    void turnPage(int direction);

private:
    void showWhole();

    Post post_;
    std::size_t underlined_ = 0;
    QLabel* title_ = paragraph({}, "heading");
    std::array<QLabel*, 3> context_{};
    QLabel* byline_ = label({}, "muted");
    QLabel* standing_ = label({}, "badge");
    PostText* text_ = new PostText("post");
    QPushButton* more_;
};

} // namespace crivo::ui
