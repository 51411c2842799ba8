#include "model/formats/art/aseprite.h"

#include <QPainter>

#include <libdeflate.h>

#include <span>

namespace tw::formats {
namespace {

constexpr qint64 MostAsepritePixels = 8192 * 8192;

/// Little-endian numbers at fixed places. Past the end, all are zero.
struct Bytes {
    QByteArrayView view;

    uint32_t at(qsizetype place, int length) const {
        uint32_t number = 0;
        for (int n = 0; n < length && place + n < view.size(); ++n)
            number |= uint32_t(uchar(view[place + n])) << (8 * n);
        return number;
    }
    Bytes from(qsizetype place) const { return {view.sliced(std::min(place, view.size()))}; }
    Bytes first(qsizetype length) const { return {view.first(std::min(length, view.size()))}; }
};

class FrameReader {
public:
    explicit FrameReader(Bytes header) : m_depth(int(header.at(12, 2)) / 8), m_transparent(header.at(28, 1)) {}

    bool read(uint32_t type, Bytes chunk, QPainter& painter) {
        enum Type { OldPalette = 0x0004, LayerInfo = 0x2004, Cel = 0x2005, Palette = 0x2019 };
        switch (type) {
        case OldPalette: readOldPalette(chunk); return true;
        case Palette: readPalette(chunk); return true;
        case LayerInfo: readLayer(chunk); return true;
        case Cel: return paintCel(chunk, painter);
        default: return true;
        }
    }

private:
    void readOldPalette(Bytes chunk) {
        size_t index = 0;
        Bytes rest = chunk.from(2);
        for (uint32_t packet = 0; packet < chunk.at(0, 2) && !m_hasPalette && !rest.view.isEmpty(); ++packet) {
            index += rest.at(0, 1);
            const uint32_t count = rest.at(1, 1) == 0 ? 256 : rest.at(1, 1);
            rest = rest.from(2);
            for (uint32_t n = 0; n < count && index < m_palette.size(); ++n, rest = rest.from(3))
                m_palette[index++] = qRgb(int(rest.at(0, 1)), int(rest.at(1, 1)), int(rest.at(2, 1)));
        }
    }

    void readPalette(Bytes chunk) {
        m_hasPalette = true;
        Bytes entry = chunk.from(20);
        for (size_t index = chunk.at(4, 4); index <= chunk.at(8, 4) && index < m_palette.size(); ++index) {
            m_palette[index] = colorAt(entry.from(2), 4);
            const bool hasName = (entry.at(0, 2) & 1) != 0;
            entry = entry.from(hasName ? 8 + entry.at(6, 2) : 6);
        }
    }

    void readLayer(Bytes chunk) {
        constexpr uint32_t visible = 1, reference = 64;
        m_groupsVisible.resize(std::min<size_t>(chunk.at(4, 2), m_groupsVisible.size()));
        const bool shows =
            (chunk.at(0, 2) & (visible | reference)) == visible && (m_groupsVisible.empty() || m_groupsVisible.back());
        m_groupsVisible.push_back(shows);
        m_opacities.push_back(shows ? chunk.at(12, 1) / 255.0 : 0);
    }

    QRgb colorAt(Bytes pixel, int depth) const {
        const auto part = [&pixel](int place) { return int(pixel.at(place, 1)); };
        if (depth == 1)
            return pixel.at(0, 1) == m_transparent ? 0 : m_palette[pixel.at(0, 1)];
        return depth == 2 ? qRgba(part(0), part(0), part(0), part(1)) : qRgba(part(0), part(1), part(2), part(3));
    }

    bool paintCel(Bytes chunk, QPainter& painter) {
        constexpr uint32_t compressedImage = 2;
        const size_t layer = chunk.at(0, 2);
        if (layer >= m_opacities.size() || m_opacities[layer] == 0)
            return true;
        const QSize size(int(chunk.at(16, 2)), int(chunk.at(18, 2)));
        m_pixels += qint64(size.width()) * size.height();
        if (chunk.at(7, 2) != compressedImage || m_pixels > 4 * MostAsepritePixels)
            return false;
        QByteArray raw(qsizetype(size.width()) * size.height() * m_depth, Qt::Uninitialized);
        const QByteArrayView packed = chunk.from(20).view;
        const std::shared_ptr<libdeflate_decompressor> inflater(libdeflate_alloc_decompressor(),
                                                                libdeflate_free_decompressor);
        if (libdeflate_zlib_decompress(inflater.get(), packed.data(), size_t(packed.size()), raw.data(),
                                       size_t(raw.size()), nullptr) != LIBDEFLATE_SUCCESS)
            return false;
        QImage cel(size, QImage::Format_ARGB32);
        Bytes pixel{raw};
        for (int y = 0; y < cel.height(); ++y)
            for (QRgb& color : std::span(reinterpret_cast<QRgb*>(cel.scanLine(y)), size_t(cel.width())))
                color = colorAt(std::exchange(pixel, pixel.from(m_depth)), m_depth);
        painter.setOpacity(m_opacities[layer] * chunk.at(6, 1) / 255);
        painter.drawImage(int16_t(chunk.at(2, 2)), int16_t(chunk.at(4, 2)), cel);
        return true;
    }

    int m_depth; ///< Bytes a pixel.
    uint32_t m_transparent;
    std::array<QRgb, 256> m_palette{};
    bool m_hasPalette = false;
    std::vector<bool> m_groupsVisible;
    std::vector<double> m_opacities;
    qint64 m_pixels = 0;
};

} // namespace

QImage firstFrameOfAseprite(QByteArrayView file) {
    constexpr uint32_t magic = 0xa5e0, headerBytes = 128, frameHeaderBytes = 16, chunkHeaderBytes = 6;
    const Bytes header{file};
    const QSize size(int(header.at(8, 2)), int(header.at(10, 2)));
    const uint32_t bits = header.at(12, 2);
    if (header.at(4, 2) != magic || size.isEmpty() || qint64(size.width()) * size.height() > MostAsepritePixels ||
        (bits != 8 && bits != 16 && bits != 32))
        return {};
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    FrameReader reader(header);
    Bytes rest = header.from(headerBytes).first(header.at(headerBytes, 4)).from(frameHeaderBytes);
    for (; rest.at(0, 4) >= chunkHeaderBytes; rest = rest.from(rest.at(0, 4)))
        if (!reader.read(rest.at(4, 2), rest.first(rest.at(0, 4)).from(chunkHeaderBytes), painter))
            return {};
    painter.end();
    return image;
}

} // namespace tw::formats
