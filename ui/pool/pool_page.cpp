#include <QFormLayout>
#include <QLineEdit>

#include "core/workflows/pool/lexicons.h"
#include "core/workflows/pool/selection.h"
#include "core/workflows/pool/survey.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

class PoolPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(PoolPage)

public:
    static QString pageTitle() { return tr("Pool"); }

    explicit PoolPage(Workspace& workspace) : SnapshotPage(workspace, pageTitle(), Project::Topic::Documents) {
        const auto show = [this](const QString& caption, std::vector<PostKey> PoolSurvey::* posts) {
            return [this, caption, posts] { emit this->workspace().postsRequested(caption, survey_.*posts); };
        };
        showCopies_ =
            button("showCopies", tr("Show the copies"), show(tr("Copies, group by group"), &PoolSurvey::copies));
        auto* summary =
            row({column({size_, copies_}, 4),
                 button("showPool", tr("Show the posts"), show(tr("The pool"), &PoolSurvey::posts)), showCopies_});
        summary->setStretch(0, 1);
        body()->addWidget(
            scrolling(column({card(summary),
                              card(column({label(tr("Conditions"), "heading"),
                                           paragraph(tr("New phases draw from the posts that meet them all. The queue "
                                                        "outside phases draws from every post."),
                                                     "muted"),
                                           conditions_})),
                              card(column({label(tr("Add a condition"), "heading"), buildForm()}, 12)), Stretch()},
                             14)),
            1);
        connect(column_, &QComboBox::currentIndexChanged, this, &PoolPage::listValues);
    }

private:
    QLayout* buildForm() {
        presence_->addItems({tr("has a term of"), tr("has no term of")});
        value_->setEditable(true);
        value_->setMinimumWidth(200);
        for (QLineEdit* date : {from_, until_}) {
            date->setPlaceholderText(tr("YYYY-MM-DD"));
            date->setFixedWidth(130);
        }
        from_->setAccessibleName(tr("The first day"));
        until_->setAccessibleName(tr("The last day"));
        addWords_ = button("addWords", tr("Add"), [this] {
            const QStringList source = lexicon_->currentData().toStringList();
            edit([&](Selection& pool) {
                const Selection::Words rule{source[0].toStdString(), source[1].toStdString(),
                                            presence_->currentIndex() == 1};
                std::erase(pool.words, rule);
                pool.words.push_back(rule);
            });
        });
        QPushButton* addValue = button("addValue", tr("Add"), [this] {
            edit([&](Selection& pool) {
                std::vector<std::string>& values = pool.columns[column_->currentText().toStdString()];
                std::erase(values, value_->currentText().toStdString());
                values.push_back(value_->currentText().toStdString());
            });
        });
        QPushButton* setDates = button("setDates", tr("Add"), [this] {
            edit([&](Selection& pool) {
                pool.from = from_->text().trimmed().toStdString();
                pool.until = until_->text().trimmed().toStdString();
            });
        });
        auto* form = new QFormLayout;
        form->setHorizontalSpacing(18);
        form->setVerticalSpacing(10);
        form->addRow(tr("Words"), row({presence_, lexicon_, addWords_, Stretch()}));
        form->addRow(tr("Column"), row({column_, label(tr("is")), value_, addValue, Stretch()}));
        form->addRow(tr("Dates"), row({from_, label(tr("to")), until_, setDates, Stretch()}));
        return form;
    }

    void refresh() override {
        listConditions();
        QList<std::pair<QString, QVariant>> sources;
        for (const Lexicon& lexicon : readLexicons(project())) {
            sources.append({qt(lexicon.name), QStringList{qt(lexicon.name), {}}});
            for (const std::string& category : lexicon.categories())
                sources.append({qt(lexicon.name + ": " + category), QStringList{qt(lexicon.name), qt(category)}});
        }
        refill(lexicon_, sources);
        lexicon_->setPlaceholderText(tr("No lexicon yet"));
        lexicon_->setMinimumContentsLength(static_cast<int>(lexicon_->placeholderText().size()));
        addWords_->setEnabled(!sources.isEmpty());

        QList<std::pair<QString, QVariant>> columns;
        for (const std::string& name : postColumns(project()))
            columns.append({qt(name), qt(name)});
        refill(column_, columns);
        listValues();
        study([](const Project& project, const ModelSnapshot& snapshot,
                 const Progress& progress) { return surveyPool(project, *snapshot.posts, progress); },
              [this](PoolSurvey survey) {
                  survey_ = std::move(survey);
                  size_->setText(survey_.inWords());
                  copies_->setText(survey_.copiesInWords());
                  showCopies_->setVisible(survey_.groups > 0);
              });
    }

    void listConditions() {
        clear(conditions_);
        const QStringList conditions = readPool(project()).inWords();
        if (conditions.isEmpty())
            conditions_->addWidget(paragraph(tr("There are none, so every post is in the pool.")));
        for (std::size_t place = 0; const QString& condition : conditions) {
            const auto remove = [this, place] { edit([&](Selection& pool) { pool.remove(place); }); };
            auto* line = row(
                {iconButton("removeCondition", "remove", tr("Remove this condition"), remove), paragraph(condition)},
                12);
            line->setStretch(1, 1);
            conditions_->addLayout(line);
            ++place;
        }
    }

    void listValues() {
        readWithSnapshot(
            workspace(), valuesRunner_,
            [name = column_->currentText().toStdString()](const Project& project, const ModelSnapshot& snapshot,
                                                          const Progress&) {
                constexpr std::size_t mostListed = 500; // Others can be typed.
                QList<std::pair<QString, QVariant>> values;
                const Column column = readColumn(project, *snapshot.posts, name);
                for (const std::string& value : column.values | std::views::take(mostListed))
                    if (!value.empty())
                        values.append({qt(value), qt(value)});
                return values;
            },
            [this](const QList<std::pair<QString, QVariant>>& values) {
                const QString typed = value_->lineEdit()->isModified() ? value_->currentText() : QString();
                refill(value_, values);
                if (!typed.isEmpty()) {
                    value_->setEditText(typed);
                    value_->lineEdit()->setModified(true);
                }
            });
    }

    void edit(const std::function<void(Selection&)>& change) {
        banner()->attempt([&] {
            Selection pool = readPool(project());
            change(pool);
            savePool(project(), me(), pool);
            banner()->dismiss();
        });
    }

    PoolSurvey survey_;
    QLabel* size_ = named("poolSize", paragraph(tr("Counting…"), "heading"));
    QLabel* copies_ = paragraph({}, "muted");
    QPushButton* showCopies_;
    QVBoxLayout* conditions_ = column({});
    QComboBox* presence_ = comboBox("presence", tr("Whether posts have a term"));
    QComboBox* lexicon_ = comboBox("poolLexicon", tr("Lexicon"));
    QPushButton* addWords_ = nullptr;
    QComboBox* column_ = comboBox("poolColumn", tr("Column"));
    QComboBox* value_ = comboBox("poolValue", tr("Value"));
    QLineEdit* from_ = named("from", new QLineEdit);
    QLineEdit* until_ = named("until", new QLineEdit);
    JobRunner valuesRunner_;
};

const bool registered = listPage<PoolPage>(Section::Phases, 20, "pool", Audience::Leads, Placement::More);

} // namespace
} // namespace crivo::ui
