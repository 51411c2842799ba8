#include "model/edit/brush.h"

#include "model/edit/structure/tileset_edits.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"

namespace tw {

Brush::Brush(Document& document) : m_document(document) {
    followTilesets();
    if (const auto& game = document.level().game; game && !game->things.empty())
        m_thing.type = game->things.front().id;
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(Change::Aspect::Tilesets))
            followTilesets();
    });
}

void Brush::followTilesets() {
    const Level& level = m_document.level();
    const Level before = m_numbering;
    m_numbering.tilesets = level.tilesets;
    m_terrain.firstGid = followedCell(before, level, {m_terrain.firstGid}).gid();
    Stamp followed = m_stamp;
    for (Stamp::Plane& plane : followed.planes)
        plane.cells = mapped(plane.cells, [&](Cell cell) { return followedCell(before, level, cell); });
    if (std::ranges::any_of(followed.planes, [](const Stamp::Plane& plane) { return !plane.cells.isEmpty(); })) {
        if (followed == m_stamp)
            return;
        m_stamp = followed;
        return emit changed();
    }
    const std::vector<int> ids =
        level.tilesets.empty() ? std::vector<int>() : level.tilesets.front().tileset->tileIds();
    m_stamp = ids.empty() ? Stamp() : Stamp::of(level.tilesets.front().cellOf(ids.front()));
    emit changed();
}

void Brush::setLoad(Load load) {
    m_load = load;
    emit picked();
    emit changed();
}

void Brush::pick(const Stamp& stamp) {
    m_stamp = stamp;
    setLoad(Load::Tiles);
}

void Brush::pick(const TerrainChoice& terrain) {
    m_terrain = terrain;
    setLoad(Load::Terrain);
}

void Brush::pick(const Thing& thing) {
    m_thing = thing;
    setLoad(Load::Thing);
}

void Brush::pick(const std::shared_ptr<const ObjectTemplate>& objectTemplate) {
    m_template = objectTemplate;
    setLoad(Load::Template);
}

void Brush::setOptions(const Options& options) {
    m_options = options;
    emit changed();
}

void Brush::turn(Turn turn) {
    const Level& level = m_document.level();
    const ThingType* type = m_load == Load::Thing ? thingTypeOf(level, m_thing.type) : nullptr;
    if (!type) {
        m_stamp = m_stamp.turned(turn, level);
    } else if (type->turns()) {
        m_thing.fields.set(game_key::Facing,
                           nameOf(turned(facingOf(makeThing(level, m_thing.type, {}, m_thing.fields)), turn)));
    }
    emit changed();
}

PaintRules Brush::rules() const {
    return {.layer = m_document.currentLayerId(),
            .selection = m_document.cellSelection(),
            .mirrorLeftRight = m_options.mirrorLeftRight,
            .mirrorTopBottom = m_options.mirrorTopBottom,
            .randomSeed = m_options.random ? std::optional(m_options.seed) : std::nullopt};
}

int Brush::blockSide() const {
    const auto& game = m_document.level().game;
    return game && !m_options.singleCells ? game->brush : 1;
}

} // namespace tw
