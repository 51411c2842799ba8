#include "model/level/images/tga.h"

#include <QImageReader>
#include <QtEndian>

#include <span>

namespace tw {
namespace {

struct TgaHeader {
    enum Kind { Mapped = 1, TrueColor = 2, Grey = 3 };

    explicit TgaHeader(QByteArrayView bytes) {
        const auto byteAt = [bytes](int place) { return int(uchar(bytes[place])); };
        const auto wordAt = [bytes](int place) { return int(qFromLittleEndian<quint16>(bytes.data() + place)); };
        idBytes = byteAt(0);
        kind = byteAt(2) & ~8;
        hasRuns = (byteAt(2) & 8) != 0;
        firstEntry = wordAt(3);
        entries = byteAt(1) != 0 ? wordAt(5) : 0;
        entryBits = byteAt(7);
        size = {wordAt(12), wordAt(14)};
        bits = byteAt(16);
        alphaBits = byteAt(17) & 15;
        startsRight = (byteAt(17) & 16) != 0;
        startsAtTop = (byteAt(17) & 32) != 0;
    }

    static bool isColorDepth(int depth) { return depth == 15 || depth == 16 || depth == 24 || depth == 32; }

    bool isValid() const {
        if (size.isEmpty() || (entries > 0 && !isColorDepth(entryBits)))
            return false;
        if (kind == TrueColor)
            return isColorDepth(bits);
        return (kind == Grey || (kind == Mapped && entries > 0)) && (bits == 8 || bits == 16);
    }

    int idBytes, kind, firstEntry, entries, entryBits, bits, alphaBits;
    QSize size;
    bool hasRuns, startsRight, startsAtTop;
};

class TgaReader {
public:
    explicit TgaReader(QByteArrayView file) : m_header(file), m_rest(file) {}

    QImage read() {
        skip(TgaHeaderBytes + m_header.idBytes);
        for (int entry = 0; entry < m_header.entries; ++entry)
            m_palette.append(colorOf(take(m_header.entryBits), m_header.entryBits));
        QImage image(m_header.size, QImage::Format_ARGB32);
        const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), size_t(image.sizeInBytes()) / sizeof(QRgb));
        readPixels(pixels);
        if (m_isShort)
            return {};
        // Some programs write a fourth byte of zero, and say that it is no alpha. Others say so of a real alpha.
        if (m_header.alphaBits == 0 && std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0; }))
            for (QRgb& pixel : pixels)
                pixel |= qRgb(0, 0, 0);
        return image.transformed(QTransform::fromScale(m_header.startsRight ? -1 : 1, m_header.startsAtTop ? 1 : -1));
    }

private:
    void skip(qsizetype bytes) {
        m_isShort |= bytes > m_rest.size();
        m_rest = m_rest.sliced(std::min(bytes, m_rest.size()));
    }

    uint32_t take(int bits) {
        const int bytes = (bits + 7) / 8;
        uint32_t number = 0;
        for (int at = 0; at < bytes && at < m_rest.size(); ++at)
            number |= uint32_t(uchar(m_rest[at])) << (8 * at);
        skip(bytes);
        return number;
    }

    QRgb colorOf(uint32_t number, int bits) const {
        if (bits >= 24)
            return bits == 32 ? number : number | qRgb(0, 0, 0);
        const auto part = [number](int shift) { return int(number >> shift & 31) * 255 / 31; };
        const bool isClear = bits == 16 && m_header.alphaBits > 0 && (number & 0x8000) == 0;
        return qRgba(part(10), part(5), part(0), isClear ? 0 : 255);
    }

    QRgb takePixel() {
        const uint32_t number = take(m_header.bits);
        if (m_header.kind == TgaHeader::Mapped)
            return m_palette.value(int(number) - m_header.firstEntry);
        if (m_header.kind == TgaHeader::TrueColor)
            return colorOf(number, m_header.bits);
        const int grey = int(number & 255);
        return qRgba(grey, grey, grey, m_header.bits == 16 ? int(number >> 8) : 255);
    }

    /// A packet may go on into the next row.
    void readPixels(std::span<QRgb> pixels) {
        while (!pixels.empty() && !m_isShort) {
            const uint32_t packet = m_header.hasRuns ? take(8) : 127;
            const std::span part = pixels.first(std::min<size_t>((packet & 127) + 1, pixels.size()));
            if ((packet & 128) != 0)
                std::ranges::fill(part, takePixel());
            else
                std::ranges::generate(part, [this] { return takePixel(); });
            pixels = pixels.subspan(part.size());
        }
    }

    TgaHeader m_header;
    QByteArrayView m_rest;
    QList<QRgb> m_palette;
    bool m_isShort = false;
};

} // namespace

QSize sizeOfTga(QByteArrayView header) {
    return header.size() >= TgaHeaderBytes && TgaHeader(header).isValid() ? TgaHeader(header).size : QSize();
}

QImage imageOfTga(QByteArrayView file) {
    const QSize size = sizeOfTga(file);
    const qint64 megabytes = qint64(size.width()) * size.height() * 4 >> 20;
    const int limit = QImageReader::allocationLimit();
    return size.isEmpty() || (limit > 0 && megabytes > limit) ? QImage() : TgaReader(file).read();
}

} // namespace tw
