#include "core/formats/columns/reply_index.h"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"

namespace crivo::formats {
namespace {

std::int32_t turnNumberOf(const Record& record) {
    const std::string_view digits = withoutZeroFraction(record.turn);
    std::int32_t number = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
    if (error != std::errc() || end != std::to_address(digits.end()))
        throw BadInput(record.line, Message::tr("The turn “%1” is no whole number. Choose another column of turn "
                                                "numbers, or none.")
                                        .arg(excerpt(record.turn)));
    return number;
}

} // namespace

void ReplyIndex::add(const Record& record) {
    // A table with a row for each vote repeats its posts.
    if (!record.hasText || !parents_.try_emplace(std::string(record.id), record.parent).second)
        return;
    if (record.thread.empty() || (!inOrder_ && record.turn.empty()))
        return;
    auto& turns = threads_[std::string(record.thread)];
    turns.push_back({inOrder_ ? std::ssize(turns) : turnNumberOf(record), std::string(record.id)});
}

void ReplyIndex::finish() {
    for (std::vector<Turn>& turns : std::views::values(threads_)) {
        std::ranges::sort(turns, {}, &Turn::number);
        for (const Turn& turn : turns) {
            const auto before = std::ranges::equal_range(turns, turn.number - 1, {}, &Turn::number);
            if (std::string& parent = parents_[turn.id]; parent.empty() && before.size() == 1)
                parent = before.front().id;
        }
    }
    threads_.clear();
    repliedTo_.reserve(parents_.size());
    for (const std::string& parent : std::views::values(parents_))
        repliedTo_.insert(parent);
}

std::string_view ReplyIndex::parentOf(const Record& record) const {
    const auto found = parents_.find(std::string(record.id));
    return found == parents_.end() ? record.parent : std::string_view(found->second);
}

} // namespace crivo::formats
