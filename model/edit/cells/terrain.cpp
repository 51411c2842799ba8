#include "model/edit/cells/terrain.h"

#include "model/edit/cells/areas.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/generate/random_at.h"
#include "model/level/grid_ops.h"

#include <deque>

// Tiles are squares of a lattice. Their corners and edge middles are points of that lattice doubled, so that the
// tiles around a point all name it alike.
namespace tw {
namespace {

constexpr std::array<QPoint, 8> PlaceOffsets{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
constexpr int NoWay = 100;

QPoint pointOf(QPoint square, int place) {
    return square * 2 + PlaceOffsets[place];
}

QList<QPoint> squaresAround(QPoint point) {
    QList<QPoint> squares;
    for (int y = (point.y() - 1) >> 1; y <= point.y() >> 1; ++y)
        for (int x = (point.x() - 1) >> 1; x <= point.x() >> 1; ++x)
            squares.append({x, y});
    return squares;
}

/// The marked cells that may have an unmarked one within `reach`, which is all but those of chunks deep inside.
TileGrid edgeOf(const TileGrid& mask, int reach) {
    TileGrid edge = mask;
    std::vector<Cell> row(TileGrid::ChunkSide + 2 * reach);
    for (const QRect& chunk : mask.chunkAreas()) {
        bool isInside = true;
        for (int y = chunk.top() - reach; isInside && y <= chunk.bottom() + reach; ++y) {
            mask.readRow({chunk.left() - reach, y}, row);
            isInside = std::ranges::none_of(row, &Cell::isEmpty);
        }
        if (isInside)
            edge.fill(chunk, {});
    }
    return edge;
}

WangSet::Id turnedColors(const WangSet::Id& colors, Turn turn) {
    WangSet::Id result{};
    for (int place = 0; place < 8; ++place) {
        int target = place + 2;
        if (turn == Turn::FlipHorizontally)
            target = 8 - place;
        else if (turn == Turn::FlipVertically)
            target = 12 - place;
        result[target % 8] = colors[place];
    }
    return result;
}

} // namespace

TerrainPainter::TerrainPainter(const Level& level, const TerrainChoice& choice, uint32_t seed)
    : m_geometry(level.geometry), m_color(uint8_t(choice.color)), m_seed(seed) {
    const auto used = std::ranges::find(level.tilesets, choice.firstGid, &TilesetRef::firstGid);
    if (used == level.tilesets.end() || choice.wangSet >= std::ssize(used->tileset->wangSets))
        return;
    m_set = &used->tileset->wangSets[choice.wangSet];
    if (choice.color < 1 || choice.color > std::ssize(m_set->colors))
        return;
    for (auto [id, colors] : m_set->tiles) {
        const Tile* tile = used->tileset->findTile(id);
        double weight = tile ? tile->probability : 1;
        for (int place = 0; place < 8; ++place) {
            if (!uses(place) || colors[place] > m_set->colors.size())
                colors[place] = 0;
            if (colors[place] != 0)
                weight *= m_set->colors[colors[place] - 1].probability;
        }
        addWithTurns({colors, used->cellOf(id), weight}, *used->tileset);
    }
    measureTransitions();
}

void TerrainPainter::addWithTurns(const Candidate& candidate, const Tileset& tileset) {
    const Tileset::Transformations& allowed = tileset.transformations;
    const std::pair<Turn, bool> turns[] = {{Turn::FlipHorizontally, allowed.flipHorizontally},
                                           {Turn::FlipVertically, allowed.flipVertically},
                                           {Turn::Clockwise, allowed.rotate}};
    // Every flipped form is recognised on the map, but only the allowed ones are painted.
    for (const bool painted : {true, false}) {
        std::vector<Candidate> forms{candidate};
        for (size_t at = 0; at < forms.size(); ++at) {
            for (const auto& [turn, isAllowed] : turns) {
                const Cell cell = turned(forms[at].cell, turn, {});
                if ((isAllowed || !painted) && std::ranges::find(forms, cell, &Candidate::cell) == forms.end())
                    forms.push_back({turnedColors(forms[at].colors, turn), cell,
                                     candidate.weight * (allowed.preferUntransformed ? 1e-9 : 1)});
            }
        }
        for (const Candidate& form : forms)
            m_colorsOfCell.insert(form.cell.bits, form.colors);
        if (painted)
            m_tiles.insert(m_tiles.end(), forms.begin(), forms.end());
    }
}

void TerrainPainter::measureTransitions() {
    const size_t count = m_set->colors.size() + 1;
    m_transitions.assign(count, std::vector(count, NoWay));
    for (const Candidate& tile : m_tiles)
        for (int a = 0; a < 8; ++a)
            for (int b = 0; b < 8; ++b)
                if (uses(a) && uses(b))
                    m_transitions[tile.colors[a]][tile.colors[b]] = 1;
    for (size_t via = 0; via < count; ++via) {
        m_transitions[via][via] = 0;
        for (auto& from : m_transitions)
            for (size_t to = 0; to < count; ++to)
                from[to] = std::min(from[to], from[via] + m_transitions[via][to]);
    }
}

bool TerrainPainter::uses(int place) const {
    return hasPlace(m_set->type, place);
}

QPoint TerrainPainter::toLattice(QPoint cell) const {
    if (!m_geometry.isStaggered())
        return cell;
    // Half steps across and down, then turned by 45 degrees as on an isometric map.
    const bool alongX = m_geometry.staggerAxis == StaggerAxis::X;
    const int even = m_geometry.staggerIndex == StaggerIndex::Even ? 1 : 0;
    const int x = alongX ? cell.x() : 2 * cell.x() + int(m_geometry.isShifted(cell.y())) - even;
    const int y = alongX ? 2 * cell.y() + int(m_geometry.isShifted(cell.x())) - even : cell.y();
    return {(y + x) / 2, (y - x) / 2};
}

QPoint TerrainPainter::fromLattice(QPoint square) const {
    if (!m_geometry.isStaggered())
        return square;
    const int even = m_geometry.staggerIndex == StaggerIndex::Even ? 1 : 0;
    const int x = square.x() - square.y();
    const int y = square.x() + square.y();
    return m_geometry.staggerAxis == StaggerAxis::X ? QPoint(x, (y + even) >> 1) : QPoint((x + even) >> 1, y);
}

WangSet::Id TerrainPainter::colorsAt(const TileGrid& cells, QPoint square) const {
    return m_colorsOfCell.value(cells.at(fromLattice(square)).bits);
}

std::vector<const TerrainPainter::Candidate*> TerrainPainter::bestFits(const WangSet::Id& fixed,
                                                                       const WangSet::Id& wished) const {
    int lowest = std::numeric_limits<int>::max();
    std::vector<const Candidate*> best;
    for (const Candidate& tile : m_tiles) {
        int cost = 0;
        for (int place = 0; place < 8; ++place) {
            if (fixed[place] != 0)
                cost += tile.colors[place] == fixed[place] ? 0 : 100 * NoWay;
            else if (uses(place))
                cost += m_transitions[tile.colors[place]][wished[place]];
        }
        if (cost < lowest) {
            lowest = cost;
            best.clear();
        }
        if (cost == lowest)
            best.push_back(&tile);
    }
    return best;
}

const TerrainPainter::Candidate* TerrainPainter::pick(const std::vector<const Candidate*>& best, QPoint cell) const {
    double total = 0;
    for (const Candidate* tile : best)
        total += tile->weight;
    double left = generate::randomAt(m_seed, cell.x(), cell.y()) / 4294967296.0 * total;
    for (const Candidate* tile : best) {
        left -= tile->weight;
        if (left < 0)
            return tile;
    }
    return best.front();
}

/// Fits the tiles around the fixed points, and goes on outward wherever a fit had to change a further point.
void TerrainPainter::settle(const TileGrid& cells, Points fixed, TileGrid& result) const {
    QList<QPoint> starts = fixed.keys();
    std::ranges::sort(starts, {}, [](QPoint point) { return std::pair(point.y(), point.x()); });
    constexpr int furthest = 8; // Sets with no fitting tile would otherwise spread without end.
    std::deque<std::pair<QPoint, int>> open;
    for (const QPoint point : starts)
        for (const QPoint square : squaresAround(point))
            open.emplace_back(square, 0);
    for (; !open.empty(); open.pop_front()) {
        const auto [square, distance] = open.front();
        const QPoint cell = fromLattice(square);
        if (!m_geometry.paintable().contains(cell) || !result.at(cell).isEmpty())
            continue;
        const WangSet::Id present = colorsAt(cells, square);
        WangSet::Id required{};
        bool fits = true;
        for (int place = 0; place < 8; ++place) {
            required[place] = fixed.value(pointOf(square, place));
            fits = fits && (required[place] == 0 || required[place] == present[place]);
        }
        if (fits)
            continue;
        const Candidate* tile = pick(bestFits(required, present), cell);
        result.set(cell, tile->cell);
        for (int place = 0; place < 8; ++place) {
            if (required[place] != 0 || tile->colors[place] == 0)
                continue;
            fixed.insert(pointOf(square, place), tile->colors[place]);
            if (tile->colors[place] != present[place] && distance < furthest)
                for (const QPoint next : squaresAround(pointOf(square, place)))
                    if (colorsAt(cells, next) != WangSet::Id{})
                        open.emplace_back(next, distance + 1);
        }
    }
}

TileGrid TerrainPainter::withoutVariations(const TileGrid& cells) const {
    std::map<WangSet::Id, Cell> firsts;
    QHash<uint32_t, Cell> alike;
    for (auto known = m_colorsOfCell.cbegin(); known != m_colorsOfCell.cend(); ++known)
        alike.insert(known.key(), firsts.emplace(*known, Cell{known.key()}).first->second);
    return mapped(cells, [&alike](Cell cell) { return alike.value(cell.bits, cell); });
}

TileGrid TerrainPainter::paintPlace(const TileGrid& cells, QPoint cell, int place) const {
    TileGrid result;
    if (isValid())
        settle(cells, {{pointOf(toLattice(cell), place), m_color}}, result);
    return result;
}

TileGrid TerrainPainter::paintArea(const TileGrid& cells, const TileGrid& mask) const {
    TileGrid result;
    if (!isValid())
        return result;
    WangSet::Id solid{};
    for (int place = 0; place < 8; ++place)
        solid[place] = uses(place) ? m_color : 0;
    // Narrowed once to the solid tiles, since a fill may ask millions of times.
    const std::vector<const Candidate*> inside = bestFits(solid, solid);

    Points rim;
    result =
        gridOver(mask, [&](QPoint cell) { return (inside.size() == 1 ? inside.front() : pick(inside, cell))->cell; });
    edgeOf(mask, m_geometry.isStaggered() ? 2 : 1).forEachCell([&](QPoint cell, Cell) {
        const QPoint square = toLattice(cell);
        for (int place = 0; place < 8; ++place) {
            if (!mask.at(fromLattice(square + PlaceOffsets[place] - QPoint(1, 1))).isEmpty())
                continue;
            // A side that faces outward brings its two corners with it.
            for (int near = place - (1 - place % 2); near <= place + (1 - place % 2); ++near)
                if (uses((near + 8) % 8))
                    rim.insert(pointOf(square, (near + 8) % 8), m_color);
        }
    });
    settle(cells, rim, result);
    return result;
}

} // namespace tw
