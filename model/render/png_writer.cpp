#include "model/render/png_writer.h"

#include <QIODevice>
#include <QtEndian>

#include <libdeflate.h>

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

} // namespace

PngWriter::PngWriter(QSize size) : m_size(size), m_rows(new (std::nothrow) uchar[rowBytes() * size_t(size.height())]) {}

void PngWriter::put(int top, QImage band) {
    band.convertTo(QImage::Format_RGBA8888);
    for (int y = 0; m_rows && y < band.height(); ++y, ++m_rowsPut) {
        uchar* row = &m_rows[rowBytes() * size_t(top + y)];
        row[0] = 0; // No filter: a tile then repeats as the same bytes.
        std::copy_n(band.constScanLine(y), rowBytes() - 1, row + 1);
    }
}

bool PngWriter::write(QIODevice& output) const {
    constexpr int quickLevel = 2;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(quickLevel), libdeflate_free_compressor);
    const size_t rawBytes = rowBytes() * size_t(m_size.height());
    const size_t room = libdeflate_zlib_compress_bound(packer.get(), rawBytes);
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    const size_t packedBytes = libdeflate_zlib_compress(packer.get(), m_rows.get(), rawBytes, packed.get(), room);

    const QByteArray eightBitRgba("\x08\x06\0\0\0", 5);
    bool isWritten = output.write("\x89PNG\r\n\x1a\n") == 8 &&
                     writeChunk(output, "IHDR", bigEndian(m_size.width()) + bigEndian(m_size.height()) + eightBitRgba);
    constexpr size_t chunkBytes = 1 << 20; // Some readers refuse much larger chunks.
    for (size_t at = 0; isWritten && at < packedBytes; at += chunkBytes)
        isWritten = writeChunk(output, "IDAT", {&packed[at], qsizetype(std::min(chunkBytes, packedBytes - at))});
    return isWritten && writeChunk(output, "IEND", "");
}

} // namespace tw
