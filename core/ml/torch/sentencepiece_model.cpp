#include "core/ml/torch/sentencepiece_model.h"

#include <QtEndian>
#include <cstdint>
#include <optional>

#include "core/ml/torch/checkpoint.h"

namespace crivo::ml {
namespace {

std::optional<std::uint64_t> takeVarint(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

/// Passes each field of a Protocol Buffers message with its number and its bytes. False if the message is damaged.
template <class Visit>
bool forEachField(std::string_view message, const Visit& visit) {
    enum WireType { Varint = 0, Fixed64 = 1, Sized = 2, Fixed32 = 5 };
    while (!message.empty()) {
        const auto tag = takeVarint(message);
        const int type = tag ? int(*tag & 7) : -1;
        std::optional<std::uint64_t> size;
        if (type == Sized)
            size = takeVarint(message);
        else if (type == Fixed32 || type == Fixed64)
            size = type == Fixed32 ? 4 : 8;
        else if (type == Varint && takeVarint(message))
            size = 0;
        if (!size || *size > message.size())
            return false;
        visit(*tag >> 3, message.substr(0, *size));
        message.remove_prefix(*size);
    }
    return true;
}

} // namespace

// The numbers are those of sentencepiece_model.proto. SentencePiece's library gives no access to the character map.
SentencePieceModel readSentencePieceModel(const std::filesystem::path& file) {
    SentencePieceModel model;
    const auto readPiece = [&](std::uint64_t number, std::string_view bytes) {
        if (number == 1)
            model.pieces.back().first = bytes;
        else if (number == 2 && bytes.size() == sizeof(float))
            model.pieces.back().second = qFromLittleEndian<float>(bytes.data());
    };
    const auto readNormalizer = [&](std::uint64_t number, std::string_view bytes) {
        if (number == 2)
            model.characterMap = QByteArrayView(bytes).toByteArray();
    };
    bool sound = true;
    const auto readModel = [&](std::uint64_t number, std::string_view bytes) {
        if (number == 1) {
            model.pieces.emplace_back();
            sound &= forEachField(bytes, readPiece);
        } else if (number == 3) {
            sound &= forEachField(bytes, readNormalizer);
        }
    };
    if (!forEachField(readFile(file).toStdString(), readModel) || !sound || model.pieces.size() <= 3)
        throw damagedCheckpoint(file, Message::tr("it is not a SentencePiece model"));
    return model;
}

} // namespace crivo::ml
