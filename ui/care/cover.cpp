#include "ui/care/cover.h"

namespace crivo::ui {

Cover::Cover(Workspace& workspace) : Banner("cover"), carer_(workspace.service<Carer>()) {
    connect(&carer_, &Carer::changed, this, &Cover::draw);
}

std::string Cover::over(const std::string& text) const {
    if (text.empty())
        return text;
    if (isDrawn())
        return tr("(covered)").toStdString();
    return carer_.shield().passesOn(text) ? tr("(you pass on posts like this)").toStdString()
                                          : carer_.shield().masked(text);
}

Card Cover::over(Card card) const {
    if (isDrawn() || carer_.shield().passesOn(card.post.text))
        card.evidence.clear();
    card.post.text = over(card.post.text);
    card.post.title = over(card.post.title);
    for (Post& earlier : card.context)
        earlier.text = over(earlier.text);
    return card;
}

void Cover::draw() {
    lifted_ = false;
    if (isDrawn()) {
        inform(tr("These posts may hold abuse, slurs and threats, and are covered."));
        offer(tr("Uncover them"), [this] { lift(); });
    } else {
        dismiss();
    }
    emit changed();
}

void Cover::lift() {
    if (!carer_.isWarned())
        carer_.setWarned(false);
    lifted_ = true;
    dismiss();
    emit changed();
}

} // namespace crivo::ui
