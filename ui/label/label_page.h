#pragma once

#include <QLineEdit>
#include <QStackedWidget>

#include "core/project/desk.h"
#include "ui/label/answer_panel.h"
#include "ui/label/keys.h"
#include "ui/label/post_view.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Shows a Desk, and turns keys into its steps.
class LabelPage : public Page {
    Q_OBJECT

public:
    explicit LabelPage(Workspace& workspace);

    void open(PostKey post);
    bool leave() override;

    /// For each shortcut: what it does, and its key.
    static QList<QStringList> keyGuide();

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Shortcut {
        const char* name;
        QList<QKeyCombination> keys; ///< The first is the one shown.
        QString caption;
        QString description;
        void (*perform)(LabelPage&);
        bool onButton = false;
    };
    static std::vector<Shortcut> shortcuts();

    QLayout* buildButtons();
    Desk& desk();
    void act(const std::function<void(Desk&)>& step);
    void accept();
    void nextGoal();
    void chooseGoal();
    void present();
    QString standing(const Card& card) const;

    std::optional<Desk> desk_;
    PostKey shown_{};
    PressFilter presses_;
    QComboBox* goal_;
    QStackedWidget* stack_ = new QStackedWidget;
    PostView* post_ = new PostView;
    AnswerPanel* answers_ = new AnswerPanel;
    QLineEdit* note_ = new QLineEdit;
    EmptyState* empty_;
};

} // namespace crivo::ui
