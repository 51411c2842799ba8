#include "model/level/image_paths.h"

namespace tw {

QSet<QString> imagePathsOf(const Level& level) {
    QSet<QString> paths;
    for (const TilesetRef& used : level.tilesets) {
        paths.insert(used.tileset->image.path);
        for (const auto& [id, tile] : used.tileset->tiles)
            paths.insert(tile.image.path);
    }
    forEachLayer(level.layers, [&paths](const Layer& layer) { paths.insert(layer.image.path); });
    paths.remove({});
    return paths;
}

} // namespace tw
