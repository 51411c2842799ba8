#include "model/edit/tilesets/tileset_merge.h"

#include "model/edit/structure/tileset_edits.h"

namespace tw {
namespace {

/// Each `merge` puts into `result`, which starts as theirs, what mine has changed.
template <typename Item>
void merge(Item& result, const Item& base, const Item& mine) {
    if (mine != base)
        result = mine;
}

void merge(Properties& result, const Properties& base, const Properties& mine) {
    for (const Property& old : base)
        if (!mine.contains(old.name))
            result.remove(old.name);
    for (const Property& own : mine)
        if (!base.contains(own.name) || base[own.name] != own.value)
            result.set(own.name, own.value);
}

void merge(Tile& result, const Tile& base, const Tile& mine);
void merge(WangSet& result, const WangSet& base, const WangSet& mine);

/// A tile with no entry is one with nothing to say.
template <typename Entry>
void merge(std::map<int, Entry>& result, const std::map<int, Entry>& base, const std::map<int, Entry>& mine) {
    const auto entryOf = [](const std::map<int, Entry>& all, int id) {
        return all.contains(id) ? all.at(id) : Entry();
    };
    for (const auto* side : {&base, &mine}) {
        for (const auto& [id, entry] : *side) {
            if (entryOf(base, id) == entryOf(mine, id))
                continue;
            merge(result[id], entryOf(base, id), entryOf(mine, id));
            if (result[id] == Entry())
                result.erase(id);
        }
    }
}

void mergeWangSets(std::vector<WangSet>& result, const std::vector<WangSet>& base, const std::vector<WangSet>& mine) {
    // By place while none came or went, so that one can be renamed; otherwise by name.
    if (base.size() == mine.size() && base.size() == result.size()) {
        for (size_t at = 0; at < base.size(); ++at)
            merge(result[at], base[at], mine[at]);
        return;
    }
    const auto named = [](auto& all, const WangSet& set) { return std::ranges::find(all, set.name, &WangSet::name); };
    std::erase_if(result,
                  [&](const WangSet& set) { return named(base, set) != base.end() && named(mine, set) == mine.end(); });
    for (const WangSet& own : mine) {
        const auto old = named(base, own);
        if (old != base.end() && named(result, own) != result.end())
            merge(*named(result, own), *old, own);
        else if ((old == base.end() || *old != own) && std::ranges::find(result, own) == result.end())
            result.push_back(own);
    }
}

template <typename Item, typename... Members>
void mergeMembers(Item& result, const Item& base, const Item& mine, Members... members) {
    (merge(result.*members, base.*members, mine.*members), ...);
}

void merge(Tile& result, const Tile& base, const Tile& mine) {
    mergeMembers(result, base, mine, &Tile::type, &Tile::probability, &Tile::image, &Tile::part, &Tile::animation,
                 &Tile::collision, &Tile::properties);
}

void merge(WangSet& result, const WangSet& base, const WangSet& mine) {
    mergeMembers(result, base, mine, &WangSet::name, &WangSet::className, &WangSet::type, &WangSet::tile,
                 &WangSet::colors, &WangSet::tiles, &WangSet::properties);
}

} // namespace

Tileset mergedTileset(const Tileset& base, const Tileset& mine, const Tileset& theirs) {
    if (mine == base || mine == theirs)
        return theirs;
    const auto cutAlike = [&theirs](const Tileset& set) {
        const bool differs = !set.isCollection() && set.columns != theirs.columns && !theirs.image.size.isEmpty();
        return differs ? withSheetSize(set, theirs.image.size) : set;
    };
    const Tileset old = cutAlike(base);
    const Tileset own = cutAlike(mine);
    Tileset result = theirs;
    using T = Tileset;
    mergeMembers(result, old, own, &T::name, &T::className, &T::tileSize, &T::tileCount, &T::image, &T::tileOffset,
                 &T::background, &T::objectAlignment, &T::renderSize, &T::fillMode, &T::transformations, &T::tiles,
                 &T::tileOrder, &T::properties);
    mergeWangSets(result.wangSets, old.wangSets, own.wangSets);
    if (result.isCollection())
        result.tileCount = int(result.tiles.size());
    return result;
}

} // namespace tw
