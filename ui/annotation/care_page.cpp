#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QSpinBox>

#include "core/project/members.h"
#include "ui/annotation/wellbeing.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

/// The user's own wellbeing settings. Each takes effect as soon as it is changed.
class CarePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CarePage)

public:
    static QString pageTitle() { return tr("Care"); }

    explicit CarePage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Scheme), wellbeing_(workspace.service<Wellbeing>()) {
        break_->setRange(0, 240);
        break_->setSingleStep(5);
        break_->setSuffix(tr(" min"));
        break_->setSpecialValueText(tr("never"));
        cap_->setRange(0, 9999);
        cap_->setSingleStep(10);
        cap_->setSpecialValueText(tr("no limit"));
        terms_->setPlaceholderText(tr("Words, with commas between them. A * stands for any ending."));
        terms_->setAccessibleName(tr("Skip posts with these words"));
        labels_->setAccessibleName(tr("Skip posts with these labels"));

        const auto amount = [](const QString& caption, QSpinBox* box) {
            box->setAccessibleName(caption);
            box->setMinimumWidth(120);
            return row({paragraph(caption), box});
        };
        QFrame* reading = card(column(
            {label(tr("Reading"), "heading"), veil_, mask_,
             paragraph(
                 tr("Slurs are the terms of the project's lexicons, other than the names of targets and sources."),
                 "muted"),
             amount(tr("Remind me to take a break after"), break_),
             amount(tr("Daily limit on posts that are probably hateful"), cap_),
             paragraph(tr("F12 hides the window's contents at once, and brings them back."), "muted"), Stretch()},
            14));
        QFrame* passing = card(column(
            {label(tr("Skip posts about a group"), "heading"),
             paragraph(tr("Such posts go to someone else before you see them. Your team sees only an ordinary skip."),
                       "muted"),
             label(tr("Posts that mention")), terms_, label(tr("Posts that the model would label")), labels_},
            10));
        auto* cards = row({reading, passing}, 14);
        cards->setStretch(0, 1);
        cards->setStretch(1, 1);
        body()->addWidget(paragraph(
            tr("These settings are yours alone. They stay on this computer, and are not part of the project."),
            "muted"));
        body()->addLayout(cards, 1);
        setFocusProxy(veil_);

        for (const QCheckBox* box : {veil_, mask_})
            connect(box, &QCheckBox::toggled, this, [this] { save(); });
        for (const QSpinBox* box : {break_, cap_})
            connect(box, &QSpinBox::valueChanged, this, [this] { save(); });
        connect(terms_, &QLineEdit::textChanged, this, [this] { save(); });
        connect(labels_, &QListWidget::itemChanged, this, [this] { save(); });
    }

private:
    void refresh() override {
        const QScopedValueRollback quiet(filling_, true);
        const WellbeingSettings& care = wellbeing_.mask().care();
        veil_->setChecked(care.veil);
        mask_->setChecked(care.maskSlurs);
        break_->setValue(care.breakMinutes);
        cap_->setValue(care.dailyCap);
        QStringList terms;
        std::ranges::transform(care.passedTerms, std::back_inserter(terms), qt);
        terms_->setText(terms.join(", "));
        labels_->clear();
        for (const Dimension& dimension : project().scheme().dimensions) {
            for (const Label& offered : dimension.labels) {
                auto* item = new QListWidgetItem(tr("%1: %2").arg(dimension.name, offered.name), labels_);
                item->setData(Qt::UserRole, static_cast<qlonglong>(offered.id));
                item->setCheckState(care.passedLabels.contains(offered.id) ? Qt::Checked : Qt::Unchecked);
            }
        }
    }

    void save() {
        if (filling_)
            return;
        WellbeingSettings care{veil_->isChecked(),
                               mask_->isChecked(),
                               break_->value(),
                               cap_->value(),
                               groupsIn(terms_->text().toStdString()),
                               wellbeing_.mask().care().passedLabels}; // Keep other projects' labels.
        for (int index = 0; index < labels_->count(); ++index) {
            const LabelId id{labels_->item(index)->data(Qt::UserRole).toLongLong()};
            if (labels_->item(index)->checkState() == Qt::Checked)
                care.passedLabels.insert(id);
            else
                care.passedLabels.erase(id);
        }
        wellbeing_.setCare(care);
    }

    Wellbeing& wellbeing_;
    bool filling_ = false;
    QCheckBox* veil_ = named("veil", new QCheckBox(tr("Cover each post until I press a key")));
    QCheckBox* mask_ = named("mask", new QCheckBox(tr("Mask slurs")));
    QSpinBox* break_ = named("break", new QSpinBox);
    QSpinBox* cap_ = named("cap", new QSpinBox);
    QLineEdit* terms_ = named("passedTerms", new QLineEdit);
    QListWidget* labels_ = named("passedLabels", new QListWidget);
};

const bool registered = listPage<CarePage>(Section::Label, 20, "care", Audience::Everyone);

} // namespace
} // namespace crivo::ui
