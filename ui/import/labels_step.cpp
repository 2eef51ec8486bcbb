#include "ui/import/labels_step.h"

#include <QGridLayout>

#include "core/formats/label_cell.h"
#include "core/workflows/import/joined_labels.h"

namespace crivo::ui {

LabelsStep::LabelsStep(Use use) : use_(use) {
    setLayout(column({label(tr("The labels in the file"), "title"),
                      paragraph(tr("Say what each of the file's values stands for in the scheme."), "muted"), banner_,
                      scrolling(cards_), assisted_, randomSample_},
                     10));
    assisted_->setVisible(use == Use::Import);
    randomSample_->setVisible(use == Use::Import);
    randomSample_->setToolTip(
        tr("Tick this only if every post had the same chance of being labelled. Prevalence and model scores then use "
           "these labels. A balanced set, or one found by keywords, is not a random sample."));
}

void LabelsStep::offer(const Scheme& scheme, const std::vector<FileLabels>& found, const ImportOptions& options,
                       const QString& annotator) {
    scheme_ = scheme;
    options_ = options;
    sources_.assign(found.size(), {});
    clear(cards_);
    const auto dimensionOf = [&](const FileLabels& column) {
        return scheme.find(column.dimension).value_or(scheme.primary());
    };
    for (std::size_t index = 0; index < found.size(); ++index) {
        sources_[index].found = found[index];
        // Several columns for one dimension are several people.
        const bool severalPeople =
            !found[index].flags && std::ranges::count_if(found, [&](const FileLabels& other) {
                                       return !other.flags && dimensionOf(other) == dimensionOf(found[index]);
                                   }) > 1;
        cards_->addWidget(buildSource(sources_[index], severalPeople ? qt(found[index].dimension) : annotator));
    }
    cards_->addStretch(1);
}

ImportOptions LabelsStep::options() const {
    ImportOptions options = options_;
    options.assisted = assisted_->isChecked();
    options.randomSample = randomSample_->isChecked();
    std::map<std::string, std::string> meanings;
    for (const Source& source : sources_) {
        if (source.found.flags)
            continue;
        const std::string& dimension = scheme_.dimensions[source.dimension->currentIndex()].name;
        const std::string annotator = source.annotator->text().trimmed().toStdString();
        const auto& columns = options_.reading.columns.labels;
        if (const auto at = std::ranges::find(columns, source.found.dimension, &formats::LabelColumn::column);
            at != columns.end()) {
            options.reading.columns.labels[at - columns.begin()] = {dimension, annotator, at->column};
        } else {
            options.map[source.found.dimension] = dimension;
            options.annotator = annotator;
        }
        for (std::size_t index = 0; index < source.meanings.size(); ++index) {
            const std::string& word = source.found.labels[index];
            const std::string meaning = source.meanings[index]->currentData().toString().toStdString();
            const std::string key = fmt::format("{}:{}", dimension, word);
            if (meanings.try_emplace(key, meaning).first->second != meaning)
                throw Error(
                    tr("“%1” stands for different labels in two columns. Import them one at a time.").arg(word));
            options.map[key] = meaning;
        }
    }
    for (const Source& source : sources_)
        if (source.found.flags)
            addFlags(source, options.reading.columns.labels);
    return options;
}

void LabelsStep::addFlags(const Source& source, std::vector<formats::LabelColumn>& columns) {
    std::erase_if(columns, [](const formats::LabelColumn& column) { return !column.flagFor.empty(); });
    for (std::size_t index = 0; index < source.meanings.size(); ++index)
        if (const QStringList meaning = source.meanings[index]->currentData().toStringList(); meaning.size() == 2)
            columns.push_back({meaning[0].toStdString(), source.annotator->text().trimmed().toStdString(),
                               source.found.labels[index], meaning[1].toStdString()});
}

bool LabelsStep::isComplete() const {
    return std::ranges::none_of(sources_, [](const Source& source) {
        return std::ranges::count(source.meanings, -1, &QComboBox::currentIndex) > 0;
    });
}

QWidget* LabelsStep::buildSource(Source& source, const QString& annotator) {
    const QString name = qt(source.found.dimension);
    source.dimension = comboBox("dimension:" + name, tr("Dimension"));
    for (const Dimension& dimension : scheme_.dimensions)
        source.dimension->addItem(qt(dimension.name));
    source.dimension->setCurrentIndex(
        static_cast<int>(scheme_.find(source.found.dimension).value_or(scheme_.primary())));
    source.annotator = named("annotator:" + name, new QLineEdit(source.found.credited ? "" : annotator));
    source.annotator->setPlaceholderText(source.found.credited ? tr("as the file says") : tr("the file's name"));
    source.annotator->setEnabled(!source.found.credited);

    const int perRow = source.found.flags ? 2 : 3;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(2 * perRow, 1);
    for (const std::string& value : source.found.labels) {
        const int index = static_cast<int>(source.meanings.size());
        QComboBox* meaning = source.meanings.emplace_back(comboBox("meaning:" + name + ':' + qt(value), qt(value)));
        meaning->setPlaceholderText(tr("Choose…"));
        connect(meaning, &QComboBox::currentIndexChanged, this, &LabelsStep::completeChanged);
        grid->addWidget(label(tr("“%1” is").arg(qt(value).left(24))), index / perRow, 2 * (index % perRow),
                        Qt::AlignRight);
        grid->addWidget(meaning, index / perRow, 2 * (index % perRow) + 1);
    }
    source.found.flags ? offerLabels(source) : offerMeanings(source);
    connect(source.dimension, &QComboBox::currentIndexChanged, this, [this, &source] { offerMeanings(source); });
    QWidget* credit = boxed(row({label(tr("Given by"), "muted"), source.annotator}));
    QWidget* question = boxed(row({label(tr("Answers"), "muted"), source.dimension}));
    QWidget* made = card(column({row({label(name.left(40), "heading"), Stretch(), question, credit}), grid}, 10));
    question->setVisible(!source.found.flags);
    credit->setVisible(use_ == Use::Import);
    return made;
}

void LabelsStep::offerMeanings(const Source& source) {
    const Dimension& dimension = scheme_.dimensions[source.dimension->currentIndex()];
    QList<std::pair<QString, QVariant>> meanings;
    for (const Label& label : dimension.labels)
        meanings.emplace_back(qt(label.name), qt(label.name));
    meanings.emplace_back(tr("No answer"), "");
    const auto isLabel = [&](const std::string& word) { return dimension.find(word).has_value(); };
    for (std::size_t index = 0; index < source.meanings.size(); ++index) {
        QComboBox* meaning = source.meanings[index];
        const std::string& value = source.found.labels[index];
        refill(meaning, meanings);
        meaning->setCurrentIndex(dimension.find(value).value_or(-1));
        if (const auto parts = splitJoinedLabels(value, isLabel); parts.size() > 1 && dimension.kind == Kind::Multi) {
            const QString joined = qt(formats::joinLabels(parts));
            meaning->addItem(QString(joined).replace('|', " + "), joined);
            meaning->setCurrentIndex(meaning->count() - 1);
        }
    }
    emit completeChanged();
}

void LabelsStep::offerLabels(const Source& source) {
    for (std::size_t index = 0; index < source.meanings.size(); ++index) {
        QComboBox* meaning = source.meanings[index];
        int fitting = -1;
        for (const Dimension& dimension : scheme_.dimensions) {
            if (const auto position = dimension.find(source.found.labels[index]); position && fitting < 0)
                fitting = meaning->count() + *position;
            for (const Label& label : dimension.labels)
                meaning->addItem(tr("%1: %2").arg(dimension.name, label.name),
                                 QStringList{qt(dimension.name), qt(label.name)});
        }
        meaning->addItem(tr("No label"));
        meaning->setCurrentIndex(fitting);
    }
    emit completeChanged();
}

} // namespace crivo::ui
