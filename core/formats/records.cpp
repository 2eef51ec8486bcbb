#include "core/formats/records.h"

#include <QFileInfo>
#include <algorithm>
#include <functional>

#include "core/base/error.h"
#include "core/formats/bad_input.h"
#include "core/formats/columns/dates.h"
#include "core/formats/columns/names.h"
#include "core/formats/columns/record_builder.h"
#include "core/formats/format.h"
#include "core/formats/read_limits.h"
#include "core/formats/tables/workbook.h"

namespace crivo::formats {

namespace {

/// The number of rows that are read to guess the columns' roles. A preview and an import use the same number.
constexpr std::size_t sampleRows = 200;

/// Reads a source's first rows and stops.
class Sampler final : public RowSink {
public:
    RowSample sample;
    QString formatName;
    std::vector<std::string> sheets;

    Sampler(const Format& format, const Input& input, std::size_t rows)
        : formatName(Message::tr(format.name)), rows_(rows) {
        try {
            format.read(input, *this);
        } catch (const Enough&) {
            return;
        }
    }

    void header(std::span<const std::string> names) override { sample.header.assign(names.begin(), names.end()); }
    void describe(const QString& format) override { formatName = format; }
    void sheet(const std::string& name) override { sheets.push_back(name); }

    void row(const Row& row) override {
        sample.hasAnswers |= !row.answers.empty();
        std::vector<std::string>& cells = sample.rows.emplace_back();
        for (const Field& field : row.fields)
            bytes_ += cells.emplace_back(field.text).size();
        if (sample.rows.size() >= rows_ || bytes_ > limits::postBytes)
            throw Enough();
    }

private:
    struct Enough : std::exception {};

    std::size_t rows_;
    std::size_t bytes_ = 0;
};

/// Runs `work`, and adds the file's name to any BadInput that it throws.
template <typename Work>
auto naming(const QString& path, const std::string& member, const Work& work) {
    try {
        return work();
    } catch (const BadInput& fault) {
        QString place = member.empty() ? path : Message::tr("%1 in %2").arg(QString::fromStdString(member), path);
        if (fault.line() != BadInput::wholeFile)
            place = Message::tr("%1, line %2").arg(place, QString::number(fault.line()));
        throw ReadError(Message::tr("%1: %2").arg(place, messageOf(fault)), fault.remedy());
    }
}

/// Whether an archive's member is a file of posts, and not a README, a licence or a hidden file of the archiver's.
bool holdsPosts(const Source& member) {
    const QFileInfo file(QString::fromStdString(member.member));
    const QString name = file.baseName().toLower();
    const bool note = name.isEmpty() || name == u"readme" || name == u"license" || name == u"licence";
    return !note && hasKnownExtension(member);
}

/// The file itself, or the members of the archive that it is.
std::vector<Source> sourcesIn(const QString& path, ReadSummary& summary) {
    return naming(path, "", [&] {
        const Source file = openSource(path);
        if (!isZip(file) || isWorkbookArchive(path))
            return std::vector{file};
        std::vector<Source> members = zipMembers(path);
        const std::size_t others = std::erase_if(members, std::not_fn(holdsPosts));
        for (std::size_t i = 0; i < others; ++i)
            countSkipped(summary, Message::tr("files in the archive that are not files of posts"));
        if (members.empty())
            throw BadInput(BadInput::wholeFile, Message::tr("The archive holds no file of posts. Unpack it, and import "
                                                            "a CSV, JSON, text or xlsx file from it."));
        return members;
    });
}

} // namespace

ReadSummary readRecords(const QString& path, const ReadOptions& options,
                        const std::function<void(const Record&)>& consume, const Progress& progress) {
    // Some files are read more than once, but the progress that is shown never goes back.
    double reached = 0;
    const Progress onward = [&](double share) { progress(reached = std::max(reached, share)); };
    const Progress waiting = [&](double) { progress(reached); };

    ReadSummary summary;
    for (const Source& source : sourcesIn(path, summary)) {
        naming(path, source.member, [&] {
            const Input glance{source, options, waiting};
            const Input input{source, options, onward};
            const Format& format = formatOf(glance);
            RecordBuilder builder(input, format, Sampler(format, glance, sampleRows).sample, consume, summary);
            format.read(input, builder);
            builder.finish();
        });
    }
    progress(1);
    return summary;
}

Preview preview(const QString& path, const ReadOptions& options, std::size_t rows) {
    ReadSummary unused;
    const Source source = sourcesIn(path, unused).front();
    Sampler sampler = naming(path, source.member, [&] {
        const Input input{source, options, unwatched};
        return Sampler(formatOf(input), input, std::max(rows, sampleRows));
    });
    RowSample& sample = sampler.sample;
    Layout layout = layOut(sample, options);

    Preview shown{sampler.formatName, layout.header, std::move(sample.rows), std::move(layout.columns)};
    shown.rows.resize(std::min(shown.rows.size(), rows));
    for (std::vector<std::string>& row : shown.rows)
        row.resize(shown.header.size());
    for (const std::size_t extra : layout.augmented)
        if (isUsualLabelName(layout.header[extra]))
            shown.likelyLabels.push_back(layout.header[extra]);
    shown.sheets = std::move(sampler.sheets);
    if (layout.date && options.dateOrder != DateOrder::Unknown)
        for (std::vector<std::string>& row : shown.rows)
            if (const DateReadings readings = readDate(row[*layout.date]); !readings.in(options.dateOrder).empty())
                row[*layout.date] = readings.in(options.dateOrder);
    shown.exportedLabels = sample.hasAnswers || layout.kind != Layout::Export::None;
    return shown;
}

std::vector<std::string> readablePatterns() {
    std::vector<std::string> patterns;
    for (const Format& format : knownFormats())
        for (const std::string_view extension : format.extensions)
            patterns.push_back(std::string("*.").append(extension));
    patterns.insert(patterns.end(), {"*.gz", "*.zst", "*.bz2", "*.xz", "*.zip"});
    return patterns;
}

} // namespace crivo::formats
