#include "model/formats/tiled/packed_cells.h"

#include <QtEndian>

#include <cstring>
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

QByteArray base64Of(std::span<const std::byte> bytes) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).toBase64();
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
    const QByteArray packed =
        QByteArray::fromBase64(QByteArray::fromRawData(data.raw().data(), std::ssize(data.raw())));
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
    constexpr const char* base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    const bool isOneWord = std::strspn(digits.constData(), base64) == size_t(digits.size());
    return isWellPacked && isOneWord ? digits : QByteArray();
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
