#pragma once

#include <QStackedWidget>

#include "core/project/review/bench.h"
#include "ui/care/cover.h"
#include "ui/label/answer_panel.h"
#include "ui/label/key_map.h"
#include "ui/label/keys.h"
#include "ui/label/post_view.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Shows a Bench, and turns keys into its steps. They are those of the Label page.
class ReviewPage : public Page {
    Q_OBJECT

protected:
    /// It offers the queues that look for wrong labels, or all the others.
    ReviewPage(Workspace& workspace, const QString& title, bool byModel);

    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void perform(Action action);
    const ReviewQueue& queue() const;
    void startAfresh();
    void act(const std::function<void(Bench&)>& step);
    void decide(std::optional<std::size_t> (Bench::*step)());
    void present();
    void showOpinions(const Dossier& dossier);

    std::optional<Bench> bench_;
    bool outdated_ = true; ///< The project has changed since the cases were found.
    KeyMap keys_;
    PressFilter presses_;
    QHBoxLayout* buttons_ = row({}, 0);
    QComboBox* queue_ = comboBox("queue", tr("Which posts"));
    QLabel* place_ = named("place", label({}, "muted"));
    QStackedWidget* stack_ = new QStackedWidget;
    PostView* post_ = new PostView;
    QLabel* reason_ = named("reason", paragraph());
    QLabel* twin_ = named("twin", paragraph({}, "context"));
    QTableWidget* opinions_ = table("opinions");
    AnswerPanel* answers_ = new AnswerPanel;
    QPushButton* again_;
    EmptyState* empty_;
    Cover* cover_;
};

} // namespace crivo::ui
