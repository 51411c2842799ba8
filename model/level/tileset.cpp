#include "model/level/tileset.h"

#include <numeric>

namespace tw {

const Tile* Tileset::findTile(int id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

int Tileset::idSpan() const {
    return std::max(tileCount, tiles.empty() ? 0 : tiles.rbegin()->first + 1);
}

std::vector<int> Tileset::tileIds() const {
    std::vector<int> ids;
    if (!isCollection()) {
        ids.resize(std::max(tileCount, 0));
        std::iota(ids.begin(), ids.end(), 0);
    } else {
        for (const auto& [id, tile] : tiles)
            ids.push_back(id);
    }
    return tileOrder.size() == ids.size() ? tileOrder : ids;
}

QSize Tileset::tilesIn(QSize sheetSize) const {
    const auto fit = [this](int length, int tile) {
        return tile > 0 && tile + spacing > 0 ? std::max(0, (length - margin + spacing) / (tile + spacing)) : 0;
    };
    return {fit(sheetSize.width(), tileSize.width()), fit(sheetSize.height(), tileSize.height())};
}

bool TilesetRef::operator==(const TilesetRef& other) const {
    return firstGid == other.firstGid &&
           (tileset == other.tileset || (tileset && other.tileset && *tileset == *other.tileset));
}

} // namespace tw
