#include "model/formats/art/aseprite.h"

#include "model/formats/art/blending.h"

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

struct SpriteLayer {
    std::optional<size_t> group;
    bool shows = true;
    bool isGroup = false;
    bool isBackground = false;
    Blend mode = Blend::Normal;
    double opacity = 1;
    Bytes cel; ///< Its chunk in the first frame, if it has one.

    int zIndex() const { return int16_t(cel.at(9, 2)); }
};

class FrameReader {
public:
    FrameReader(Bytes header, QSize size)
        : m_size(size), m_depth(int(header.at(12, 2)) / 8), m_transparent(header.at(28, 1)),
          m_layersHaveOpacity((header.at(14, 4) & 1) != 0), m_groupsAreComposed((header.at(14, 4) & 2) != 0) {}

    void read(uint32_t type, Bytes chunk) {
        enum Type { OldPalette = 0x0004, SixBitPalette = 0x0011, LayerInfo = 0x2004, Cel = 0x2005, Palette = 0x2019 };
        if (type == OldPalette || type == SixBitPalette)
            readOldPalette(chunk, type == OldPalette ? 255 : 63);
        else if (type == Palette)
            readPalette(chunk);
        else if (type == LayerInfo)
            readLayer(chunk);
        else if (type == Cel && chunk.at(0, 2) < m_layers.size())
            m_layers[chunk.at(0, 2)].cel = chunk;
    }

    /// Of a group, or with none of the whole sprite. Null if a part cannot be drawn.
    QImage pictureOf(std::optional<size_t> group = {}, int nesting = 0) {
        constexpr int deepest = 64;
        if (nesting > deepest || !affords(m_size))
            return {};
        QImage canvas(m_size, QImage::Format_ARGB32);
        canvas.fill(0);
        for (const size_t index : backToFront(group)) {
            const SpriteLayer& layer = m_layers[index];
            const QImage part = layer.isGroup ? pictureOf(index, nesting + 1) : celOf(layer);
            if (part.isNull())
                return {};
            const QPoint corner(int16_t(layer.cel.at(2, 2)), int16_t(layer.cel.at(4, 2)));
            const double celOpacity = layer.isGroup ? 1 : layer.cel.at(6, 1) / 255.0;
            blendOnto(canvas, part, corner, layer.mode, layer.opacity * celOpacity);
        }
        return canvas;
    }

private:
    void readOldPalette(Bytes chunk, uint32_t full) {
        size_t index = 0;
        Bytes rest = chunk.from(2);
        const auto part = [&rest, full](int place) { return int(rest.at(place, 1) * 255 / full); };
        for (uint32_t packet = 0; packet < chunk.at(0, 2) && !m_hasPalette && !rest.view.isEmpty(); ++packet) {
            index += rest.at(0, 1);
            const uint32_t count = rest.at(1, 1) == 0 ? 256 : rest.at(1, 1);
            rest = rest.from(2);
            for (uint32_t n = 0; n < count && index < m_palette.size(); ++n, rest = rest.from(3))
                m_palette[index++] = qRgb(part(0), part(1), part(2));
        }
    }

    void readPalette(Bytes chunk) {
        m_hasPalette = true;
        Bytes entry = chunk.from(20);
        for (size_t index = chunk.at(4, 4); index <= chunk.at(8, 4) && index < m_palette.size(); ++index) {
            m_palette[index] = rgbaAt(entry.from(2));
            const bool hasName = (entry.at(0, 2) & 1) != 0;
            entry = entry.from(hasName ? 8 + entry.at(6, 2) : 6);
        }
    }

    void readLayer(Bytes chunk) {
        constexpr uint32_t visible = 1, background = 8, reference = 64, groupType = 1;
        const uint32_t flags = chunk.at(0, 2);
        SpriteLayer layer{.shows = (flags & (visible | reference)) == visible,
                          .isGroup = chunk.at(2, 2) == groupType,
                          .isBackground = (flags & background) != 0};
        m_ancestors.resize(std::min<size_t>(chunk.at(4, 2), m_ancestors.size()));
        if (!m_ancestors.empty()) {
            const SpriteLayer& parent = m_layers[m_ancestors.back()];
            layer.shows &= parent.shows;
            layer.group = m_groupsAreComposed && parent.isGroup ? m_ancestors.back() : parent.group;
        }
        if (!layer.isBackground) {
            layer.mode = Blend(chunk.at(10, 2));
            layer.opacity = m_layersHaveOpacity ? chunk.at(12, 1) / 255.0 : 1;
        }
        m_ancestors.push_back(m_layers.size());
        m_layers.push_back(layer);
    }

    std::vector<size_t> backToFront(std::optional<size_t> group) const {
        std::vector<size_t> order;
        for (size_t index = 0; index < m_layers.size(); ++index) {
            const SpriteLayer& layer = m_layers[index];
            const bool hasPixels =
                layer.isGroup ? m_groupsAreComposed : layer.cel.at(16, 2) > 0 && layer.cel.at(18, 2) > 0;
            if (layer.group == group && layer.shows && hasPixels)
                order.push_back(index);
        }
        std::ranges::sort(order, {}, [this](size_t index) {
            const SpriteLayer& layer = m_layers[index];
            return std::tuple(!layer.isBackground, qint64(index) + layer.zIndex(), layer.zIndex());
        });
        return order;
    }

    bool affords(QSize size) {
        // Even the smallest picture takes a look at every layer.
        m_pixels += qint64(size.width()) * size.height() + std::ssize(m_layers);
        return m_pixels <= 5 * MostAsepritePixels;
    }

    static QRgb rgbaAt(Bytes pixel) {
        return qRgba(int(pixel.at(0, 1)), int(pixel.at(1, 1)), int(pixel.at(2, 1)), int(pixel.at(3, 1)));
    }

    QRgb colorAt(Bytes pixel, const SpriteLayer& layer) const {
        const uint32_t first = pixel.at(0, 1);
        if (m_depth == 1)
            return first == m_transparent && !layer.isBackground ? 0 : m_palette[first];
        return m_depth == 2 ? qRgba(int(first), int(first), int(first), int(pixel.at(1, 1))) : rgbaAt(pixel);
    }

    /// Empty unless the cel is an image that has so many.
    static QByteArray pixelBytesOf(Bytes cel, qsizetype count) {
        constexpr uint32_t rawImage = 0, compressedImage = 2;
        const QByteArrayView stored = cel.from(20).view;
        if (cel.at(7, 2) == rawImage && stored.size() >= count)
            return stored.first(count).toByteArray();
        if (cel.at(7, 2) != compressedImage)
            return {};
        QByteArray raw(count, Qt::Uninitialized);
        const std::shared_ptr<libdeflate_decompressor> inflater(libdeflate_alloc_decompressor(),
                                                                libdeflate_free_decompressor);
        const auto result = libdeflate_zlib_decompress(inflater.get(), stored.data(), size_t(stored.size()), raw.data(),
                                                       size_t(raw.size()), nullptr);
        return result == LIBDEFLATE_SUCCESS ? raw : QByteArray();
    }

    QImage celOf(const SpriteLayer& layer) {
        const QSize size(int(layer.cel.at(16, 2)), int(layer.cel.at(18, 2)));
        if (!affords(size))
            return {};
        const QByteArray raw = pixelBytesOf(layer.cel, qsizetype(size.width()) * size.height() * m_depth);
        if (raw.isEmpty())
            return {};
        QImage cel(size, QImage::Format_ARGB32);
        Bytes pixel{raw};
        for (QRgb& color : std::span(reinterpret_cast<QRgb*>(cel.bits()), size_t(cel.sizeInBytes()) / sizeof(QRgb))) {
            color = colorAt(pixel, layer);
            pixel = pixel.from(m_depth);
        }
        return cel;
    }

    QSize m_size;
    int m_depth; ///< Bytes a pixel.
    uint32_t m_transparent;
    bool m_layersHaveOpacity;
    bool m_groupsAreComposed; ///< Otherwise a group only hides its layers.
    std::array<QRgb, 256> m_palette{};
    bool m_hasPalette = false;
    std::vector<SpriteLayer> m_layers;
    std::vector<size_t> m_ancestors; ///< The last layer read, and the groups that hold it.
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
    FrameReader reader(header, size);
    Bytes rest = header.from(headerBytes).first(header.at(headerBytes, 4)).from(frameHeaderBytes);
    for (; rest.at(0, 4) >= chunkHeaderBytes; rest = rest.from(rest.at(0, 4)))
        reader.read(rest.at(4, 2), rest.first(rest.at(0, 4)).from(chunkHeaderBytes));
    return reader.pictureOf();
}

} // namespace tw::formats
