#pragma once

#include <QStackedWidget>

#include "core/project/review/bench.h"
#include "ui/label/answer_panel.h"
#include "ui/label/keys.h"
#include "ui/label/post_view.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Shows a Bench, and turns keys into its steps.
class ReviewPage : public Page {
    Q_OBJECT

protected:
    /// It offers the queues that look for wrong labels, or all the others.
    ReviewPage(Workspace& workspace, const QString& title, bool byModel);

    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Shortcut {
        const char* name;
        QList<QKeyCombination> keys;
        QString shown; ///< On its button. Empty if it has none.
        QString caption;
        QString description;
        void (*perform)(ReviewPage&);
    };
    static std::vector<Shortcut> shortcuts();

    QLayout* buildButtons();
    const ReviewQueue& queue() const;
    void startAfresh();
    void act(const std::function<void(Bench&)>& step);
    void decide(std::optional<std::size_t> (Bench::*step)());
    void present();
    void showOpinions(const Dossier& dossier);

    std::optional<Bench> bench_;
    bool outdated_ = true; ///< The project has changed since the cases were found.
    PressFilter presses_;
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
};

} // namespace crivo::ui
