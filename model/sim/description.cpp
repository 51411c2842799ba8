#include "model/sim/description.h"

#include <stdexcept>

namespace tw::sim {

bool Record::declares(std::string_view name) const {
    return std::ranges::count(m_entries, name, &Entry::name) > 0 || std::ranges::count(m_emptyNames, name) > 0;
}

const Record::Entry* Record::find(std::string_view name) const {
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    if (found != m_entries.end())
        return &*found;
    if (!declares(name))
        throw std::logic_error("the game declares no field " + std::string(name));
    return nullptr;
}

int64_t Record::millionths(std::string_view name) const {
    const Entry* entry = find(name);
    return entry ? entry->millionths : 0;
}

std::string_view Record::text(std::string_view name) const {
    const Entry* entry = find(name);
    return entry ? std::string_view(entry->text) : std::string_view();
}

Chunk<TileNumber> Terrain::chunkAt(Point chunk) const {
    Chunk<TileNumber> cells{};
    const bool isDesigned = contains(cellInChunk(chunk, 0)) && contains(cellInChunk(chunk, int(cells.size()) - 1));
    if (beyond && !isDesigned)
        beyond(chunk, cells);
    const Chunk<TileNumber>* own = painted.findChunk(chunk);
    for (int place = 0; place < int(cells.size()); ++place) {
        if (own && (*own)[place] != Unpainted)
            cells[place] = (*own)[place];
        else if (contains(cellInChunk(chunk, place)))
            cells[place] = 0;
    }
    return cells;
}

TileNumber Terrain::at(Point cell) const {
    if (const TileNumber own = painted.at(cell); own != Unpainted)
        return own;
    return beyond && !contains(cell) ? chunkAt(chunkOf(cell))[placeInChunk(cell)] : 0;
}

std::string_view Terrain::nameOf(TileNumber tile) const {
    return tile >= 1 && tile <= tileNames.size() ? std::string_view(tileNames[tile - 1]) : std::string_view();
}

std::span<const Row> Description::table(std::string_view id) const {
    const auto found = tables.find(id);
    if (found == tables.end())
        throw std::logic_error("the game declares no table " + std::string(id));
    return found->second;
}

std::vector<const Thing*> Description::thingsOf(std::string_view type) const {
    std::vector<const Thing*> found;
    for (const Thing& thing : things)
        if (thing.type == type)
            found.push_back(&thing);
    return found;
}

const Thing* Description::firstThing(std::string_view type) const {
    const auto found = std::ranges::find(things, type, &Thing::type);
    return found == things.end() ? nullptr : &*found;
}

std::vector<Point> Description::cellsOf(std::string_view type) const {
    std::vector<Point> cells;
    for (const Thing* thing : thingsOf(type))
        cells.push_back(thing->cell);
    return cells;
}

std::optional<Point> Description::firstCellOf(std::string_view type) const {
    const Thing* thing = firstThing(type);
    return thing ? std::optional(thing->cell) : std::nullopt;
}

} // namespace tw::sim
