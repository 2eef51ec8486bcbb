#include "ui/import/file_step.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMimeData>

#include "core/base/error.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

using formats::Columns;

/// The parts that one column each can play. In the lists, they come after "keep" and before "labels".
constexpr std::array soleParts{&Columns::text,  &Columns::id,     &Columns::parent, &Columns::thread,
                               &Columns::title, &Columns::author, &Columns::date,   &Columns::annotator};
constexpr int keepPart = 0;
constexpr int textPart = 1;
constexpr int idPart = 2;
constexpr int labelsPart = soleParts.size() + 1;

QStringList partTitles() {
    return {FileStep::tr("Keep as is"), FileStep::tr("Text"),  FileStep::tr("Id"),     FileStep::tr("Reply to"),
            FileStep::tr("Thread"),     FileStep::tr("Title"), FileStep::tr("Author"), FileStep::tr("Date"),
            FileStep::tr("Annotator"),  FileStep::tr("Labels")};
}

} // namespace

FileStep::FileStep(Use use) : use_(use) {
    setAcceptDrops(true);
    path_->setPlaceholderText(tr("Drop a file here, or choose one"));
    path_->setAccessibleName(tr("File of posts"));
    prefix_->setPlaceholderText(tr("Prefix for ids"));
    prefix_->setToolTip(tr("Keeps apart sources whose ids clash."));
    prefix_->setMaximumWidth(130);
    header_->setChecked(true);
    refill(encoding_, {{tr("Unicode"), ""},
                       {tr("Western (windows-1252)"), "windows-1252"},
                       {tr("Central European (windows-1250)"), "windows-1250"},
                       {tr("Cyrillic (windows-1251)"), "windows-1251"},
                       {tr("Turkish (windows-1254)"), "windows-1254"},
                       {tr("Arabic (windows-1256)"), "windows-1256"},
                       {tr("Vietnamese (windows-1258)"), "windows-1258"},
                       {tr("Mac (macintosh)"), "macintosh"},
                       {tr("Chinese (GB18030)"), "GB18030"},
                       {tr("Japanese (Shift_JIS)"), "Shift_JIS"}});
    dates_->addItems({tr("Dates as they show"), tr("Day first"), tr("Month first")});
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::NoFocus);

    setLayout(column(
        {label(use == Use::Borrow ? tr("The corpus to borrow") : tr("Your posts"), "title"),
         paragraph(use == Use::Borrow ? tr("Check which column has the text, and which the labels.")
                                      : tr("Check that each column plays the right part. Only the text is needed."),
                   "muted"),
         row({path_, button("browse", tr("Choose…"), [this] { browse(); })}), banner_, table_,
         row({sheet_, encoding_, dates_, prefix_, header_, Stretch()}, 10)},
        10));
    sheet_->hide();
    prefix_->setVisible(use == Use::Import);
    connect(path_, &QLineEdit::textChanged, this, [this] {
        refill(sheet_, {});
        readPreview();
    });
    connect(sheet_, &QComboBox::currentIndexChanged, this, &FileStep::readPreview);
    connect(dates_, &QComboBox::currentIndexChanged, this, &FileStep::readPreview);
    connect(encoding_, &QComboBox::currentIndexChanged, this, &FileStep::readPreview);
    connect(header_, &QCheckBox::toggled, this, &FileStep::readPreview);
}

void FileStep::setPath(const QString& path) {
    path_->setText(QDir::toNativeSeparators(path));
}

formats::ReadOptions FileStep::howToRead() const {
    return {.encoding = encoding_->currentData().toString().toStdString(),
            .header = header_->isChecked(),
            .dateOrder = static_cast<formats::DateOrder>(dates_->currentIndex()),
            .sheet = sheet_->currentText().toStdString()};
}

ImportOptions FileStep::options() const {
    ImportOptions options{.reading = howToRead(), .idPrefix = prefix_->text().toStdString()};
    Columns& columns = options.reading.columns;
    // A part that the person took from a column is for none. One that the preview never saw may still turn up further
    // on.
    for (const auto part : soleParts)
        if (!(preview_.columns.*part).empty())
            columns.*part = Columns::none;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const std::string& name = preview_.header[index];
        if (const int part = parts_[index]->currentIndex(); part == labelsPart)
            columns.labels.push_back({.dimension = name, .column = name});
        else if (part != keepPart)
            columns.*soleParts[part - 1] = name;
    }
    return options;
}

bool FileStep::mayHaveLabels() const {
    return preview_.exportedLabels || std::ranges::count(parts_, labelsPart, &QComboBox::currentIndex) > 0;
}

bool FileStep::isComplete() const {
    const auto has = [&](int part) { return std::ranges::count(parts_, part, &QComboBox::currentIndex) > 0; };
    if (use_ == Use::Borrow)
        return has(textPart) && mayHaveLabels();
    return has(textPart) || (has(idPart) && mayHaveLabels());
}

void FileStep::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedFile(*event).isEmpty());
}

void FileStep::dropEvent(QDropEvent* event) {
    setPath(draggedFile(*event));
}

void FileStep::browse() {
    if (const QString path = chooseFileOfPosts(this); !path.isEmpty())
        setPath(path);
}

// The parts that the person gave the columns outlast another way of reading the same columns.
void FileStep::readPreview() {
    const std::vector<std::string> earlierHeader = std::exchange(preview_, {}).header;
    std::vector<int> earlierParts;
    std::ranges::transform(parts_, std::back_inserter(earlierParts), &QComboBox::currentIndex);
    banner_->dismiss();
    try {
        if (QFileInfo(path()).isFile())
            preview_ = formats::preview(path(), howToRead(), 30);
    } catch (const formats::ReadError& error) {
        askToSettle(error);
    }
    showPreview();
    if (preview_.header == earlierHeader)
        for (std::size_t index = 0; index < parts_.size(); ++index)
            parts_[index]->setCurrentIndex(earlierParts[index]);
    if (sheet_->count() == 0) {
        QList<std::pair<QString, QVariant>> sheets;
        for (const std::string& name : preview_.sheets)
            sheets.emplace_back(qt(name), qt(name));
        refill(sheet_, sheets);
        sheet_->setVisible(sheets.size() > 1);
    }
    advise();
    emit completeChanged();
}

void FileStep::advise() {
    if (preview_.header.empty())
        return;
    if (!isComplete() && std::ranges::count(parts_, textPart, &QComboBox::currentIndex) == 0) {
        banner_->inform(tr("Which column has the posts? Choose “Text” above it."));
    } else if (!preview_.likelyLabels.empty() && !mayHaveLabels()) {
        const std::string& name = preview_.likelyLabels.front();
        const auto column = std::ranges::find(preview_.header, name) - preview_.header.begin();
        banner_->inform(tr("The column “%1” seems to hold labels.").arg(name));
        banner_->offer(use_ == Use::Borrow ? tr("Use them") : tr("Import them too"),
                       [this, column] { parts_.at(column)->setCurrentIndex(labelsPart); });
    } else if (!isComplete()) {
        banner_->inform(tr("Which column has the labels? Choose “Labels” above it."));
    }
}

void FileStep::askToSettle(const formats::ReadError& error) {
    const QString cause = messageOf(error);
    if (error.remedy() == Remedy::Encoding) {
        banner_->complain(tr("%1\nChoose below the encoding under which the preview reads right.").arg(cause));
        encoding_->setFocus();
    } else if (error.remedy() == Remedy::DateOrder) {
        banner_->complain(
            tr("%1\nChoose “Day first” or “Month first” below, and check the dates in the preview.").arg(cause));
        dates_->setFocus();
    } else {
        banner_->complain(cause);
    }
}

void FileStep::showPreview() {
    constexpr std::size_t mostColumns = 300;
    const int columns = static_cast<int>(std::min(preview_.header.size(), mostColumns));
    parts_.clear();
    table_->clear();
    table_->setColumnCount(columns);
    table_->setRowCount(columns == 0 ? 0 : static_cast<int>(preview_.rows.size()) + 1);
    table_->setRowHeight(0, 42);
    for (int index = 0; index < columns; ++index) {
        const std::string& name = preview_.header[index];
        QComboBox* part = parts_.emplace_back(comboBox("part:" + qt(name), qt(name)));
        part->addItems(partTitles());
        const auto* guessed = std::ranges::find(soleParts, name, [&](auto sole) { return preview_.columns.*sole; });
        if (guessed != soleParts.end() && !name.empty())
            part->setCurrentIndex(static_cast<int>(guessed - soleParts.begin()) + 1);
        connect(part, &QComboBox::currentIndexChanged, this, [this, index] { assign(index); });

        table_->setHorizontalHeaderItem(index, new QTableWidgetItem(excerpt(name, 60)));
        table_->setCellWidget(0, index, boxed(row({part, Stretch()})));
        table_->setColumnWidth(index, part->currentIndex() == textPart ? 400 : 140);
        for (int line = 0; line < std::ssize(preview_.rows); ++line)
            if (index < std::ssize(preview_.rows[line]))
                table_->setItem(line + 1, index, new QTableWidgetItem(excerpt(preview_.rows[line][index], 200)));
    }
    table_->horizontalHeader()->setStretchLastSection(true);
}

void FileStep::assign(int column) {
    const int part = parts_[column]->currentIndex();
    for (QComboBox* other : parts_)
        if (other != parts_[column] && other->currentIndex() == part && part != labelsPart)
            other->setCurrentIndex(keepPart);
    banner_->dismiss();
    emit completeChanged();
}

QString draggedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

QString chooseFileOfPosts(QWidget* parent, Use use) {
    QStringList patterns;
    if (use == Use::Borrow)
        patterns << "*.crivo";
    std::ranges::transform(formats::readablePatterns(), std::back_inserter(patterns), qt);
    return QFileDialog::getOpenFileName(parent, FileStep::tr("Choose a file of posts"), {},
                                        FileStep::tr("Files of posts (%1);;All files (*)").arg(patterns.join(' ')));
}

} // namespace crivo::ui
