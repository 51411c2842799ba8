#include "model/render/png_writer.h"

#include <QIODevice>
#include <QtEndian>

#include <libdeflate.h>

#include <span>

namespace tw {
namespace {

QByteArray bigEndian(uint32_t number) {
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

bool writeChunk(QIODevice& output, const char* type, QByteArrayView data) {
    const uint32_t ofType = libdeflate_crc32(0, type, 4);
    const uint32_t check = data.isEmpty() ? ofType : libdeflate_crc32(ofType, data.data(), size_t(data.size()));
    return output.write(bigEndian(uint32_t(data.size())) + type) == 8 &&
           output.write(data.data(), data.size()) == data.size() && output.write(bigEndian(check)) == 4;
}

QByteArray deflated(std::span<const uchar> bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    const size_t room = libdeflate_zlib_compress_bound(packer.get(), bytes.size());
    QByteArray packed(qsizetype(room), Qt::Uninitialized);
    packed.resize(qsizetype(libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), packed.data(), room)));
    return packed;
}

/// Whether few pixels differ from those above: few for the width, and not many more than differ from the one before.
bool followsRowAbove(const uchar* row, const uchar* above, int width) {
    const auto pixel = [](const uchar* pixels, int x) { return qFromUnaligned<quint32>(pixels + 4 * size_t(x)); };
    int changes = 0;
    int edges = 0;
    for (int x = 1; x < width; ++x) {
        changes += pixel(row, x) != pixel(above, x);
        edges += pixel(row, x) != pixel(row, x - 1);
        if (changes > width / 4)
            return false;
    }
    return changes <= 2 * edges;
}

} // namespace

PngWriter::PngWriter(QSize size) : m_size(size), m_rows(new (std::nothrow) uchar[rowBytes() * size_t(size.height())]) {}

void PngWriter::put(int top, QImage band) {
    band.convertTo(QImage::Format_RGBA8888);
    for (int y = 0; m_rows && y < band.height(); ++y, ++m_rowsPut) {
        uchar* row = &m_rows[rowBytes() * size_t(top + y)];
        row[0] = 0; // No filter: a tile then repeats as the same bytes.
        std::copy_n(band.constScanLine(y), rowBytes() - 1, row + 1);
        if (y > 0 && followsRowAbove(band.constScanLine(y), band.constScanLine(y - 1), band.width()))
            ++m_flatRows;
    }
}

void PngWriter::subtractRowsAbove() {
    constexpr uchar upFilter = 2;
    // From the bottom, so that the row above is still as it was.
    for (int y = m_size.height() - 1; y > 0; --y) {
        uchar* row = &m_rows[rowBytes() * size_t(y)];
        const uchar* above = row - rowBytes();
        if (!followsRowAbove(row + 1, above + 1, m_size.width()))
            continue;
        row[0] = upFilter;
        std::transform(row + 1, row + rowBytes(), above + 1, row + 1, std::minus<uchar>());
    }
}

bool PngWriter::write(QIODevice& output) {
    constexpr int quickLevel = 2;
    constexpr int thoroughLevel = 6;
    const std::span<const uchar> rows(m_rows.get(), rowBytes() * size_t(m_size.height()));
    QByteArray packed = deflated(rows, quickLevel);
    // Flat colour packs several times smaller as differences, and quickly at any level. Art may well pack worse.
    if (m_flatRows > m_size.height() / 4) {
        subtractRowsAbove();
        if (QByteArray other = deflated(rows, thoroughLevel); other.size() < packed.size())
            packed = std::move(other);
    }

    const QByteArray eightBitRgba("\x08\x06\0\0\0", 5);
    bool isWritten = output.write("\x89PNG\r\n\x1a\n") == 8 &&
                     writeChunk(output, "IHDR", bigEndian(m_size.width()) + bigEndian(m_size.height()) + eightBitRgba);
    constexpr qsizetype chunkBytes = 1 << 20; // Some readers refuse much larger chunks.
    for (qsizetype at = 0; isWritten && at < packed.size(); at += chunkBytes)
        isWritten =
            writeChunk(output, "IDAT", QByteArrayView(packed).sliced(at, std::min(chunkBytes, packed.size() - at)));
    return isWritten && writeChunk(output, "IEND", "");
}

} // namespace tw
