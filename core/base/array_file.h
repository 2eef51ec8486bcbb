#pragma once

#include <QFileDevice>
#include <functional>
#include <ranges>

namespace crivo {

/// A cache of flat arrays, as they lie in this machine's memory. One function lists them for both directions:
///
///     const auto transfer = [&](ArrayFile& file) { file(names, counts); };
///
/// Whatever it holds can be computed again, so nothing here fails: a file that is missing or damaged does not load.
class ArrayFile {
public:
    using Transfer = std::function<void(ArrayFile&)>;

    /// Replaces the file in one step.
    static void save(const QString& path, const Transfer& transfer);

    /// If it returns false, the arrays hold nothing of use.
    static bool load(const QString& path, const Transfer& transfer);

    /// Takes strings, and vectors of things without pointers or padding.
    template <std::ranges::contiguous_range... Arrays>
    void operator()(Arrays&... arrays) {
        const auto transfer = [this](auto& array) {
            array.resize(count(array.size(), sizeof array[0]));
            bytes(reinterpret_cast<char*>(array.data()), array.size() * sizeof array[0]);
        };
        (transfer(arrays), ...);
    }

    /// Writes `size`, or reads a count of things that take at least `unit` bytes each.
    std::size_t count(std::size_t size, std::size_t unit = 1);

private:
    explicit ArrayFile(QFileDevice& file) : file_(file) {}

    void bytes(char* data, std::size_t size);

    QFileDevice& file_;
    bool sound_ = true;
};

} // namespace crivo
