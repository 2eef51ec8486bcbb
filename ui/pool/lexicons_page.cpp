#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QStackedWidget>

#include "core/scheme/target_words.h"
#include "core/workflows/export/output_files.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/pool/survey.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {
namespace {

class LexiconsPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(LexiconsPage)

public:
    static QString pageTitle() { return tr("Lexicons"); }

    explicit LexiconsPage(Workspace& workspace) : SnapshotPage(workspace, pageTitle(), Project::Topic::Documents) {
        header()->addWidget(button("newLexicon", tr("New…"), [this] { create(); }));
        header()->addWidget(button("importLexicon", tr("Import…"), [this] { import(); }));
        auto* empty =
            new EmptyState("search", button("importFirst", tr("Import a lexicon…"), [this] { import(); }, "primary"));
        empty->setText(tr("No lexicon yet"),
                       tr("A lexicon lists words that name targets, sources of hate or insults, and "
                          "narrows the pool to the posts that have them. Import a list, or start a new one."));
        auto* halves = row({buildTerms(), buildSuggestions()}, 20);
        halves->setStretch(0, 7);
        halves->setStretch(1, 3);
        views_->addWidget(empty);
        views_->addWidget(boxed(halves));
        body()->addWidget(views_, 1);

        connect(names_, &QComboBox::currentIndexChanged, this, &LexiconsPage::invalidate);
        connect(term_, &QLineEdit::returnPressed, this, &LexiconsPage::addTyped);
        connect(terms_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
            change([&](Lexicon& lexicon) {
                Lexicon::Term& term = lexicon.terms.at(item->row());
                (item->column() == 0 ? term.text : term.category) = item->text().toStdString();
            });
        });
    }

private:
    struct Counted {
        Lexicon lexicon;
        std::vector<TermHits> hits;
        std::vector<TermHits> suggested;
    };

    QLayout* buildTerms() {
        terms_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        terms_->setAccessibleName(tr("Terms"));
        term_->setPlaceholderText(tr("A word or phrase. End it with * for any ending"));
        term_->setAccessibleName(tr("A new term"));
        category_->setEditable(true);
        category_->setMinimumWidth(130);
        category_->lineEdit()->setPlaceholderText(tr("Category"));
        const auto remove = [this] {
            if (terms_->currentRow() >= 0)
                change([&](Lexicon& lexicon) { lexicon.terms.erase(lexicon.terms.begin() + terms_->currentRow()); });
        };
        return column(
            {row({names_, Stretch(), button("masking", tr("Masking…"), [this] { chooseMasking(); }),
                  button("exportLexicon", tr("Export…"), [this] { exportFile(); }),
                  button("deleteLexicon", tr("Delete…"), [this] { deleteLexicon(); })}),
             terms_,
             row({term_, category_, button("addTerm", tr("Add"), [this] { addTyped(); }),
                  iconButton("termPosts", "posts", tr("Show the posts with this term"), [this] { showPosts(terms_); }),
                  iconButton("removeTerm", "remove", tr("Remove this term"), remove)})},
            10);
    }

    QLayout* buildSuggestions() {
        suggested_->setAccessibleName(tr("Suggested terms"));
        const auto adopt = [this] {
            if (suggested_->currentRow() >= 0)
                add(suggested_->item(suggested_->currentRow(), 0)->text());
        };
        return column({label(tr("Suggested terms"), "heading"), advice_, suggested_,
                       row({button("adoptTerm", tr("Add to the lexicon"), adopt),
                            iconButton("suggestedPosts", "posts", tr("Show the posts with this term"),
                                       [this] { showPosts(suggested_); }),
                            Stretch()})},
                      10);
    }

    void refresh() override {
        const std::vector<Lexicon> lexicons = readLexicons(project());
        QList<std::pair<QString, QVariant>> names;
        for (const Lexicon& lexicon : lexicons)
            names.append({qt(lexicon.name), qt(lexicon.name)});
        refill(names_, names);
        views_->setCurrentIndex(lexicons.empty() ? 0 : 1);
        if (lexicons.empty())
            return;
        if (const QSignalBlocker quiet(names_); !wanted_.isEmpty())
            names_->setCurrentIndex(std::max(0, names_->findText(std::exchange(wanted_, {}), Qt::MatchFixedString)));
        if (lexicons[names_->currentIndex()] != shown_)
            showTerms(lexicons[names_->currentIndex()]);
        study(
            [lexicon = shown_](const Project& project, const ModelSnapshot& snapshot, const Progress&) {
                constexpr std::size_t suggestions = 40;
                return Counted{lexicon, countHits(project, *snapshot.posts, lexicon.texts()),
                               suggestTerms(project, *snapshot.posts, lexicon.texts(), suggestions)};
            },
            [this](const Counted& counted) {
                if (counted.lexicon == shown_)
                    showCounts(counted);
            });
    }

    static QString targetOf(const TermHits& hits) {
        return hits.labelled == 0 ? "–" : tr("%L1 of %L2").arg(hits.target).arg(hits.labelled);
    }

    void showTerms(const Lexicon& lexicon) {
        shown_ = lexicon;
        QList<QStringList> rows;
        for (const auto& [text, category] : lexicon.terms)
            rows.append({qt(text), qt(category), {}, {}});
        const QSignalBlocker quiet(terms_);
        fill(terms_, {tr("Term"), tr("Category"), tr("Posts"), targetInWords(project().scheme())}, rows);
        for (int term = 0; term < rows.size(); ++term)
            for (const int count : {2, 3})
                terms_->item(term, count)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);

        QStringList categories{"target", "source", "insult"};
        std::ranges::transform(lexicon.categories(), std::back_inserter(categories), qt);
        categories.removeDuplicates();
        const QString typed = category_->currentText();
        category_->clear();
        category_->addItems(categories);
        category_->setCurrentText(typed);
    }

    void showCounts(const Counted& counted) {
        const QSignalBlocker quiet(terms_);
        for (int term = 0; const TermHits& hits : counted.hits) {
            terms_->item(term, 2)->setText(QLocale().toString(hits.posts));
            terms_->item(term++, 3)->setText(targetOf(hits));
        }
        QList<QStringList> rows;
        for (const TermHits& hits : counted.suggested)
            rows.append({qt(hits.term), targetOf(hits), hits.marked > 0 ? QLocale().toString(hits.marked) : "–"});
        const QString target = targetInWords(project().scheme());
        fill(suggested_, {tr("Term"), target, tr("Marked")}, rows);
        const bool anyMarked = !rows.isEmpty() && counted.suggested.front().marked > 0;
        suggested_->setColumnHidden(1, anyMarked); // There is room for one count.
        suggested_->setColumnHidden(2, !anyMarked);
        const QString source = anyMarked ? tr("Marked as spans, or far more common in posts with %1 than in others.")
                                         : tr("Far more common in posts with %1 than in the other labelled ones.");
        advice_->setText((rows.isEmpty() ? tr("None yet. They come once more posts have %1.") : source).arg(target));
    }

    bool change(const std::function<void(Lexicon&)>& edit) {
        Lexicon lexicon = shown_;
        edit(lexicon);
        banner()->dismiss();
        if (banner()->attempt([&] { saveLexicon(project(), me(), lexicon); }))
            return true;
        shown_.name.clear(); // Makes the next refresh refill the table.
        QTimer::singleShot(0, this, &LexiconsPage::invalidate);
        return false;
    }

    bool add(const QString& term) {
        return change([&](Lexicon& lexicon) {
            lexicon.terms.insert(lexicon.terms.begin(), {term.toStdString(), category_->currentText().toStdString()});
        });
    }

    void addTyped() {
        if (add(term_->text()))
            term_->clear();
    }

    void showPosts(const QTableWidget* table) {
        if (table->currentRow() < 0)
            return;
        const QString term = table->item(table->currentRow(), 0)->text();
        study([term](const Project&, const ModelSnapshot& snapshot,
                     const Progress&) { return postsWith(*snapshot.posts, term.toStdString()); },
              [this, term](const std::vector<PostKey>& posts) {
                  emit workspace().postsRequested(tr("Posts with “%1”").arg(term), posts);
              });
    }

    void adopt(const Lexicon& lexicon) {
        extendLexicon(project(), me(), lexicon);
        wanted_ = qt(lexicon.name).simplified();
    }

    void create() {
        if (const auto name = askText(this, tr("New lexicon"), tr("Its name:")))
            banner()->attempt([&] { adopt({name->toStdString()}); });
    }

    void import() {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Import a lexicon"), {},
            tr("Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)"));
        if (path.isEmpty())
            return;
        QString outcome;
        const bool done = banner()->attempt([&] {
            if (const std::optional<LexiconFile> read = readAsking(path)) {
                adopt(read->lexicon);
                outcome = read->lines().join('\n');
            }
        });
        if (done)
            banner()->inform(outcome);
    }

    /// Asks for the encoding or the column of terms if the file needs that. Nothing if the person cancels.
    std::optional<LexiconFile> readAsking(const QString& path) {
        for (formats::WordListOptions options;;) {
            try {
                return readLexiconFor(project(), path, options);
            } catch (const formats::UnclearTerms& unclear) {
                QStringList names;
                std::ranges::transform(unclear.columns, std::back_inserter(names), qt);
                const auto chosen = askChoice(this, tr("Import a lexicon"), tr("Which column has the terms?"), names);
                if (!chosen)
                    return std::nullopt;
                options.column = unclear.columns[*chosen];
            } catch (const formats::ReadError& error) {
                if (error.remedy() != Remedy::Encoding)
                    throw;
                const auto name = askText(this, tr("Import a lexicon"), messageOf(error), "windows-1252");
                if (!name)
                    return std::nullopt;
                options.encoding = name->trimmed().toStdString();
            }
        }
    }

    void exportFile() {
        const QString path =
            QFileDialog::getSaveFileName(this, tr("Export the lexicon"), "lexicon.csv", tr("Tables (*.csv)"));
        if (!path.isEmpty())
            banner()->attempt([&] {
                refuseToReplaceProject(path);
                writeLexiconFile(shown_, path);
            });
    }

    void chooseMasking() {
        std::map<std::string, bool> chosen;
        QVBoxLayout* boxes = column({});
        for (const std::string& category : shown_.categories()) {
            auto* box = named(qt(category), new QCheckBox(plainCaption(qt(category))));
            box->setChecked(shown_.isMasked(category));
            connect(box, &QCheckBox::toggled, box, [&chosen, category](bool masked) { chosen[category] = masked; });
            boxes->addWidget(box);
        }
        if (confirm(this, tr("Which categories are slurs?"),
                    tr("Their terms are masked for annotators who ask for that, and so are terms with no category."),
                    tr("Save"), scrolling(boxes)))
            banner()->attempt([&] {
                Lexicon lexicon = shown_;
                for (const auto& [category, masked] : chosen)
                    setMasked(lexicon, category, masked);
                saveLexicon(project(), me(), lexicon);
            });
    }

    void deleteLexicon() {
        if (confirm(this, tr("Delete the lexicon"),
                    tr("This deletes “%1” and the pool's conditions that use it. Earlier phases stay as they are.")
                        .arg(shown_.name),
                    tr("Delete")))
            banner()->attempt([&] { removeLexicon(project(), me(), shown_.name); });
    }

    Lexicon shown_;
    QString wanted_; // The lexicon to show after the next refresh.
    QStackedWidget* views_ = new QStackedWidget;
    QComboBox* names_ = comboBox("lexicon", tr("Lexicon"));
    QTableWidget* terms_ = table("terms");
    QLineEdit* term_ = named("term", new QLineEdit);
    QComboBox* category_ = comboBox("category", tr("The new term's category"));
    QLabel* advice_ = paragraph({}, "muted");
    QTableWidget* suggested_ = table("suggested");
};

const bool registered = listPage<LexiconsPage>(Section::Phases, 30, "lexicons", Audience::Leads, Placement::More);

} // namespace
} // namespace crivo::ui
