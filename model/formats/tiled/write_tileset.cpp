#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {

void TiledWriter::writeTilesetFile(const Tileset& set) {
    m_out.openRecord("tileset");
    writeHeader("tileset");
    writeTileset(set, true);
    m_out.close();
}

void TiledWriter::writeTilesetRef(const TilesetRef& set) {
    m_out.whole("firstgid", set.firstGid);
    if (!isLinked(*set.tileset))
        writeTileset(*set.tileset, false);
    else
        m_out.text(m_dialect == Dialect::Lua ? "filename" : "source", m_folder.relative(set.tileset->source));
}

void TiledWriter::openWrappedList(Key key, Layout layout) {
    if (isXml())
        m_out.openRecord(key);
    else
        m_out.openList(key, layout);
}

void TiledWriter::writeTileset(const Tileset& set, bool isFile) {
    const bool isLua = m_dialect == Dialect::Lua;
    writeFields(set);
    if (isFile && (!set.exportTarget.isEmpty() || !set.exportFormat.isEmpty())) {
        m_out.openRecord("editorsettings", Layout::Inline);
        writeExport(set.exportTarget, set.exportFormat);
        m_out.close();
    }
    if (!set.tileOffset.isNull() || isLua) {
        m_out.openRecord("tileoffset", Layout::Inline);
        m_out.whole("x", set.tileOffset.x());
        m_out.whole("y", set.tileOffset.y());
        m_out.close();
    }
    if (!set.gridSize.isNull() || set.isometricGrid || isLua) {
        const QSize size = set.gridSize.isNull() && m_dialect != Dialect::LevelFile ? set.tileSize : set.gridSize;
        m_out.openRecord("grid", Layout::Inline);
        m_out.word("orientation", wordFor(set.isometricGrid ? Orientation::Isometric : Orientation::Orthogonal));
        m_out.whole("width", size.width());
        m_out.whole("height", size.height());
        m_out.close();
    }
    if (set.transformations != Tileset::Transformations() && !isLua) {
        m_out.openRecord("transformations", Layout::Inline);
        writeFields(set.transformations);
        m_out.close();
    }
    writeProperties(set.properties, Layout::Lines);
    writeImage(set.image);

    if (!set.tiles.empty() || !set.tileOrder.empty() || isLua) {
        m_out.openList("tiles");
        // The order of the entries is the only place where the order of display is kept.
        if (set.tileOrder.empty())
            for (const auto& [id, tile] : set.tiles)
                writeTile(id, tile);
        else
            for (const int id : set.tileIds())
                writeTile(id, set.findTile(id) ? *set.findTile(id) : Tile());
        m_out.close();
    }
    if (!set.wangSets.empty() || isLua) {
        openWrappedList("wangsets");
        for (const WangSet& wang : set.wangSets)
            writeWangSet(wang);
        m_out.close();
    }
}

void TiledWriter::writeTile(int id, const Tile& tile) {
    const bool isLua = m_dialect == Dialect::Lua;
    m_out.openRecord("tile", tile.collision ? Layout::Lines : Layout::Inline);
    m_out.whole("id", id);
    const QRect part = tile.part != QRect() ? tile.part : QRect({0, 0}, tile.image.size);
    if (tile.part != QRect()) {
        writeArea(part);
    } else if (isLua && !part.size().isNull()) {
        m_out.whole("width", part.width());
        m_out.whole("height", part.height());
    }
    if (!tile.type.isEmpty())
        m_out.text("type", tile.type);
    if (tile.probability != 1)
        m_out.number("probability", tile.probability);
    if (!tile.properties.isEmpty())
        writeProperties(tile.properties, Layout::Inline);
    writeImage(isLua ? ImageRef{.path = tile.image.path} : tile.image);
    if (tile.collision)
        writeLayer(*tile.collision, {}, isLua ? "objectGroup" : "objectgroup");
    if (!tile.animation.empty()) {
        openWrappedList("animation", Layout::Inline);
        for (const Frame& frame : tile.animation) {
            m_out.openRecord("frame", Layout::Inline);
            writeFields(frame);
            m_out.close();
        }
        m_out.close();
    }
    m_out.close();
}

void TiledWriter::writeImage(const ImageRef& image) {
    if (image.data.isEmpty() && !image.path.isEmpty()) {
        m_out.text("image", m_folder.relative(image.path));
    } else if (!image.isNull()) {
        // Only in the level file: an export puts embedded images in files first.
        m_out.text("image", QString("data:image/%1;base64,%2").arg(image.format, QString(image.data.toBase64())));
    }
    if (!image.size.isNull()) {
        m_out.whole("imagewidth", image.size.width());
        m_out.whole("imageheight", image.size.height());
    }
    if (image.transparent.isValid())
        m_out.text("transparentcolor", image.transparent.name());
}

void TiledWriter::writeWangSet(const WangSet& set) {
    m_out.openRecord("wangset");
    writeFields(set);
    m_out.openList("colors");
    for (const WangColor& color : set.colors) {
        m_out.openRecord("wangcolor", Layout::Inline);
        writeFields(color);
        writeProperties(color.properties, Layout::Inline);
        m_out.close();
    }
    m_out.close();
    m_out.openList("wangtiles");
    for (const auto& [tile, id] : set.tiles) {
        m_out.openRecord("wangtile", Layout::Inline);
        m_out.whole("tileid", tile);
        writeWangId(id);
        m_out.close();
    }
    m_out.close();
    writeProperties(set.properties, Layout::Lines);
    m_out.close();
}

void TiledWriter::writeWangId(const WangSet::Id& id) {
    m_out.openList("wangid", Layout::Inline);
    for (const uint8_t color : id)
        m_out.whole({}, color);
    m_out.close();
}

} // namespace tw::formats
