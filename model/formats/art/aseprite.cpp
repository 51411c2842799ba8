#include "model/formats/art/aseprite.h"

#include "model/formats/art/blending.h"

#include <QHash>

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
    /// Empty unless they start with a zlib stream of exactly so many.
    QByteArray inflated(qsizetype count) const {
        QByteArray raw(count, Qt::Uninitialized);
        const std::shared_ptr<libdeflate_decompressor> inflater(libdeflate_alloc_decompressor(),
                                                                libdeflate_free_decompressor);
        const auto result = libdeflate_zlib_decompress(inflater.get(), view.data(), size_t(view.size()), raw.data(),
                                                       size_t(raw.size()), nullptr);
        return result == LIBDEFLATE_SUCCESS ? raw : QByteArray();
    }
};

struct SpriteLayer {
    std::optional<size_t> group;
    bool shows = true;
    bool isGroup = false;
    bool isBackground = false;
    Blend mode = Blend::Normal;
    double opacity = 1;
    uint32_t tileset = 0;
    Bytes cel; ///< Its chunk in the first frame, if it has one.

    int zIndex() const { return int16_t(cel.at(9, 2)); }
};

class FrameReader {
public:
    FrameReader(Bytes header, QSize size)
        : m_size(size), m_depth(int(header.at(12, 2)) / 8), m_transparent(header.at(28, 1)),
          m_layersHaveOpacity((header.at(14, 4) & 1) != 0), m_groupsAreComposed((header.at(14, 4) & 2) != 0) {}

    void read(uint32_t type, Bytes chunk) {
        enum Type {
            OldPalette = 0x0004,
            SixBitPalette = 0x0011,
            LayerInfo = 0x2004,
            Cel = 0x2005,
            Palette = 0x2019,
            Tiles = 0x2023
        };
        if (type == OldPalette || type == SixBitPalette)
            readOldPalette(chunk, type == OldPalette ? 255 : 63);
        else if (type == Palette)
            readPalette(chunk);
        else if (type == LayerInfo)
            readLayer(chunk);
        else if (type == Tiles)
            m_tilesets.insert(chunk.at(0, 4), chunk);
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
                          .isBackground = (flags & background) != 0,
                          .tileset = chunk.at(18 + chunk.at(16, 2), 4)};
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

    QImage imageOf(Bytes stored, bool isPacked, QSize size, const SpriteLayer& layer) {
        if (size.isEmpty() || !affords(size))
            return {};
        const qsizetype count = qsizetype(size.width()) * size.height() * m_depth;
        const QByteArray raw = isPacked ? stored.inflated(count) : stored.first(count).view.toByteArray();
        if (raw.size() != count)
            return {};
        QImage image(size, QImage::Format_ARGB32);
        Bytes pixel{raw};
        for (QRgb& color :
             std::span(reinterpret_cast<QRgb*>(image.bits()), size_t(image.sizeInBytes()) / sizeof(QRgb))) {
            color = colorAt(pixel, layer);
            pixel = pixel.from(m_depth);
        }
        return image;
    }

    QImage celOf(const SpriteLayer& layer) {
        enum Type { RawImage = 0, PackedImage = 2, Tilemap = 3 };
        const uint32_t type = layer.cel.at(7, 2);
        const QSize size(int(layer.cel.at(16, 2)), int(layer.cel.at(18, 2)));
        if (type == RawImage || type == PackedImage)
            return imageOf(layer.cel.from(20), type == PackedImage, size, layer);
        return type == Tilemap ? tilemapOf(layer, size) : QImage();
    }

    /// Null where the tiles are in another file.
    QImage tilemapOf(const SpriteLayer& layer, QSize cells) {
        constexpr uint32_t linksFile = 1, holdsTiles = 2;
        const Bytes set = m_tilesets.value(layer.tileset);
        const QSize tile(int(set.at(12, 2)), int(set.at(14, 2)));
        const qint64 count = set.at(8, 4);
        const qint64 width = qint64(cells.width()) * tile.width();
        const qint64 height = qint64(cells.height()) * tile.height();
        if ((set.at(4, 4) & holdsTiles) == 0 || std::max({count * tile.height(), width, height}) > MostAsepritePixels)
            return {};
        const Bytes packed = set.from(34 + set.at(32, 2)).from((set.at(4, 4) & linksFile) != 0 ? 12 : 4);
        const QImage column = imageOf(packed, true, {tile.width(), int(count * tile.height())}, layer);
        if (column.isNull() || layer.cel.at(20, 2) != 32 || !affords({int(width), int(height)}))
            return {};
        const QByteArray numbers = layer.cel.from(48).inflated(qsizetype(cells.width()) * cells.height() * 4);
        if (numbers.isEmpty())
            return {};
        QImage map(int(width), int(height), QImage::Format_ARGB32);
        map.fill(0);
        for (int at = 0; at < numbers.size() / 4; ++at) {
            const uint32_t number = Bytes{numbers}.at(4 * qsizetype(at), 4);
            const auto masked = [&](int place) { return number & layer.cel.at(place, 4); };
            if (masked(22) >= count)
                continue;
            QImage art = column.copy({QPoint(0, int(masked(22)) * tile.height()), tile});
            if (masked(34) != 0)
                art = art.transformed(QTransform(0, 1, 1, 0, 0, 0));
            const QTransform flip = QTransform::fromScale(masked(26) != 0 ? -1 : 1, masked(30) != 0 ? -1 : 1);
            const QPoint corner(at % cells.width() * tile.width(), at / cells.width() * tile.height());
            blendOnto(map, art.transformed(flip).convertToFormat(map.format()), corner, Blend::Normal, 1);
        }
        return map;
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
    QHash<uint32_t, Bytes> m_tilesets;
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
