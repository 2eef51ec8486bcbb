#include "core/formats/whole_rows.h"

#include <utility>

#include "core/formats/columns/record_builder.h"
#include "core/formats/files.h"
#include "core/formats/parquet/parquet.h"
#include "core/formats/sampler.h"

namespace crivo::formats {

namespace {

/// In Parquet, a column shows that it holds lists only at its first cell that is not missing.
bool showsColumnsAtOnce(const Format& format) {
    return !format.headerGrows && format.read != readParquet;
}

/// Hands over every row of a source, with the record that it gives.
class WholeRowReader final : public RowSink {
public:
    WholeRowReader(const Input& input, const Format& format, RowSample sample, const WholeRowSink& consume,
                   ReadSummary& summary, bool isOnlySource)
        : consume_(consume),
          columnsAreFinal_(isOnlySource && showsColumnsAtOnce(format)),
          builder_(input, format, std::move(sample), send_, summary) {}

    void header(std::span<const std::string> names) override { builder_.header(names); }
    void skip(const QString& reason) override { builder_.skip(reason); }
    void finish(const QString& formatName) { builder_.finish(formatName); }

    void row(const Row& row) override {
        unsent_ = &row;
        builder_.row(row);
        if (unsent_)
            send(nullptr);
    }

private:
    void send(const Record* record) {
        const Layout& layout = builder_.layout();
        consume_({layout.header, builder_.unguarded(std::exchange(unsent_, nullptr)->fields), layout.columns, record,
                  columnsAreFinal_});
    }

    const WholeRowSink& consume_;
    bool columnsAreFinal_;
    const std::function<void(const Record&)> send_ = [this](const Record& record) { send(&record); };
    RecordBuilder builder_;
    const Row* unsent_ = nullptr;
};

} // namespace

ReadSummary readWholeRows(const QString& path, const ReadOptions& options, const WholeRowSink& consume,
                          const Progress& progress, const std::optional<Place>& place) {
    ReadSummary summary;
    const std::vector<Source> sources = sourcesIn(path, summary);
    for (const Source& source : sources) {
        const auto read = [&] {
            const Input glance{source, options, unwatched};
            const Input input{source, options, progress};
            const Format& format = formatOf(glance);
            Sampler sampler(format, glance, sampleRows);
            WholeRowReader reader(input, format, std::move(sampler.sample), consume, summary, sources.size() == 1);
            format.read(input, reader);
            reader.finish(sampler.formatName);
        };
        naming(place ? place->name : path, source.member, read, place ? place->linesBefore : 0);
    }
    return summary;
}

} // namespace crivo::formats
