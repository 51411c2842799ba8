#include "model/formats/ldtk/layer_cells.h"

#include "model/formats/ldtk/ldtk_file.h"

#include <cmath>

namespace tw::formats {
namespace {

void addShownTiles(std::vector<ShownTile>& tiles, const Level& level, const Layer& layer, QPointF offset,
                   double opacity) {
    const QSize grid = level.geometry.cellSize;
    layer.cells.forEachCell([&](QPoint place, Cell cell) {
        const TileRef tile = level.tileOf(cell);
        const int height = tile ? tile.tileset->tileSize.height() : grid.height();
        const QPointF corner(double(place.x()) * grid.width(), (place.y() + 1.0) * grid.height() - height);
        tiles.push_back({corner + offset, tile ? tile.tileset->name : QString(), tile.id, cell.flips(), opacity});
    });
    for (const Layer& child : layer.children)
        addShownTiles(tiles, level, child, offset + child.offset, opacity * child.opacity);
}

class InstanceGrid {
public:
    InstanceGrid(Node instance, QPoint shift)
        : m_side(gridSizeOf(instance)), m_size(instance["__cWid"].integer(), instance["__cHei"].integer()),
          m_origin(totalOffsetOf(instance) + shift) {}

    /// Nothing off the grid.
    std::optional<QPoint> cellAt(QPointF corner) const {
        const QPointF place = (corner - m_origin) / m_side;
        const bool isWhole = place.x() == std::floor(place.x()) && place.y() == std::floor(place.y());
        const bool isInside =
            place.x() >= 0 && place.y() >= 0 && place.x() < m_size.width() && place.y() < m_size.height();
        return isWhole && isInside ? std::optional(place.toPoint()) : std::nullopt;
    }
    qint64 indexOf(QPoint cell) const { return qint64(cell.y()) * m_size.width() + cell.x(); }
    qint64 count() const { return indexOf({0, m_size.height()}); }
    int side() const { return m_side; }

private:
    int m_side;
    QSize m_size;
    QPointF m_origin;
};

} // namespace

std::vector<ShownTile> shownTilesOf(const Level& level, const Layer* layer) {
    std::vector<ShownTile> tiles;
    if (layer)
        addShownTiles(tiles, level, *layer, layer->offset, 1);
    std::ranges::stable_sort(tiles, {},
                             [](const ShownTile& tile) { return std::pair(tile.corner.y(), tile.corner.x()); });
    return tiles;
}

std::vector<LdtkTile> gridTilesOf(std::span<const ShownTile> shown, Node instance, LdtkDefinitions& definitions,
                                  qint64& misfits) {
    const Node sheet = definitions.tilesetNode(instance["__tilesetDefUid"]);
    if (!sheet) {
        misfits += std::ssize(shown);
        return {};
    }
    QStringList warnings;
    Tileset cut = *definitions.tileset(instance["__tilesetDefUid"], warnings);
    cut.spacing = sheet["spacing"].integer(); // The plain colours for a sheet with no file have no gaps.
    cut.margin = sheet["padding"].integer();
    cut.image.size = {sheet["pxWid"].integer(), sheet["pxHei"].integer()};
    const InstanceGrid grid(
        instance, pivotShiftOf(definitions.layer(instance["layerDefUid"]), gridSizeOf(instance), cut.tileSize.width()));
    std::vector<LdtkTile> tiles;
    for (const ShownTile& tile : shown) {
        const std::optional<QPoint> cell = grid.cellAt(tile.corner);
        const bool isTurned = (tile.flips & (Cell::FlipDiagonal | Cell::Turn120)) != 0;
        if (!cell || isTurned || tile.opacity != 1 || tile.tileset != cut.name || tile.id >= cut.tileCount)
            ++misfits;
        else
            tiles.push_back({*cell * grid.side(), ldtkRectOf(cut, tile.id).topLeft(), ldtkFlipsOf({tile.flips}),
                             ldtkIdOf(cut, tile.id), grid.indexOf(*cell)});
    }
    return tiles;
}

std::vector<uint32_t> intGridOf(std::span<const ShownTile> shown, Node instance, const LdtkDefinitions& definitions,
                                qint64& misfits) {
    QSet<int> defined;
    for (const Node entry : definitions.layer(instance["layerDefUid"])["intGridValues"].items())
        defined.insert(entry["value"].integer(int(defined.size()) + 1));
    const InstanceGrid grid(instance, {});
    const QString name = instance["__identifier"].text();
    std::vector<uint32_t> values(size_t(grid.count()));
    for (const ShownTile& tile : shown) {
        const std::optional<QPoint> cell = grid.cellAt(tile.corner);
        if (!cell || tile.tileset != name || !defined.contains(tile.id + 1))
            ++misfits;
        else
            values[size_t(grid.indexOf(*cell))] = uint32_t(tile.id) + 1;
    }
    return values;
}

} // namespace tw::formats
