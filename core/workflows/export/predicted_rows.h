#pragma once

#include "core/formats/table_writer.h"
#include "core/workflows/training/outside_posts.h"

namespace crivo {

/// A batch of the input's rows on its way through predictFile(): it is filled, prepared, predicted and written.
class PredictedRows {
public:
    /// Starts a row. `post` is missing if it has no text, and `parent` is what the post replies to, if the row has it.
    void addRow(std::string_view id, std::optional<Post> post, std::optional<Post> parent);

    /// Adds to the last row a cell of the input, which goes in the `column`th of the columns that are passed on.
    void addCell(std::size_t column, std::string_view text, bool isList);

    std::size_t size() const { return rows_.size(); }
    bool hasPosts() const { return !posts_.empty(); }
    bool isFull() const;

    /// Calls readOutsidePosts(), and returns its description. No later step needs the project.
    QString prepare(const Project& project, const ModelSnapshot& snapshot, const Progress& progress);

    void predict(const ModelSnapshot& snapshot);

    /// Writes each row's id, its predictions and the first `passedOn` of the input's columns.
    void write(const ModelSnapshot& snapshot, std::size_t passedOn, formats::TableWriter& writer) const;

    /// Keeps the memory for the next batch.
    void clear();

private:
    struct Text {
        std::size_t start = 0; ///< In `letters_`.
        std::size_t length = 0;
    };
    struct Row {
        Text id;
        std::optional<std::size_t> post; ///< Its position in `posts_`.
        std::size_t cells = 0;
    };
    struct InputCell {
        std::size_t column = 0;
        Text text;
        bool isList = false;
    };

    Text store(std::string_view text);
    std::string_view read(Text text) const { return std::string_view(letters_).substr(text.start, text.length); }
    void addPredictions(std::vector<formats::Cell>& cells, const ModelSnapshot& snapshot,
                        std::optional<std::size_t> post, Suggestion& scratch) const;

    std::string letters_;
    std::vector<Row> rows_;
    std::vector<InputCell> cells_; // Of all the rows, in order.
    std::vector<Post> posts_;
    std::vector<Post> parents_;
    std::size_t parentBytes_ = 0;
    OutsideInputs outside_;
    std::vector<ml::Matrix> probabilities_; // By dimension.
};

} // namespace crivo
