#pragma once

#include "ui/annotation/wellbeing.h"
#include "ui/widgets/banner.h"

namespace crivo::ui {

/// Applies a person's Care on a page that lists or reviews posts. While they have posts veiled, or have not read the
/// notice, it is a banner that offers to uncover them until the page is left.
class PostCover : public Banner {
    Q_OBJECT

public:
    explicit PostCover(Workspace& workspace);

    bool isDrawn() const { return !lifted_ && (wellbeing_.mask().care().veil || !wellbeing_.isWarned()); }

    /// The text with its slurs masked, or else a few words on why it is not shown.
    std::string over(const std::string& text) const;
    AnnotationItem over(AnnotationItem item) const;

    /// For when the page comes into view.
    void draw();

signals:
    void changed();

private:
    void lift();

    Wellbeing& wellbeing_;
    bool lifted_ = false;
};

} // namespace crivo::ui
