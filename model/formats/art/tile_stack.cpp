#include "model/formats/art/tile_stack.h"

#include "model/formats/tiled/plain_map.h"

namespace tw::formats {

size_t TileStack::addLayer(QPoint offset, double opacity) {
    if (const QString fault = m_budget.faultAfter(m_geometry.size); !fault.isEmpty())
        m_place.fail(fault);
    Layer& layer = m_layers.emplace_back();
    layer.offset = offset;
    layer.opacity = opacity;
    return m_layers.size() - 1;
}

void TileStack::add(Cell cell, const QRect& area, double opacity) {
    const QSize grid = m_geometry.cellSize;
    const auto cellAt = [&](QPoint pixel) {
        return QPoint(std::clamp(pixel.x() / grid.width(), 0, m_geometry.size.width() - 1),
                      std::clamp(pixel.y() / grid.height(), 0, m_geometry.size.height() - 1));
    };
    // A tile stands on the bottom left corner of its cell.
    const QPoint corner(area.left(), area.top() + area.height() - grid.height());
    const QPoint place = cellAt(corner);
    const QPoint offset = corner - QPoint(place.x() * grid.width(), place.y() * grid.height());
    const QRect covered = QRect(cellAt(area.topLeft()), cellAt(area.bottomRight())) | QRect(place, place);

    uint32_t lowest = 0;
    for (int y = covered.top(); y <= covered.bottom(); ++y)
        for (int x = covered.left(); x <= covered.right(); ++x)
            lowest = std::max(lowest, m_heights.at({x, y}).bits);
    std::vector<size_t>& alike = m_byLook[{offset.x(), offset.y(), opacity}];
    // Tiles that touch one cell without overlapping, as in a row of shifted ones, can share the topmost layer.
    auto found = std::ranges::lower_bound(alike, lowest > 0 && area.size() == grid ? lowest - 1 : lowest);
    if (found != alike.end() && !m_layers[*found].cells.at(place).isEmpty())
        ++found;
    const size_t index = found != alike.end() ? *found : alike.emplace_back(addLayer(offset, opacity));
    m_layers[index].cells.set(place, cell);
    for (int y = covered.top(); y <= covered.bottom(); ++y)
        for (int x = covered.left(); x <= covered.right(); ++x)
            m_heights.set({x, y}, {uint32_t(index) + 1});
}

Layer TileStack::take(const QString& name) {
    if (m_layers.empty())
        addLayer({}, 1);
    for (size_t index = 0; index < m_layers.size(); ++index)
        m_layers[index].name = m_layers.size() == 1 ? name : QString("%1 %2").arg(name).arg(index + 1);
    if (m_layers.size() == 1)
        return std::move(m_layers.front());
    Layer group;
    group.kind = LayerKind::Group;
    group.name = name;
    group.children = std::move(m_layers);
    return group;
}

uint32_t addTileset(Level& level, std::shared_ptr<const Tileset> set, Node place) {
    for (const TilesetRef& ref : level.tilesets)
        if (ref.tileset == set)
            return ref.firstGid;
    const uint32_t first = nextFirstGid(level);
    if (first + uint32_t(set->idSpan()) > Cell::GidMask)
        place.fail(Node::tr("too large: the limit is %1 tiles in all tilesets together").arg(Cell::GidMask));
    level.tilesets.push_back({first, std::move(set)});
    return first;
}

void addObjectPictures(Level& level, Tileset pictures, Node place) {
    pictures.tileCount = int(pictures.tiles.size());
    if (pictures.tileCount == 0)
        return;
    const uint32_t shift = addTileset(level, std::make_shared<const Tileset>(std::move(pictures)), place) - 1;
    for (Layer& layer : level.layers)
        layer.objects.changeEach([shift](Object& object) { object.tile.bits += object.tile.isEmpty() ? 0 : shift; });
}

} // namespace tw::formats
