#include "core/ml/torch/safetensors.h"

#include <QtEndian>
#include <algorithm>
#include <bit>

#include <QFloat16>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {

void Safetensors::Entry::read(std::size_t first, std::span<float> out) const {
    // Tensors need not be aligned, and in RoBERTa's own file they are not.
    if (type_ == Type::Float) {
        qFromLittleEndian<float>(bytes_ + first * sizeof(float), std::ssize(out), out.data());
        return;
    }
    for (std::size_t i = 0; i < out.size(); ++i) {
        const auto bits = qFromLittleEndian<std::uint16_t>(bytes_ + (first + i) * sizeof(std::uint16_t));
        out[i] = type_ == Type::Half ? float(std::bit_cast<qfloat16>(bits))
                                     : std::bit_cast<float>(std::uint32_t(bits) << 16);
    }
}

Safetensors::Safetensors(const std::filesystem::path& file) : file_(file) {
    if (!file_.open(QIODevice::ReadOnly))
        throw damagedCheckpoint(file, file_.errorString());
    constexpr qint64 prefix = sizeof(std::uint64_t);
    const unsigned char* bytes = file_.size() > prefix ? file_.map(0, file_.size()) : nullptr;
    const qint64 length = bytes ? qFromLittleEndian<qint64>(bytes) : 0;
    if (length > 0 && length <= file_.size() - prefix)
        header_ = JsonNode::parse({reinterpret_cast<const char*>(bytes) + prefix, std::size_t(length)});
    if (!header_.isObject())
        throw damagedCheckpoint(file, Message::tr("it is not in the safetensors format"));
    data_ = std::span(bytes, file_.size()).subspan(prefix + length);
}

std::vector<std::string> Safetensors::names() const {
    std::vector<std::string> all;
    for (const auto& [name, tensor] : header_.members())
        if (name != "__metadata__")
            all.push_back(name.toStdString());
    return all;
}

bool Safetensors::contains(const std::string& name) const {
    return header_.contains(name);
}

std::vector<std::int64_t> Safetensors::shape(const std::string& name) const {
    if (!contains(name))
        throw damagedCheckpoint(file_.filesystemFileName(), Message::tr("it has no tensor %1").arg(name.c_str()));
    std::vector<std::int64_t> sizes;
    for (const auto& size : header_[name]["shape"].elements())
        sizes.push_back(size.toInt());
    return sizes;
}

Safetensors::Entry Safetensors::entry(const std::string& name, std::span<const std::int64_t> expectedShape) const {
    const auto damaged = [&](const QString& reason) {
        return damagedCheckpoint(file_.filesystemFileName(), reason.arg(name.c_str()));
    };
    if (!std::ranges::equal(shape(name), expectedShape))
        throw damaged(Message::tr("the tensor %1 does not have the size that config.json gives"));

    const JsonNode tensor = header_[name];
    const QString type = tensor["dtype"].toString();
    Entry entry;
    if (type == "F16")
        entry.type_ = Entry::Type::Half;
    else if (type == "BF16")
        entry.type_ = Entry::Type::Bfloat16;
    else if (type != "F32")
        throw unsupportedCheckpoint(Message::tr("weights of the type \"%1\"").arg(type));

    // Counted in a double, which cannot overflow.
    double size = entry.type_ == Entry::Type::Float ? 4 : 2;
    for (const std::int64_t extent : expectedShape)
        size *= double(extent);
    const qint64 begin = tensor["data_offsets"][0].toInt64(-1);
    const qint64 end = tensor["data_offsets"][1].toInt64(-1);
    if (begin < 0 || end < begin || end > std::ssize(data_) || double(end - begin) != size)
        throw damaged(Message::tr("the tensor %1 is cut short"));
    entry.bytes_ = data_.data() + begin;
    return entry;
}

} // namespace crivo::ml
