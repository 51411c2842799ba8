#include "model/formats/tiled/packed_cells.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

namespace tw::formats {
namespace {

/// Not cleared, so a file that claims much and holds little touches no memory.
class RawCells {
public:
    explicit RawCells(const QRect& area)
        : m_width(size_t(area.width())), m_count(m_width * size_t(area.height())),
          m_words(std::make_unique_for_overwrite<uint32_t[]>(m_count)) {}

    std::span<std::byte> bytes() const { return std::as_writable_bytes(std::span(m_words.get(), m_count)); }
    std::span<Cell> row(int y) const { return {reinterpret_cast<Cell*>(m_words.get()) + size_t(y) * m_width, m_width}; }
    void swapOnBigEndian() const { qToLittleEndian<uint32_t>(m_words.get(), qsizetype(m_count), m_words.get()); }

private:
    size_t m_width;
    size_t m_count;
    std::unique_ptr<uint32_t[]> m_words;
};

constexpr std::string_view Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto Base64Values = [] {
    std::array<int8_t, 256> table{};
    table.fill(-1);
    for (size_t value = 0; value < Base64Digits.size(); ++value)
        table[uchar(Base64Digits[value])] = int8_t(value);
    return table;
}();

// Qt's own base64 goes a character at a time, and would take longer than the decompression.
QByteArray bytesOfBase64(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    QByteArray bytes(qsizetype(text.size() / 4 * 3 + 1), Qt::Uninitialized);
    char* to = bytes.data();
    for (; text.size() >= 4; text.remove_prefix(4), to += 3) {
        const auto at = [&text](int index) { return int(Base64Values[uchar(text[index])]); };
        const int group = at(0) << 18 | at(1) << 12 | at(2) << 6 | at(3);
        if (group < 0)
            break;
        qToBigEndian(uint32_t(group) << 8, to);
    }
    bytes.resize(to - bytes.constData());
    return bytes += QByteArray::fromBase64(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
}

QByteArray base64Of(std::span<const std::byte> bytes) {
    QByteArray text(qsizetype(bytes.size() / 3 * 4), Qt::Uninitialized);
    for (char* to = text.data(); bytes.size() >= 3; bytes = bytes.subspan(3)) {
        const uint32_t group = uint32_t(bytes[0]) << 16 | uint32_t(bytes[1]) << 8 | uint32_t(bytes[2]);
        for (const int shift : {18, 12, 6, 0})
            *to++ = Base64Digits[group >> shift & 63];
    }
    return text += QByteArrayView(bytes.data(), qsizetype(bytes.size())).toByteArray().toBase64();
}

} // namespace

bool CellUnpacker::inflates(const QByteArray& packed, std::span<std::byte> raw) {
    if (!m_inflater)
        m_inflater = {libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    // Tiled takes either wrapping under either name.
    const auto inflate = packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return inflate(m_inflater.get(), packed.constData(), size_t(packed.size()), raw.data(), raw.size(), nullptr) ==
           LIBDEFLATE_SUCCESS;
}

void CellUnpacker::read(Node data, CellEncoding encoding, TileGrid& grid, const QRect& area) {
    const QByteArray packed = bytesOfBase64(data.raw());
    const RawCells cells(area);
    const std::span<std::byte> raw = cells.bytes();
    bool fits = size_t(packed.size()) == raw.size();
    if (encoding == CellEncoding::Zstd)
        fits = ZSTD_decompress(raw.data(), raw.size(), packed.constData(), size_t(packed.size())) == raw.size();
    else if (encoding != CellEncoding::Base64)
        fits = inflates(packed, raw);
    else if (fits)
        std::memcpy(raw.data(), packed.constData(), raw.size());
    if (!fits)
        data.fail(tr("the encoded cells are damaged, or are not %1 x %2").arg(area.width()).arg(area.height()));
    cells.swapOnBigEndian();
    for (int y = 0; y < area.height(); ++y)
        grid.writeRow({area.left(), area.top() + y}, cells.row(y));
}

QByteArray wellPackedZlib(Node data) {
    const QByteArray digits = QByteArray(data.raw().data(), qsizetype(data.raw().size())).trimmed();
    const QByteArray header = QByteArray::fromBase64(digits.left(4));
    const bool isWellPacked = header.startsWith("\x78\x9c") || header.startsWith("\x78\xda");
    const auto isDigit = [](char c) { return Base64Values[uchar(c)] >= 0 || c == '='; };
    return isWellPacked && std::ranges::all_of(digits, isDigit) ? digits : QByteArray();
}

QByteArray CellPacker::packed(const TileGrid& grid, const QRect& area) {
    const RawCells cells(area);
    for (int y = 0; y < area.height(); ++y)
        grid.readRow({area.left(), area.top() + y}, cells.row(y));
    cells.swapOnBigEndian();
    const std::span<std::byte> raw = cells.bytes();
    if (m_encoding == CellEncoding::Base64)
        return base64Of(raw);

    const size_t room = std::max(ZSTD_compressBound(raw.size()), libdeflate_gzip_compress_bound(nullptr, raw.size()));
    const auto packed = std::make_unique_for_overwrite<std::byte[]>(room);
    size_t size = 0;
    if (m_encoding == CellEncoding::Zstd) {
        const int level = m_level < 0 ? ZSTD_CLEVEL_DEFAULT : std::min(m_level, ZSTD_maxCLevel());
        size = ZSTD_compress(packed.get(), room, raw.data(), raw.size(), level);
    } else {
        constexpr int usual = 6, highest = 9;
        if (!m_deflater)
            m_deflater = {libdeflate_alloc_compressor(m_level < 0 ? usual : std::min(m_level, highest)),
                          libdeflate_free_compressor};
        const auto deflate = m_encoding == CellEncoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
        size = deflate(m_deflater.get(), raw.data(), raw.size(), packed.get(), room);
    }
    if (size == 0 || size > room)
        throw std::bad_alloc(); // With room for the worst case, nothing else can fail.
    return base64Of({packed.get(), size});
}

} // namespace tw::formats
