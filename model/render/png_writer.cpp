#include "model/render/png_writer.h"

#include <QIODevice>
#include <QtEndian>

#include <libdeflate.h>

#include <span>

namespace tw {
namespace {

constexpr int QuickLevel = 2;
/// On flat colour it is no slower.
constexpr int ThoroughLevel = 6;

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

/// As PNG has them. Without a filter, a tile repeats as the same bytes. Gives how many rows are differences.
int writeRows(const QImage& image, bool withDifferences, uchar* out) {
    constexpr uchar noFilter = 0;
    constexpr uchar upFilter = 2;
    const size_t bytes = 4 * size_t(image.width());
    int differences = 0;
    for (int y = 0; y < image.height(); ++y, out += 1 + bytes) {
        const uchar* row = image.constScanLine(y);
        const uchar* above = withDifferences && y > 0 ? image.constScanLine(y - 1) : nullptr;
        out[0] = upFilter;
        if (above && std::equal(row, row + bytes, above)) {
            std::fill_n(out + 1, bytes, uchar(0));
        } else if (above && followsRowAbove(row, above, image.width())) {
            std::transform(row, row + bytes, above, out + 1, std::minus<>());
        } else {
            out[0] = noFilter;
            std::copy_n(row, bytes, out + 1);
        }
        differences += out[0] == upFilter;
    }
    return differences;
}

/// Flat colour packs several times smaller that way, and art often worse, so some rows are tried both ways.
bool packsBetterAsDifferences(const QImage& band) {
    const int rows = std::min(band.height(), std::max(32, (1 << 16) / band.width()));
    const QImage sample = band.copy(0, (band.height() - rows) / 2, band.width(), rows);
    std::vector<uchar> bytes(size_t(sample.sizeInBytes() + rows));
    if (writeRows(sample, true, bytes.data()) <= rows / 4)
        return false;
    const qsizetype filtered = deflated(bytes, QuickLevel).size();
    writeRows(sample, false, bytes.data());
    return filtered < deflated(bytes, QuickLevel).size();
}

} // namespace

PngWriter::PngWriter(QSize size) : m_size(size), m_rows(new (std::nothrow) uchar[rowBytes() * size_t(size.height())]) {}

void PngWriter::put(int top, QImage band) {
    if (!m_rows || band.isNull())
        return;
    band.convertTo(QImage::Format_RGBA8888);
    const bool isFlat = packsBetterAsDifferences(band);
    writeRows(band, isFlat, &m_rows[rowBytes() * size_t(top)]);
    m_flatRows += isFlat ? band.height() : 0;
    m_rowsPut += band.height();
}

bool PngWriter::write(QIODevice& output) const {
    const QByteArray packed = deflated({m_rows.get(), rowBytes() * size_t(m_size.height())},
                                       m_flatRows > m_size.height() / 2 ? ThoroughLevel : QuickLevel);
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
