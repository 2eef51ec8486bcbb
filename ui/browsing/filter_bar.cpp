#include "ui/browsing/filter_bar.h"

#include "ui/theme.h"

namespace crivo::ui {
namespace {

constexpr int withNote = -1; // An extra entry in the list of states.

} // namespace

FilterBar::FilterBar() {
    named("search", search_)->setPlaceholderText(tr("Search for words, an \"exact phrase\", an author or an id"));
    search_->setAccessibleName(tr("Search"));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    named("reveal", reveal_)
        ->setToolTip(tr("Answers that you later give to posts seen like this no longer count as blind, and are left "
                        "out of agreement."));

    const auto state = [](State value) { return static_cast<int>(value); };
    refill(state_, {{tr("Any state"), {}},
                    {tr("Not labelled"), state(State::None)},
                    {tr("Labelled"), state(State::Labelled)},
                    {tr("Skipped"), state(State::Skipped)},
                    {tr("Unclear"), state(State::Unclear)},
                    {tr("Cleared"), state(State::Cleared)},
                    {tr("With a note"), withNote}});
    refill(score_, {{tr("Any score"), QPointF(0, 1)},
                    {tr("75% or more"), QPointF(0.75, 1)},
                    {tr("50% or more"), QPointF(0.5, 1)},
                    {tr("25% to 75%"), QPointF(0.25, 0.75)},
                    {tr("Up to 25%"), QPointF(0, 0.25)}});
    order_->addItems({tr("As imported"), tr("Highest score first"), tr("Lowest score first")});

    setLayout(column({row({search_, reveal_}, 16), row({state_, label_, annotator_, score_, order_, Stretch()})}, 10));
    setFocusProxy(search_);
    connect(search_, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(reveal_, &QCheckBox::toggled, this, [this] {
        enableWhatApplies();
        emit changed();
    });
    for (const QComboBox* box : {state_, label_, annotator_, score_, order_})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
}

void FilterBar::offer(const Project& project, const Member& member) {
    if (std::exchange(member_, member.id) != member.id) { // A new user starts with no filters, and blind.
        const QSignalBlocker quiet(this);
        reveal_->setChecked(false);
        reset();
    }
    lead_ = member.lead;
    reveal_->setText(lead_ ? tr("Show scores and everyone's answers") : tr("Show scores"));

    QList<std::pair<QString, QVariant>> labels{{tr("Any label"), {}}};
    for (const Dimension& dimension : project.scheme().dimensions)
        for (const Label& label : dimension.labels)
            labels.emplace_back(tr("%1: %2").arg(dimension.name, label.name),
                                QVariantList{static_cast<qlonglong>(dimension.id), static_cast<qlonglong>(label.id)});
    refill(label_, labels);

    QList<std::pair<QString, QVariant>> people{{tr("Anyone"), {}}};
    for (const Member& person : project.roster().members())
        people.emplace_back(qt(person.name), static_cast<qlonglong>(person.id));
    refill(annotator_, people);
    enableWhatApplies();
}

void FilterBar::reset() {
    const QSignalBlocker quiet(this);
    search_->clear();
    for (QComboBox* box : {state_, label_, annotator_, score_, order_})
        box->setCurrentIndex(0);
}

PostQuery FilterBar::query() const {
    const QPointF scores = score_->currentData().toPointF();
    PostQuery query{.search = search_->text().toStdString(),
                    .minScore = static_cast<float>(scores.x()),
                    .maxScore = static_cast<float>(scores.y()),
                    .order = static_cast<PostQuery::Order>(order_->currentIndex())};
    if (const QVariant state = state_->currentData(); state == withNote)
        query.noted = true;
    else if (state.isValid())
        query.state = static_cast<State>(state.toInt());
    if (const QVariantList ids = label_->currentData().toList(); !ids.isEmpty())
        query.label = {DimensionId{ids[0].toLongLong()}, LabelId{ids[1].toLongLong()}};
    if (annotator_->isEnabled() && annotator_->currentIndex() > 0)
        query.annotator = MemberId{annotator_->currentData().toLongLong()};
    return query;
}

void FilterBar::enableWhatApplies() {
    annotator_->setVisible(lead_);
    annotator_->setEnabled(lead_ && reveal_->isChecked());
    score_->setEnabled(reveal_->isChecked());
    order_->setEnabled(reveal_->isChecked());
}

} // namespace crivo::ui
