#include "model/edit/cells/painting.h"

#include "model/edit/cells/areas.h"
#include "model/edit/structure/layer_edits.h"
#include "model/generate/random_at.h"
#include "model/level/game_definition.h"
#include "model/level/grid_ops.h"

namespace tw {
namespace {

TileGrid repeated(const Stamp::Plane& plane, QSize size, const TileGrid& mask, QPoint origin) {
    if (size == QSize(1, 1))
        return mapped(mask, [cell = plane.cells.at({0, 0})](Cell) { return cell; });
    const auto wrapped = [](int at, int period) { return (at % period + period) % period; };
    return gridOver(mask, [&](QPoint place) {
        return plane.cells.at(
            {wrapped(place.x() - origin.x(), size.width()), wrapped(place.y() - origin.y(), size.height())});
    });
}

TileGrid scattered(const Level& level, const Stamp::Plane& plane, const TileGrid& mask, uint32_t seed) {
    std::vector<Cell> cells;
    std::vector<double> sums;
    plane.cells.forEachCell([&](QPoint, Cell cell) {
        const TileRef tile = level.tileOf(cell);
        const Tile* entry = tile ? tile.tileset->findTile(tile.id) : nullptr;
        cells.push_back(cell);
        sums.push_back((sums.empty() ? 0 : sums.back()) + (entry ? std::max(0.0, entry->probability) : 1));
    });
    if (cells.empty())
        return {};
    return gridOver(mask, [&](QPoint place) {
        const double pick = generate::randomAt(seed, place.x(), place.y()) / 4294967296.0 * sums.back();
        return cells[std::min<size_t>(std::ranges::upper_bound(sums, pick) - sums.begin(), cells.size() - 1)];
    });
}

TileGrid withMirrorImage(const Level& level, const TileGrid& cells, Turn turn, bool flipsTiles) {
    const QSize size = level.geometry.size;
    TileGrid both;
    cells.forEachCell([&](QPoint place, Cell cell) {
        const bool flips = flipsTiles && !(level.game && level.game->tileOf(cell));
        both.set(turn == Turn::FlipHorizontally ? QPoint(size.width() - 1 - place.x(), place.y())
                                                : QPoint(place.x(), size.height() - 1 - place.y()),
                 flips ? turned(cell, turn, level.geometry) : cell);
    });
    overlay(both, cells);
    return both;
}

TileGrid ruled(const Level& level, const PaintRules& rules, TileGrid cells, bool flipsTiles) {
    cells = clipped(cells, level.geometry.paintable());
    if (rules.mirrorLeftRight)
        cells = withMirrorImage(level, cells, Turn::FlipHorizontally, flipsTiles);
    if (rules.mirrorTopBottom)
        cells = withMirrorImage(level, cells, Turn::FlipVertically, flipsTiles);
    return rules.selection ? masked(cells, *rules.selection) : cells;
}

void markHandMade(const Level& level, Layer& layer, const TileGrid& mask) {
    if (!level.generator.steps.isEmpty())
        fillMasked(layer.handMade, mask, HandMadeMark);
}

} // namespace

Patch stampPatch(const Level& level, const PaintRules& rules, const Stamp& stamp, const TileGrid& mask, QPoint origin) {
    Patch patch;
    for (const Stamp::Plane& plane : stamp.planes) {
        const TileGrid cells = rules.randomSeed ? scattered(level, plane, mask, *rules.randomSeed)
                                                : repeated(plane, stamp.size, mask, origin);
        patch.planes.push_back({plane.layerName, ruled(level, rules, cells, true)});
    }
    return patch;
}

Patch erasePatch(const Level& level, const PaintRules& rules, const TileGrid& mask) {
    return {{{{}, ruled(level, rules, mask, false)}}, true};
}

Patch cellsPatch(const Level& level, const PaintRules& rules, const TileGrid& cells) {
    return {{{{}, ruled(level, rules, cells, true)}}};
}

void applyPatch(Level& level, const PaintRules& rules, const Patch& patch) {
    for (const Stamp::Plane& plane : patch.planes) {
        Layer* layer = patch.planes.size() == 1 ? level.findLayer(rules.layer)
                                                : level.findLayer(plane.layerName, LayerKind::Tiles);
        if (!layer && patch.planes.size() > 1)
            layer = level.findLayer(addLayer(level, LayerKind::Tiles, plane.layerName, {}));
        if (!layer || layer->kind != LayerKind::Tiles || isLocked(level, layer->id))
            continue;
        if (patch.erases)
            fillMasked(layer->cells, plane.cells, {});
        else
            overlay(layer->cells, plane.cells);
        markHandMade(level, *layer, plane.cells);
    }
}

void moveCells(Level& level, const QSet<LayerId>& layers, const TileGrid& mask, QPoint offset, bool keepOriginal) {
    for (const LayerId id : layers) {
        Layer* layer = level.findLayer(id);
        if (!layer || layer->kind != LayerKind::Tiles || isLocked(level, id))
            continue;
        const TileGrid lifted = masked(layer->cells, mask);
        const TileGrid landed = clipped(translated(lifted, offset), level.geometry.paintable());
        if (!keepOriginal) {
            fillMasked(layer->cells, lifted, {});
            markHandMade(level, *layer, lifted);
        }
        overlay(layer->cells, landed);
        markHandMade(level, *layer, landed);
    }
}

TileGrid findTile(const TileGrid& cells, const std::optional<TileGrid>& selection, Cell wanted) {
    return mapped(selection ? masked(cells, *selection) : cells,
                  [wanted](Cell cell) { return cell.gid() == wanted.gid() ? cell : Cell{}; });
}

void replaceTile(Level& level, const QSet<LayerId>& layers, const std::optional<TileGrid>& selection, Cell from,
                 Cell to, LockedLayers locked) {
    for (const LayerId id : layers) {
        Layer* layer = level.findLayer(id);
        if (!layer || (locked == LockedLayers::Spare && isLocked(level, id)))
            continue;
        const TileGrid found = findTile(layer->cells, selection, from);
        combine(layer->cells, found,
                [to](Cell cell, Cell) { return to.isEmpty() ? to : Cell{to.bits ^ cell.flips()}; });
        markHandMade(level, *layer, found);
    }
}

} // namespace tw
