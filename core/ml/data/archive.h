#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace crivo::ml {

/// Says what some stored bytes hold. Raise the version whenever a `transfer` that they depend on changes.
struct Format {
    std::string_view signature;
    std::size_t version = 1;
};

/// The binary format of all that the learning code stores: a signature, a version, the fields, and a checksum.
///
/// One function lists a type's fields for both writing and reading, so the two cannot drift apart:
///
///     void transfer(Archive& archive) { archive(weights_, bias_); }
///
/// It takes types with such a function, plain values without pointers or padding, and strings, vectors, maps and shared
/// pointers of these. An object behind several shared pointers is stored once.
///
/// This is not cereal because a project may come from a stranger, and cereal allocates whatever size the bytes claim.
class Archive {
public:
    using Transfer = std::function<void(Archive&)>;

    static std::string write(Format format, const Transfer& transfer);
    /// Throws Error if the bytes are damaged, or have another format or version.
    static void read(Format format, std::string_view bytes, const Transfer& transfer);
    /// Reads what release 0.1.0 stored in projects: only the fields, with counts of eight bytes.
    static void readUnversioned(std::string_view bytes, const Transfer& transfer);

    /// Replaces the file in one step, and makes its folder if need be. Both throw Error.
    static void save(const std::filesystem::path& file, Format format, const Transfer& transfer);
    static void load(const std::filesystem::path& file, Format format, const Transfer& transfer);

    /// Throws the Error for damaged bytes unless `sound` is true.
    static void require(bool sound);

    bool reading() const { return !sink_; }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

    /// Writes `value` at seven bits a byte, or reads a number that is at most `most`. Returns the number.
    std::size_t varint(std::size_t value, std::size_t most);
    /// Writes `size`, or reads a count of items that take at least `unit` bytes each. Returns the count.
    std::size_t count(std::size_t size, std::size_t unit = 1);

private:
    using Sink = std::function<void(std::string_view)>;

    template <class T>
    static constexpr bool isPlain =
        std::is_trivially_copyable_v<T> && !requires(T& value, Archive& archive) { value.transfer(archive); };

    Archive() = default;
    static void writeTo(const Sink& sink, Format format, const Transfer& transfer);
    void raw(void* data, std::size_t size);

    template <class T>
    void field(T& value) {
        if constexpr (isPlain<T>)
            raw(&value, sizeof value);
        else if constexpr (requires { value.transfer(*this); })
            value.transfer(*this);
        else
            sequence(value);
    }

    template <class Sequence, class Item = Sequence::value_type>
    void sequence(Sequence& items) {
        items.resize(count(items.size(), isPlain<Item> ? sizeof(Item) : 1));
        if constexpr (isPlain<Item>)
            raw(items.data(), items.size() * sizeof(Item));
        else
            for (Item& item : items)
                field(item);
    }

    template <class Key, class Value, class Order>
    void field(std::map<Key, Value, Order>& map) {
        std::vector<std::pair<Key, Value>> entries(map.begin(), map.end());
        entries.resize(count(entries.size()));
        for (auto& [key, value] : entries)
            (*this)(key, value);
        if (reading())
            map = {entries.begin(), entries.end()};
    }

    template <class T>
    void field(std::shared_ptr<const T>& pointer) {
        auto object = std::const_pointer_cast<T>(pointer);
        const std::size_t number = numberOf(object);
        if (number == shared_.size()) {
            object = reading() ? std::make_shared<T>() : object;
            shared_.push_back(object);
            field(*object);
        }
        if (reading())
            pointer = std::static_pointer_cast<const T>(shared_[number]);
    }

    /// Transfers an object's place in `shared_`, which is past the end the first time.
    std::size_t numberOf(const std::shared_ptr<void>& object);

    Sink sink_;
    std::string_view unread_;
    bool wideCounts_ = false;
    std::vector<std::shared_ptr<void>> shared_{nullptr};
};

/// A Transfer of some variables, which must outlive it. Writing changes none of them, so for that they may be const.
template <class... Fields>
Archive::Transfer fieldsOf(Fields&... fields) {
    return [&fields...](Archive& archive) { archive(const_cast<std::remove_const_t<Fields>&>(fields)...); };
}

} // namespace crivo::ml
