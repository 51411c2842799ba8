#include "model/level/level.h"

#include "model/level/game_definition.h"

#include <algorithm>
#include <tuple>

namespace tw {
namespace {

/// The result is const where `layers` is.
template <typename Layers, typename Matches>
auto firstLayer(Layers& layers, const Matches& matches) -> decltype(layers.data()) {
    for (auto& layer : layers) {
        if (matches(layer))
            return &layer;
        if (auto* child = firstLayer(layer.children, matches))
            return child;
    }
    return nullptr;
}

/// Whether every id is set and used once. Moves `next` past the highest.
template <typename Id>
bool areDistinct(std::vector<Id> ids, Id& next) {
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    if (ids.empty())
        return true;
    constexpr int highestKept = 2'000'000'000; // Leaves room to count on.
    next.value = std::max({1, next.value, std::min(ids.back().value, highestKept) + 1});
    return ids.front().value > 0 && std::ranges::adjacent_find(ids) == ids.end();
}

template <typename Id>
void keepOrRenew(Id& id, QSet<Id>& taken, Id& next, QHash<Id, Id>& repeated) {
    if (taken.contains(id))
        repeated.insert(next, id);
    if (id.value <= 0 || taken.contains(id))
        id = {next.value++};
    taken.insert(id);
}

} // namespace

QRect Geometry::paintable() const {
    constexpr int reach = TileGrid::Reach;
    return infinite ? QRect(-reach, -reach, 2 * reach, 2 * reach) : QRect({0, 0}, size);
}

const Layer* Level::findLayer(LayerId id) const {
    return firstLayer(layers, [id](const Layer& layer) { return layer.id == id; });
}

Layer* Level::findLayer(LayerId id) {
    return firstLayer(layers, [id](const Layer& layer) { return layer.id == id; });
}

const Layer* Level::findLayer(QAnyStringView layerName, LayerKind kind) const {
    return firstLayer(
        layers, [&](const Layer& layer) { return layer.kind == kind && QAnyStringView(layer.name) == layerName; });
}

Layer* Level::findLayer(QAnyStringView layerName, LayerKind kind) {
    return firstLayer(
        layers, [&](const Layer& layer) { return layer.kind == kind && QAnyStringView(layer.name) == layerName; });
}

const Table* Level::findTable(QAnyStringView id) const {
    return findById(tables, id);
}

Table* Level::findTable(QAnyStringView id) {
    for (Table& table : tables)
        if (QAnyStringView(table.id) == id)
            return &table;
    return nullptr;
}

TileRef Level::tileOf(Cell cell) const {
    const auto after = std::ranges::upper_bound(tilesets, cell.gid(), {}, &TilesetRef::firstGid);
    if (cell.isEmpty() || after == tilesets.begin())
        return {};
    return {std::prev(after)->tileset.get(), int(cell.gid() - std::prev(after)->firstGid)};
}

std::pair<TileRef, Cell> Level::tileOf(const Object& object) const {
    if (!object.tile.isEmpty() || !object.source || object.source->object.tile.isEmpty())
        return {tileOf(object.tile), object.tile};
    const Cell cell = object.source->object.tile;
    const TilesetRef& set = object.source->tileset;
    return {{set.tileset.get(), int(cell.gid() - set.firstGid)}, cell};
}

QRect Level::usedCells() const {
    QRect used;
    if (geometry.infinite)
        forEachLayer(layers, [&used](const Layer& layer) { used |= layer.cells.bounds(); });
    return used.isEmpty() ? QRect({0, 0}, geometry.size) : used;
}

void Level::assignIds() {
    std::vector<LayerId> layerIds;
    std::vector<ObjectId> objectIds;
    forEachLayer(layers, [&](const Layer& layer) {
        layerIds.push_back(layer.id);
        for (const Object& object : layer.objects)
            objectIds.push_back(object.id);
    });
    if (!areDistinct(std::move(layerIds), nextLayerId)) {
        QSet<LayerId> taken;
        forEachLayer(layers, [&](Layer& layer) { keepOrRenew(layer.id, taken, nextLayerId, repeatedIds.layers); });
    }
    if (!areDistinct(std::move(objectIds), nextObjectId)) {
        QSet<ObjectId> taken;
        forEachLayer(layers, [&](Layer& layer) {
            layer.objects.changeEach(
                [&](Object& object) { keepOrRenew(object.id, taken, nextObjectId, repeatedIds.objects); });
        });
    }
}

bool Level::operator==(const Level& other) const {
    const auto plain = [](const Level& l) {
        return std::tie(l.name, l.className, l.geometry, l.background, l.parallaxOrigin, l.storage, l.tilesets,
                        l.layers, l.properties, l.nextLayerId, l.nextObjectId, l.settings, l.tables, l.generator,
                        l.unknown);
    };
    return plain(*this) == plain(other) && (game && other.game ? game->id == other.game->id : game == other.game);
}

} // namespace tw
