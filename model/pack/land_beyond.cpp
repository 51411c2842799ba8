#include "model/pack/land_beyond.h"

#include "model/pack/archive.h"
#include "model/sim/digest.h"

namespace tw {

void surround(sim::Terrain& terrain, const generate::Land& land) {
    terrain.beyondHash = sim::Digest().add(archive::bytesOf(land)).hash();
    terrain.beyond = [land, kinds = terrain.tileNames.size()](sim::Point chunk, sim::Chunk<sim::TileNumber>& cells) {
        const auto [left, top] = sim::cellInChunk(chunk, 0);
        std::ranges::transform(land.cellsIn({left, top, left + sim::ChunkSide, top + sim::ChunkSide}), cells.begin(),
                               [kinds](generate::TileCode tile) { return sim::TileNumber(tile <= kinds ? tile : 0); });
    };
}

} // namespace tw
