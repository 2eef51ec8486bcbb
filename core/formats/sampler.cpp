#include "core/formats/sampler.h"

#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

struct Enough : std::exception {};

} // namespace

Sampler::Sampler(const Format& format, const Input& input, std::size_t rows)
    : formatName(Message::tr(format.name)), rows_(rows) {
    try {
        format.read(input, *this);
    } catch (const Enough&) {
        return;
    }
}

void Sampler::row(const Row& row) {
    sample.hasAnswers |= !row.answers.empty();
    std::vector<std::string>& cells = sample.rows.emplace_back();
    for (const Field& field : row.fields) {
        if (field.list)
            sample.lists.insert(cells.size());
        bytes_ += cells.emplace_back(field.text).size();
    }
    if (sample.rows.size() >= rows_ || bytes_ > limits::postBytes)
        throw Enough();
}

} // namespace crivo::formats
