#include <algorithm>
#include <cmath>

#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_nested.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/interfaces.h>
#include <arrow/memory_pool.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <parquet/arrow/writer.h>

#include "core/formats/arrow/module.h"
#include "core/formats/label_cell.h"
#include "core/formats/spans/span_cell.h"
#include "core/formats/writers/output_file.h"

namespace crivo::formats {

namespace {

using ColumnType = TableColumn::Type;

class ArrowOutput final : public arrow::io::OutputStream {
public:
    explicit ArrowOutput(OutputFile& file) : file_(file) {}

    using OutputStream::Write;
    arrow::Status Write(const void* bytes, std::int64_t size) override {
        position_ += size;
        const bool sent = file_.tryToWrite({static_cast<const char*>(bytes), static_cast<std::size_t>(size)});
        return sent ? arrow::Status::OK() : arrow::Status::IOError("");
    }
    arrow::Result<std::int64_t> Tell() const override { return position_; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

private:
    OutputFile& file_;
    std::int64_t position_ = 0;
};

/// Gathers one column's cells for a row group.
class ColumnBuilder {
public:
    explicit ColumnBuilder(TableColumn column) : column_(std::move(column)) {}

    arrow::Status append(const Cell& cell) {
        const auto* text = std::get_if<std::string_view>(&cell);
        const auto* number = std::get_if<double>(&cell);
        if (std::holds_alternative<std::monostate>(cell) || (text && text->empty()) ||
            (number && !std::isfinite(*number))) {
            missingAtFirst_ += builder_ ? 0 : 1;
            return builder_ ? builder_->AppendNull() : arrow::Status::OK();
        }
        if (column_.type == ColumnType::Any && !text)
            column_.type = number ? ColumnType::Number : ColumnType::List;
        ARROW_RETURN_NOT_OK(start());
        if (text)
            return appendText(*text);
        if (const auto* json = std::get_if<JsonText>(&cell))
            return appendText(json->text);
        if (const auto* spans = std::get_if<SpanList>(&cell))
            return column_.type == ColumnType::Spans ? appendStructs(*spans) : appendText(jsonOf(*spans));
        return number ? appendNumber(*number) : appendList(std::get<std::vector<std::string>>(cell));
    }

    /// Takes the cells so far. From then on the type is fixed.
    arrow::Result<std::shared_ptr<arrow::Array>> take() {
        ARROW_RETURN_NOT_OK(start());
        return builder_->Finish();
    }

    const TableColumn& column() const { return column_; }

private:
    template <class Builder>
    Builder& builder() {
        return static_cast<Builder&>(*builder_);
    }

    std::shared_ptr<arrow::DataType> arrowType() const {
        const auto& label = column_.classes.empty() ? arrow::utf8() : arrow::int64();
        switch (column_.type) {
        case ColumnType::Integer:
            return arrow::int64();
        case ColumnType::Number:
            return arrow::float64();
        case ColumnType::Boolean:
            return arrow::boolean();
        case ColumnType::List:
            return arrow::list(label);
        case ColumnType::Spans:
            return arrow::list(
                arrow::struct_({arrow::field("start", arrow::int64()), arrow::field("end", arrow::int64()),
                                arrow::field("label", arrow::utf8()), arrow::field("quote", arrow::utf8())}));
        default:
            return label;
        }
    }

    arrow::Status start() {
        if (builder_)
            return arrow::Status::OK();
        if (column_.type == ColumnType::Any)
            column_.type = ColumnType::Text;
        ARROW_ASSIGN_OR_RAISE(builder_, arrow::MakeBuilder(arrowType(), arrow::system_memory_pool()));
        return builder_->AppendNulls(missingAtFirst_);
    }

    arrow::Status appendLabelTo(arrow::ArrayBuilder& labels, std::string_view label) const {
        if (column_.classes.empty())
            return static_cast<arrow::StringBuilder&>(labels).Append(label);
        const auto found = std::ranges::find(column_.classes, label);
        if (found == column_.classes.end())
            return mismatch();
        return static_cast<arrow::Int64Builder&>(labels).Append(found - column_.classes.begin());
    }

    arrow::Status appendText(std::string_view text) {
        if (column_.type == ColumnType::Text)
            return appendLabelTo(*builder_, text);
        if (column_.type == ColumnType::Boolean)
            return builder<arrow::BooleanBuilder>().Append(text == "yes");
        return appendList({std::string(text)});
    }

    arrow::Status appendNumber(double number) {
        if (column_.type == ColumnType::Number)
            return builder<arrow::DoubleBuilder>().Append(number);
        if (column_.type == ColumnType::Integer)
            return builder<arrow::Int64Builder>().Append(std::llround(number));
        return appendText(fmt::to_string(number));
    }

    arrow::Status appendList(const std::vector<std::string>& labels) {
        if (column_.type == ColumnType::Text)
            return appendLabelTo(*builder_, joinLabels(labels));
        if (column_.type != ColumnType::List)
            return mismatch();
        auto& lists = builder<arrow::ListBuilder>();
        ARROW_RETURN_NOT_OK(lists.Append());
        for (const std::string& label : labels)
            ARROW_RETURN_NOT_OK(appendLabelTo(*lists.value_builder(), label));
        return arrow::Status::OK();
    }

    arrow::Status appendStructs(const SpanList& spans) {
        auto& lists = builder<arrow::ListBuilder>();
        auto& items = static_cast<arrow::StructBuilder&>(*lists.value_builder());
        auto& quotes = static_cast<arrow::StringBuilder&>(*items.field_builder(3));
        arrow::Status status = lists.Append();
        for (const QuotedSpan& span : spans) {
            status &= items.Append();
            status &= static_cast<arrow::Int64Builder&>(*items.field_builder(0)).Append(span.start);
            status &= static_cast<arrow::Int64Builder&>(*items.field_builder(1)).Append(span.end);
            status &= appendLabelTo(*items.field_builder(2), span.label);
            status &= span.quote ? quotes.Append(*span.quote) : quotes.AppendNull();
        }
        return status;
    }

    arrow::Status mismatch() const { return arrow::Status::TypeError("a cell does not fit the column ", column_.name); }

    TableColumn column_;
    std::unique_ptr<arrow::ArrayBuilder> builder_; ///< Null until the type is known.
    std::int64_t missingAtFirst_ = 0;
};

/// As `datasets` describes a column. "Sequence" is its older word for a list, which every release reads.
nlohmann::ordered_json featureOf(const TableColumn& column, const arrow::DataType& type) {
    if (type.id() == arrow::Type::STRUCT) {
        nlohmann::ordered_json members;
        for (const auto& member : type.fields())
            members[member->name()] = featureOf({}, *member->type());
        return members;
    }
    // A Sequence of structs would be read as a struct of lists.
    if (type.id() == arrow::Type::LIST && type.field(0)->type()->id() == arrow::Type::STRUCT)
        return nlohmann::ordered_json::array({featureOf(column, *type.field(0)->type())});
    if (type.id() == arrow::Type::LIST)
        return {{"feature", featureOf(column, *type.field(0)->type())}, {"_type", "Sequence"}};
    if (!column.classes.empty())
        return {{"names", column.classes}, {"_type", "ClassLabel"}};
    return {{"dtype", type.id() == arrow::Type::DOUBLE ? "float64" : type.ToString()}, {"_type", "Value"}};
}

class ParquetWriter final : public TableWriter {
public:
    ParquetWriter(const QString& path, std::span<const TableColumn> columns)
        : file_(path), columns_(columns.begin(), columns.end()) {}

    void write(std::span<const Cell> row) override {
        Q_ASSERT(row.size() == columns_.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            check(columns_[column].append(row[column]));
            const auto* text = std::get_if<std::string_view>(&row[column]);
            bytes_ += sizeof(double) + (text ? text->size() : 0);
        }
        ++rows_;
        if (bytes_ >= groupBytes)
            check(writeGroup());
    }

    std::int64_t commit() override {
        if (rows_ > 0 || !writer_)
            check(writeGroup());
        check(writer_->Close());
        file_.commit();
        return 0;
    }

private:
    static constexpr std::size_t groupBytes = 16 << 20;

    arrow::Status open(const arrow::ArrayVector& arrays) {
        arrow::FieldVector fields;
        nlohmann::ordered_json described;
        for (std::size_t position = 0; position < arrays.size(); ++position) {
            const TableColumn& column = columns_[position].column();
            fields.push_back(arrow::field(column.name, arrays[position]->type()));
            described["info"]["features"][column.name] = featureOf(column, *arrays[position]->type());
        }
        const arrow::Schema schema(fields, arrow::key_value_metadata({featuresKey}, {described.dump()}));
        // Every reader has Snappy. Statistics would cost time, and help no one who reads a whole corpus.
        parquet::WriterProperties::Builder properties;
        properties.memory_pool(arrow::system_memory_pool())->compression(arrow::Compression::SNAPPY);
        properties.disable_statistics()->enable_page_checksum();
        // A dictionary that is this large has too many different values, such as ids or texts, to be of use.
        properties.dictionary_pagesize_limit(64 << 10);
        return parquet::arrow::FileWriter::Open(schema, arrow::system_memory_pool(),
                                                std::make_shared<ArrowOutput>(file_), properties.build(),
                                                parquet::ArrowWriterProperties::Builder().store_schema()->build())
            .Value(&writer_);
    }

    arrow::Status writeGroup() {
        arrow::ArrayVector arrays;
        for (ColumnBuilder& column : columns_)
            ARROW_RETURN_NOT_OK(column.take().Value(&arrays.emplace_back()));
        if (!writer_)
            ARROW_RETURN_NOT_OK(open(arrays));
        bytes_ = 0;
        const std::int64_t rows = std::exchange(rows_, 0);
        return writer_->WriteTable(*arrow::Table::Make(writer_->schema(), arrays, rows),
                                   std::max<std::int64_t>(rows, 1));
    }

    void check(const arrow::Status& status) const {
        if (!status.ok())
            throw file_.failure(QString::fromStdString(status.message()));
    }

    OutputFile file_;
    std::vector<ColumnBuilder> columns_;
    std::unique_ptr<parquet::arrow::FileWriter> writer_; ///< Null until the first row group, which fixes the types.
    std::int64_t rows_ = 0;                              ///< In this row group.
    std::size_t bytes_ = 0;
};

} // namespace

std::unique_ptr<TableWriter> writeWithArrow(const QString& path, std::span<const TableColumn> columns) {
    return std::make_unique<ParquetWriter>(path, columns);
}

} // namespace crivo::formats
