#include "ui/annotation/cover.h"

namespace crivo::ui {

PostCover::PostCover(Workspace& workspace) : Banner("cover"), wellbeing_(workspace.service<Wellbeing>()) {
    connect(&wellbeing_, &Wellbeing::changed, this, &PostCover::draw);
}

std::string PostCover::over(const std::string& text) const {
    if (text.empty())
        return text;
    if (isDrawn())
        return tr("(covered)").toStdString();
    return wellbeing_.mask().passesOn(text) ? tr("(you chose to skip posts like this)").toStdString()
                                            : wellbeing_.mask().masked(text);
}

AnnotationItem PostCover::over(AnnotationItem item) const {
    item.evidence.clear(); // Its offsets are those of the text as it was.
    item.post.text = over(item.post.text);
    item.post.title = over(item.post.title);
    for (Post& earlier : item.context)
        earlier.text = over(earlier.text);
    return item;
}

std::optional<std::string> PostCover::masked(const std::string& text) const {
    if (isDrawn() || wellbeing_.mask().passesOn(text))
        return std::nullopt;
    return wellbeing_.mask().masked(text);
}

void PostCover::draw() {
    lifted_ = false;
    if (isDrawn()) {
        inform(tr("These posts may hold abuse, slurs and threats, and are covered."));
        offer(tr("Uncover them"), [this] { lift(); });
    } else {
        dismiss();
    }
    emit changed();
}

void PostCover::lift() {
    if (!wellbeing_.isWarned())
        wellbeing_.setWarned(false);
    lifted_ = true;
    dismiss();
    emit changed();
}

} // namespace crivo::ui
