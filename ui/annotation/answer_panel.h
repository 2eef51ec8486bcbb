#pragma once

#include "core/workflows/annotation/item.h"
#include "ui/annotation/key_button.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

/// Shows the scheme's questions with their keys, the chosen and suggested labels, and the current label's guideline.
class AnswerPanel : public QFrame {
    Q_OBJECT

public:
    AnswerPanel();

    void showItem(const Scheme& scheme, const AnnotationItem& item);

    /// Chooses the label that has this key. Returns false if no label has it.
    bool press(char key);

    /// Moves the highlight through the current question's labels, including those that have no key.
    void point(int step);
    void choosePointed();

    void bringIntoView(std::size_t dimension);

    /// The guidelines widget. It is below the questions, unless a page moves it somewhere with more room.
    QWidget* guidelines() const { return guidelines_; }

signals:
    void chosen(std::size_t dimension, int label);

private:
    struct Entry {
        std::size_t dimension = 0;
        int label = 0;
        KeyButton* button = nullptr;
    };

    void build(const Scheme& scheme);
    QLayout* buildLabels(std::size_t position);
    void explain(const Entry& entry);

    Scheme scheme_;
    PostKey post_{};
    std::vector<Entry> entries_;
    std::map<std::size_t, QLabel*> remarks_; ///< Beside each dimension's name.
    std::optional<std::size_t> pointed_;
    QVBoxLayout* questions_ = column({}, 4);
    QScrollArea* scroll_ = scrolling(questions_);
    QLabel* guidelineTitle_ = paragraph({}, "heading");
    QLabel* guideline_ = paragraph({}, "muted");
    QScrollArea* guidelines_ = scrolling(column({guidelineTitle_, guideline_, Stretch()}, 2), tr("Guideline"));
};

} // namespace crivo::ui
