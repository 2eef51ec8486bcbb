#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QStackedWidget>

#include "core/workflows/annotation/view.h"
#include "ui/annotation/answer_panel.h"
#include "ui/annotation/feedback_card.h"
#include "ui/annotation/key_map.h"
#include "ui/annotation/keys.h"
#include "ui/annotation/marker.h"
#include "ui/annotation/post_view.h"
#include "ui/annotation/wellbeing.h"
#include "ui/codebook/codebook_pane.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Shows an AnnotationController, and turns key presses into calls to it.
class LabelPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Label"); }

    explicit LabelPage(Workspace& workspace);

    void open(PostKey post);
    bool leave() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildNotice();
    void connectMarking();
    void perform(Action action);
    AnnotationController& controller();
    void act(const std::function<void(AnnotationController&)>& step);
    void begin();
    void accept();
    void undo();
    void unveil();
    void chooseGoal();
    ContentGate::Reader reader() const;
    void present();
    void presentEmpty();
    void presentPost(const AnnotationItem& item);

    std::optional<AnnotationController> controller_;
    View view_ = View::Empty;
    PostKey shown_{};
    bool returning_ = false; ///< The page has been hidden, and has not been refreshed since.
    ContentGate gate_;
    Wellbeing& wellbeing_;
    QTimer retry_;
    KeyMap keys_;
    PressFilter presses_;
    QComboBox* goal_;
    QStackedWidget* stack_ = new QStackedWidget;
    PostView* post_ = new PostView;
    AnswerPanel* answers_ = new AnswerPanel;
    Marker* marker_ = new Marker(post_->text(), answers_);
    CodebookPane* codebook_ = new CodebookPane(workspace(), CodebookPane::Place::BesidePost);
    FeedbackCard* feedback_ = new FeedbackCard;
    QPushButton* unread_ = button("newFeedback", {}, [this] { perform(Action::Feedback); }, "primary");
    QPushButton* goOn_ = button("goOn", tr("Go on with other posts"), [this] { perform(Action::Resume); });
    EmptyState* pause_ = named("pause", new EmptyState("done", goOn_));
    QLineEdit* note_ = new QLineEdit;
    QHBoxLayout* buttons_ = row({}, 2);
    EmptyState* empty_;
    EmptyState* cover_ = named("cover", new EmptyState("care"));
    QCheckBox* everyone_ = new QCheckBox(tr("Do not show this to anyone else on this computer"));
};

} // namespace crivo::ui
