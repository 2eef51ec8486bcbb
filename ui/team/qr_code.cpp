#include "ui/team/qr_code.h"

namespace crivo::ui {
namespace {

using Bytes = std::vector<std::uint8_t>;

struct Version {
    int number;
    int codewords;
    int blocks;
    int checkWords; ///< In each block.

    int dataWords() const { return codewords - blocks * checkWords; }
    int lengthBits() const { return number < 10 ? 8 : 16; }
    int side() const { return 17 + 4 * number; }
};

constexpr std::array<Version, 10> versions{{{1, 26, 1, 10},
                                            {2, 44, 1, 16},
                                            {3, 70, 1, 26},
                                            {4, 100, 2, 18},
                                            {5, 134, 2, 24},
                                            {6, 172, 4, 16},
                                            {7, 196, 4, 18},
                                            {8, 242, 4, 22},
                                            {9, 292, 5, 22},
                                            {10, 346, 5, 26}}};

/// In GF(256), modulo x⁸ + x⁴ + x³ + x² + 1.
std::uint8_t times(unsigned left, unsigned right) {
    unsigned product = 0;
    for (; right != 0; right >>= 1, left = (left << 1) ^ (left & 0x80 ? 0x11D : 0))
        product ^= right & 1 ? left : 0;
    return product;
}

Bytes reedSolomon(Bytes data, int count) {
    Bytes generator{1};
    for (unsigned root = 1; std::ssize(generator) <= count; root = times(root, 2)) {
        generator.push_back(0);
        for (std::size_t term = generator.size() - 1; term > 0; --term)
            generator[term] ^= times(generator[term - 1], root);
    }
    const std::size_t length = data.size();
    data.resize(length + count);
    for (std::size_t place = 0; place < length; ++place)
        for (int term = 1; term <= count; ++term)
            data[place + term] ^= times(generator[term], data[place]);
    return {data.end() - count, data.end()};
}

Bytes dataWordsOf(std::string_view text, const Version& version) {
    Bytes data(version.dataWords());
    std::size_t used = 0;
    const auto put = [&](std::size_t value, int bits) {
        for (; bits-- > 0; ++used)
            data[used / 8] |= (value >> bits & 1) << (7 - used % 8);
    };
    put(0b0100, 4);
    put(text.size(), version.lengthBits());
    for (const unsigned char byte : text)
        put(byte, 8);
    put(0, 4);
    for (bool first = true; used < 8 * data.size(); first = !first)
        put(first ? 0xEC : 0x11, 8);
    return data;
}

/// The blocks' data words in turn, and then their check words. The later blocks may be one word longer.
Bytes codewordsOf(const Bytes& data, const Version& version) {
    std::vector<Bytes> blocks(version.blocks);
    std::vector<Bytes> checks(version.blocks);
    auto next = data.begin();
    for (int block = 0; block < version.blocks; ++block) {
        const auto length = (data.end() - next) / (version.blocks - block);
        blocks[block].assign(next, next + length);
        checks[block] = reedSolomon(blocks[block], version.checkWords);
        next += length;
    }
    Bytes codewords;
    for (const std::vector<Bytes>* part : {&blocks, &checks})
        for (std::size_t place = 0; place < part->back().size(); ++place)
            for (const Bytes& block : *part)
                if (place < block.size())
                    codewords.push_back(block[place]);
    return codewords;
}

/// The value followed by its BCH check bits.
unsigned withCheckBits(unsigned value, unsigned polynomial) {
    const int width = std::bit_width(polynomial);
    const unsigned shifted = value << (width - 1);
    unsigned rest = shifted;
    while (std::bit_width(rest) >= width)
        rest ^= polynomial << (std::bit_width(rest) - width);
    return shifted | rest;
}

bool isInverted(int mask, int x, int y) {
    const std::array rules{(x + y) % 2,
                           y % 2,
                           x % 3,
                           (x + y) % 3,
                           (y / 2 + x / 3) % 2,
                           x * y % 2 + x * y % 3,
                           (x * y % 2 + x * y % 3) % 2,
                           ((x + y) % 2 + x * y % 3) % 2};
    return rules[mask] == 0;
}

class Symbol {
public:
    Symbol(const Version& version, const Bytes& codewords, int mask)
        : side_(version.side()), rows_(side_, std::string(side_, unset)) {
        drawPatterns(version);
        drawFormat(version, mask);
        drawData(codewords, mask);
    }

    /// The standard's measure of how hard it is to scan.
    int penalty() const {
        int points = 0;
        int dark = 0;
        for (int y = 0; y < side_; ++y) {
            std::string column;
            for (int x = 0; x < side_; ++x) {
                column += rows_[x][y];
                const char here = rows_[y][x];
                dark += here == '1';
                if (x > 0 && y > 0 && here == rows_[y][x - 1] && here == rows_[y - 1][x] && here == rows_[y - 1][x - 1])
                    points += 3;
            }
            points += penaltyOf(rows_[y]) + penaltyOf(column);
        }
        return points + 10 * (std::abs(20 * dark - 10 * side_ * side_) / (side_ * side_));
    }

    QImage image() const {
        constexpr int quiet = 4;
        QImage image(side_ + 2 * quiet, side_ + 2 * quiet, QImage::Format_RGB32);
        image.fill(Qt::white);
        for (int y = 0; y < side_; ++y)
            for (int x = 0; x < side_; ++x)
                if (rows_[y][x] == '1')
                    image.setPixelColor(x + quiet, y + quiet, Qt::black);
        return image;
    }

private:
    static constexpr char unset = ' ';

    static int penaltyOf(const std::string& line) {
        int points = 0;
        for (const auto run : line | std::views::chunk_by(std::equal_to()))
            points += run.size() >= 5 ? static_cast<int>(run.size()) - 2 : 0;
        for (std::size_t place = 0; place + 11 <= line.size(); ++place)
            if (const std::string part = line.substr(place, 11); part == "10111010000" || part == "00001011101")
                points += 40;
        return points;
    }

    void set(int x, int y, bool dark) {
        if (x >= 0 && y >= 0 && x < side_ && y < side_)
            rows_[y][x] = dark ? '1' : '0';
    }

    /// Concentric squares. Bit n of `rings` is the colour at distance n.
    void drawSquares(int x, int y, int radius, unsigned rings) {
        for (int down = -radius; down <= radius; ++down)
            for (int across = -radius; across <= radius; ++across)
                set(x + across, y + down, rings >> std::max(std::abs(across), std::abs(down)) & 1);
    }

    void drawPatterns(const Version& version) {
        for (int place = 0; place < side_; ++place) {
            set(place, 6, place % 2 == 0);
            set(6, place, place % 2 == 0);
        }
        for (const auto& [x, y] : {std::pair(3, 3), {side_ - 4, 3}, {3, side_ - 4}})
            drawSquares(x, y, 4, 0b01011);
        const int far = side_ - 7;
        const int middle = side_ / 2;
        if (version.number >= 2)
            drawSquares(far, far, 2, 0b101);
        if (version.number >= 7)
            for (const auto& [x, y] :
                 {std::pair(middle, 6), {6, middle}, {middle, middle}, {far, middle}, {middle, far}})
                drawSquares(x, y, 2, 0b101);
    }

    void drawFormat(const Version& version, int mask) {
        const unsigned format = withCheckBits(mask, 0x537) ^ 0x5412; // Level M is 00.
        for (int bit = 0; bit < 15; ++bit) {
            const bool dark = format >> bit & 1;
            if (bit < 8) {
                set(8, bit + (bit >= 6), dark);
                set(side_ - 1 - bit, 8, dark);
            } else {
                set(14 - bit + (bit == 8), 8, dark);
                set(8, side_ - 15 + bit, dark);
            }
        }
        set(8, side_ - 8, true);
        for (int bit = 0; version.number >= 7 && bit < 18; ++bit) {
            const bool dark = withCheckBits(version.number, 0x1F25) >> bit & 1;
            set(side_ - 11 + bit % 3, bit / 3, dark);
            set(bit / 3, side_ - 11 + bit % 3, dark);
        }
    }

    /// Up and down in strips of two columns, from the right, stepping over the timing pattern.
    void drawData(const Bytes& codewords, int mask) {
        std::size_t bit = 0;
        bool upward = true;
        for (int right = side_ - 1; right > 0; right -= right == 8 ? 3 : 2, upward = !upward) {
            for (int step = 0; step < 2 * side_; ++step) {
                const int x = right - step % 2;
                const int y = upward ? side_ - 1 - step / 2 : step / 2;
                if (rows_[y][x] != unset)
                    continue;
                const bool dark = bit / 8 < codewords.size() && (codewords[bit / 8] >> (7 - bit % 8) & 1);
                set(x, y, dark != isInverted(mask, x, y));
                ++bit;
            }
        }
    }

    int side_;
    std::vector<std::string> rows_;
};

} // namespace

QImage qrCode(std::string_view text) {
    for (const Version& version : versions) {
        if (std::ssize(text) + 1 + version.lengthBits() / 8 > version.dataWords())
            continue;
        const Bytes codewords = codewordsOf(dataWordsOf(text, version), version);
        const auto penaltyWith = [&](int mask) { return Symbol(version, codewords, mask).penalty(); };
        return Symbol(version, codewords, std::ranges::min(std::views::iota(0, 8), {}, penaltyWith)).image();
    }
    return {};
}

} // namespace crivo::ui
