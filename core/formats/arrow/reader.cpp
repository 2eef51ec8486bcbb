#include <QFile>
#include <QFileInfo>
#include <algorithm>

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/schema.h>

#include "core/formats/arrow/module.h"
#include "core/formats/arrow/value_reader.h"
#include "core/formats/bad_input.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

/// What Arrow may hold at once: a page of each column, packed and unpacked, and a batch of rows.
constexpr std::int64_t arrowBytes = 4 * limits::rowBytes;

[[noreturn]] void refuseParquet(const arrow::Status& status) {
    if (status.IsOutOfMemory() || status.message().contains("cap exceeded"))
        throw BadInput(BadInput::wholeFile,
                       Message::tr("A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller "
                                   "row groups, or without its largest column.")
                           .arg(arrowBytes / limits::megabyte));
    throw BadInput(BadInput::wholeFile,
                   Message::tr("It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it "
                               "again, or save it as CSV with another program.")
                       .arg(excerpt(status.message())));
}

void require(const arrow::Status& status) {
    if (!status.ok())
        refuseParquet(status);
}

template <class Value>
Value require(arrow::Result<Value> result) {
    require(result.status());
    return std::move(result).ValueUnsafe();
}

void checkNesting(const parquet::schema::Node& node, int depth) {
    if (depth > limits::nesting)
        throw BadInput(
            BadInput::wholeFile,
            Message::tr("A column is nested more than %1 deep, which is the limit. Save the file without it.")
                .arg(limits::nesting));
    if (!node.is_group())
        return;
    const auto& group = static_cast<const parquet::schema::GroupNode&>(node);
    for (int member = 0; member < group.field_count(); ++member)
        checkNesting(*group.field(member), depth + 1);
}

/// As many rows as fill a few megabytes, going by the row group that has the largest rows.
std::int64_t batchRows(const parquet::FileMetaData& metadata) {
    constexpr auto batchBytes = static_cast<std::int64_t>(4 * limits::megabyte);
    std::int64_t largest = 1;
    for (int group = 0; group < metadata.num_row_groups(); ++group)
        if (const auto rows = metadata.RowGroup(group); rows->num_rows() > 0)
            largest = std::max(largest, rows->total_byte_size() / rows->num_rows());
    return std::clamp<std::int64_t>(batchBytes / largest, 1, 1024);
}

/// The columns of a table, in which each member of a struct has taken its place as a column.
struct FlatColumns {
    std::vector<std::string> names;
    std::vector<const Feature*> features;

    void add(const std::string& prefix, const arrow::DataType& parent, const Feature& feature) {
        for (int member = 0; member < parent.num_fields(); ++member) {
            const arrow::Field& field = *parent.field(member);
            const std::string name = prefix + QString::fromStdString(field.name()).toStdString(); // Now valid UTF-8.
            checkColumnName(name, BadInput::wholeFile);
            if (field.type()->id() == arrow::Type::STRUCT) {
                add(name + '.', *field.type(), feature.members[member]);
            } else {
                names.push_back(name);
                features.push_back(&feature.members[member]);
            }
        }
    }
};

/// In the order of FlatColumns.
void flatten(const arrow::ArrayVector& columns, arrow::MemoryPool& pool, arrow::ArrayVector& flat) {
    for (const auto& column : columns) {
        if (column->type_id() == arrow::Type::STRUCT)
            flatten(require(static_cast<const arrow::StructArray&>(*column).Flatten(&pool)), pool, flat);
        else
            flat.push_back(column);
    }
}

std::unique_ptr<parquet::arrow::FileReader> openParquet(const QString& path, arrow::MemoryPool& pool) {
    // By default Arrow would fetch whole row groups, and a file may have just one.
    parquet::ReaderProperties pages(&pool);
    pages.enable_buffered_stream();
    pages.set_buffer_size(1 << 16);
    pages.set_page_checksum_verification(true);
    pages.set_thrift_container_size_limit(1 << 14); // Arrow reads the schema by recursion, so this bounds its stack.
    parquet::arrow::FileReaderBuilder builder;
    require(builder.Open(require(arrow::io::ReadableFile::Open(QFile::encodeName(path).toStdString(), &pool)), pages));
    const auto metadata = builder.raw_reader()->metadata();
    checkColumnCount(metadata->num_columns(), BadInput::wholeFile);
    checkNesting(*metadata->schema()->group_node(), 0);

    parquet::ArrowReaderProperties rows(false);
    rows.set_pre_buffer(false);
    rows.set_batch_size(batchRows(*metadata));
    rows.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
    return require(builder.memory_pool(&pool)->properties(rows)->Build());
}

JsonNode describedFeatures(const parquet::FileMetaData& metadata) {
    const auto& pairs = metadata.key_value_metadata();
    return pairs ? JsonNode::parse(pairs->Get(featuresKey).ValueOr(""))["info"]["features"] : JsonNode();
}

/// pandas stores an index of evenly spaced numbers as a range in the file's metadata, and not as a column.
struct RangeIndex {
    std::string name;
    std::int64_t start = 0;
    std::int64_t step = 1;

    /// The arithmetic is unsigned, so that no file can make it overflow.
    std::int64_t at(std::int64_t row) const {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(start) +
                                         static_cast<std::uint64_t>(step) * static_cast<std::uint64_t>(row));
    }
};

/// An index with no name only numbers the rows. One of another length is left from before some rows were removed.
std::optional<RangeIndex> namedRangeIndex(const parquet::FileMetaData& metadata) {
    const auto& pairs = metadata.key_value_metadata();
    if (!pairs)
        return std::nullopt;
    const JsonNode range = JsonNode::parse(pairs->Get("pandas").ValueOr(""))["index_columns"][0];
    RangeIndex index{range["name"].toString().toStdString(), range["start"].toInt64(), range["step"].toInt64()};
    const auto isInside = [&](std::int64_t row) {
        return index.step > 0 ? index.at(row) < range["stop"].toInt64() : index.at(row) > range["stop"].toInt64();
    };
    if (index.name.empty() || !isInside(metadata.num_rows() - 1) || isInside(metadata.num_rows()))
        return std::nullopt;
    return index;
}

void readBatches(const Input& input, RowSink& sink) {
    arrow::ProxyMemoryPool own(arrow::system_memory_pool()); // It counts this file's memory alone.
    arrow::CappedMemoryPool pool(&own, arrowBytes);
    const auto file = openParquet(input.source.path, pool);
    const auto metadata = file->parquet_reader()->metadata();
    const auto batches = require(file->GetRecordBatchReader());

    const arrow::StructType table(batches->schema()->fields());
    const Feature features(table, describedFeatures(*metadata));
    FlatColumns columns;
    columns.add("", table, features);
    if (columns.names.empty())
        return;
    std::optional<RangeIndex> index = namedRangeIndex(*metadata);
    if (index && std::ranges::contains(columns.names, index->name))
        index.reset();
    if (index)
        columns.names.push_back(index->name);
    checkColumnCount(columns.names.size(), BadInput::wholeFile);
    sink.header(distinctNames(columns.names, BadInput::wholeFile));

    const std::int64_t most =
        std::max<std::int64_t>(limits::unpackedBytes, limits::unpackedRatio * QFileInfo(input.source.path).size());
    ValueReader values;
    std::vector<Field> fields(columns.names.size());
    std::string indexCell;
    std::int64_t line = 0;
    while (const auto batch = require(batches->Next())) {
        require(batch->Validate());
        arrow::ArrayVector arrays;
        flatten(batch->columns(), pool, arrays);
        for (std::int64_t row = 0; row < batch->num_rows(); ++row) {
            if (index) {
                indexCell = std::to_string(index->at(line));
                fields.back() = {indexCell};
            }
            values.startRow(++line);
            for (std::size_t column = 0; column < columns.features.size(); ++column)
                fields[column] = values.read(*arrays[column], row, *columns.features[column]);
            if (values.bytesRead() > most)
                throw BadInput(
                    BadInput::wholeFile,
                    Message::tr("It unpacks to more than %1 times its size, which is the limit. If you trust "
                                "it, save it as CSV with another program first.")
                        .arg(limits::unpackedRatio));
            sink.row({line, fields});
        }
        input.progress(static_cast<double>(line) / static_cast<double>(std::max(line, metadata->num_rows())));
    }
    if (line != metadata->num_rows())
        refuseParquet(arrow::Status::Invalid(line, " of ", metadata->num_rows(), " rows"));
}

} // namespace

void readWithArrow(const Input& input, RowSink& sink) {
    try {
        readBatches(input, sink);
    } catch (const parquet::ParquetException& failure) {
        refuseParquet(arrow::Status::Invalid(failure.what()));
    }
}

} // namespace crivo::formats
