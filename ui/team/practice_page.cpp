#include <QCheckBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QStackedWidget>

#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/team/gold_checks.h"
#include "core/workflows/team/practice_report.h"
#include "ui/page_table.h"
#include "ui/team/practice_dialog.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/post_text.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

/// Shows the practice set, its pass mark, and who has passed.
class PracticePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(PracticePage)

public:
    static QString pageTitle() { return tr("Practice"); }

    explicit PracticePage(Workspace& workspace)
        : Page(workspace, pageTitle(),
               Topic::Scheme | Topic::Members | Topic::Posts | Topic::Answers | Topic::Queue | Topic::Documents),
          cover_(new PostCover(workspace)) {
        auto* empty = new EmptyState("review", button("addFirst", tr("Add posts…"), [this] { edit({}); }, "primary"));
        empty->setText(tr("Teach the codebook with practice posts"),
                       tr("Pick some posts, and give each its right answer and an explanation. Annotators answer them "
                          "before real work, and see your explanation after each one."));
        stack_->addWidget(empty);
        stack_->addWidget(buildSet());
        auto* side = boxed(column({buildRules(), buildPeople()}, 14));
        side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
        body()->addWidget(cover_);
        body()->addLayout(row({stack_, side}, 18), 1);
        connect(cover_, &PostCover::changed, this, [this] { showSet(); });
    }

private:
    QWidget* buildSet() {
        set_->setAccessibleName(tr("Practice set"));
        set_->setWordWrap(true);
        set_->setSelectionMode(QAbstractItemView::SingleSelection);
        const auto withChosen = [this](const std::function<void(PostKey)>& act) {
            return [this, act] {
                if (const int line = set_->currentRow(); line >= 0 && line < std::ssize(report_.entries))
                    act(report_.entries[line].post.key);
            };
        };
        const auto editChosen = withChosen([this](PostKey post) { edit(post); });
        const auto removeChosen =
            withChosen([this](PostKey post) { banner()->attempt([&] { setPractice(project(), me(), post, false); }); });
        connect(set_, &QTableWidget::cellDoubleClicked, this, editChosen);
        return boxed(column({set_, row({button("addPractice", tr("Add posts…"), [this] { edit({}); }),
                                        button("editPractice", tr("Edit…"), editChosen),
                                        button("removePractice", tr("Remove"), removeChosen), Stretch(), size_})},
                            10));
    }

    QWidget* buildRules() {
        passMark_->setRange(0, 100);
        passMark_->setSingleStep(5);
        passMark_->setSuffix(tr("%"));
        passMark_->setSpecialValueText(tr("None"));
        passMark_->setToolTip(tr("The share of right answers to the main question"));
        posts_->setRange(1, 1000);
        attempts_->setRange(1, 100);
        auto* form = new QFormLayout;
        form->addRow(tr("Pass mark"), passMark_);
        form->addRow(tr("Posts in one attempt"), posts_);
        form->addRow(tr("Attempts"), attempts_);
        for (const QSpinBox* box : {passMark_, posts_, attempts_})
            connect(box, &QSpinBox::valueChanged, this, [this] { showRuleChanges(); });
        connect(required_, &QCheckBox::toggled, this, [this] { showRuleChanges(); });
        auto* last = row({shortfall_, saveRules_});
        last->setStretch(0, 1);
        return card(column({required_, form, last}));
    }

    QWidget* buildPeople() {
        people_->setAccessibleName(tr("Annotators"));
        people_->setSelectionMode(QAbstractItemView::SingleSelection);
        connect(people_, &QTableWidget::currentCellChanged, this, [this] { showPersonActions(); });
        again_->setEnabled(false);
        admit_->setEnabled(false);
        return boxed(column({people_, row({again_, admit_, Stretch()})}, 10));
    }

    void showEvent(QShowEvent* event) override {
        cover_->draw();
        Page::showEvent(event);
    }

    void refresh() override {
        workspace().read(
            runner(), [lead = me()](const Project& project, const Progress&) { return reportPractice(project, lead); },
            [this](PracticeReport report) {
                if (!isVisible()) {
                    invalidate();
                    return;
                }
                if (report.posts() != report_.posts() &&
                    !banner()->attempt([&] { recordExposure(project(), me(), report.posts()); }))
                    return;
                const bool untouched = !loaded_ || typedRules() == report_.rules;
                report_ = std::move(report);
                loaded_ = true;
                if (untouched)
                    showRules();
                showRuleChanges();
                showSet();
                showPeople();
            });
    }

    void showSet() {
        QList<QStringList> rows;
        for (const PracticeReport::Entry& entry : report_.entries)
            rows.append({excerpt(cover_->over(entry.post.text), 160), entry.answer,
                         excerpt(cover_->over(entry.explanation), 160), QLocale().toString(entry.missed)});
        const int chosen = std::max(0, set_->currentRow());
        fill(set_, {tr("Post"), tr("Answer"), tr("Explanation"), tr("Missed")}, rows);
        QHeaderView* columns = set_->horizontalHeader();
        columns->setSectionResizeMode(1, QHeaderView::Fixed);
        columns->resizeSection(1, fontMetrics().averageCharWidth() * 14);
        columns->setSectionResizeMode(2, QHeaderView::Stretch);
        columns->setSectionResizeMode(3, QHeaderView::ResizeToContents);
        set_->verticalHeader()->setMinimumSectionSize(set_->verticalHeader()->defaultSectionSize());
        set_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        set_->setCurrentCell(std::min(chosen, set_->rowCount() - 1), 0);
        size_->setText(tr("Posts: %L1").arg(rows.size()));
        stack_->setCurrentIndex(rows.isEmpty() ? 0 : 1);
    }

    PracticeRules typedRules() const {
        const bool sameMark = passMark_->value() == qRound(100 * report_.rules.passMark);
        return {required_->isChecked(), sameMark ? report_.rules.passMark : passMark_->value() / 100.0, posts_->value(),
                attempts_->value()};
    }

    void showRules() {
        required_->setChecked(report_.rules.required);
        passMark_->setValue(qRound(100 * report_.rules.passMark));
        posts_->setValue(report_.rules.posts);
        attempts_->setValue(report_.rules.attempts);
    }

    void showRuleChanges() {
        const PracticeRules typed = typedRules();
        passMark_->setEnabled(typed.required);
        posts_->setEnabled(typed.required);
        attempts_->setEnabled(typed.required && typed.passMark > 0);
        saveRules_->setEnabled(typed != report_.rules);
        shortfall_->setText(typed.required ? practiceShortfall(typed, report_.entries.size()) : QString());
    }

    void showPeople() {
        QList<QStringList> rows;
        for (const auto& [member, qualification] : report_.people)
            rows.append({qt(member.name), qualification.inWords(), qualification.scores()});
        const int chosen = std::max(0, people_->currentRow());
        fill(people_, {tr("Annotator"), tr("Status"), tr("Right")}, rows);
        people_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        people_->horizontalHeader()->setStretchLastSection(true);
        people_->setCurrentCell(std::min(chosen, people_->rowCount() - 1), 0);
        showPersonActions();
    }

    const PracticeReport::Person* chosenPerson() const {
        const int line = people_->currentRow();
        return line >= 0 && line < std::ssize(report_.people) ? &report_.people[line] : nullptr;
    }

    void showPersonActions() {
        const PracticeReport::Person* person = chosenPerson();
        const bool admitted = person && person->qualification.stage == Qualification::Stage::Admitted;
        again_->setEnabled(person && person->qualification.needsLead());
        admit_->setEnabled(admitted || (person && !person->qualification.mayWork));
        admit_->setText(admitted ? tr("Require a pass") : tr("Let them start"));
    }

    void edit(std::optional<PostKey> post) { PracticeDialog(this, workspace(), post).exec(); }

    void giveAttempt() {
        const auto give = [lead = me(), person = chosenPerson()->member.id, count = report_.rules.posts](
                              Project& project, const Progress&) {
            assignGoldChecks(project, lead, person, Reason::Practice, count, QRandomGenerator::global()->generate64());
        };
        banner()->attempt([&] { workspace().lend(this, tr("Choosing posts"), give); });
    }

    void toggleAdmission() {
        const MemberId person = chosenPerson()->member.id;
        const bool admitted = chosenPerson()->qualification.stage == Qualification::Stage::Admitted;
        banner()->attempt([&] { admit(project(), me(), person, !admitted); });
    }

    void saveRules() {
        banner()->attempt([&] { setPracticeRules(project(), me(), typedRules()); });
    }

    PracticeReport report_;
    bool loaded_ = false;
    PostCover* cover_;
    QStackedWidget* stack_ = new QStackedWidget;
    QTableWidget* set_ = table("practiceSet");
    QLabel* size_ = label({}, "muted");
    QCheckBox* required_ = named("required", new QCheckBox(tr("Annotators must practise before real work")));
    QSpinBox* passMark_ = named("passMark", new QSpinBox);
    QSpinBox* posts_ = named("attemptPosts", new QSpinBox);
    QSpinBox* attempts_ = named("attempts", new QSpinBox);
    QLabel* shortfall_ = named("shortfall", paragraph({}, "muted"));
    QPushButton* saveRules_ = button("saveRules", tr("Save"), [this] { saveRules(); }, "primary");
    QTableWidget* people_ = table("qualified");
    QPushButton* again_ = button("anotherAttempt", tr("Give another attempt"), [this] { giveAttempt(); });
    QPushButton* admit_ = button("admit", tr("Let them start"), [this] { toggleAdmission(); });
};

const bool registered = listPage<PracticePage>(Section::Codebook, 40, "practice");

} // namespace
} // namespace crivo::ui
