#include "tests/bench/large_map.h"

#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "tests/support/maps.h"

#include <QRandomGenerator>

namespace tw::test {

Level largeMap(const QString& imagePath, int side, int objects) {
    Level level = smallMap(imagePath);
    writeSheet(imagePath, 16, 16);
    level.tilesets[0].tileset = std::make_shared<const Tileset>(withSheetSize(*level.tilesets[0].tileset, {256, 256}));
    level.geometry.size = {side, side};
    level.layers.insert(level.layers.begin() + 1, 3, level.layers[0]);
    level.assignIds();
    QRandomGenerator random(1);
    std::vector<Cell> row;
    for (int layer = 0; const double share : {1.0, 0.5, 0.15, 0.03}) {
        for (int y = 0; y < side; ++y) {
            for (row.clear(); std::ssize(row) < side;) {
                const uint32_t flip = random.bounded(50) == 0 ? Cell::FlipHorizontal : 0;
                row.insert(row.end(), random.bounded(1, 13),
                           random.generateDouble() < share ? Cell{random.bounded(1U, 257U) | flip} : Cell{});
            }
            level.layers[layer].cells.writeRow({0, y}, std::span(row).first(side));
        }
        ++layer;
    }
    for (int count = 0; count < objects; ++count)
        addObject(level, ObjectLayer,
                  {.name = QString("thing %1").arg(count),
                   .position = QPointF(random.bounded(side * 16), random.bounded(side * 16)),
                   .size = {16, 16},
                   .properties = {{"hp", count}}});
    return level;
}

} // namespace tw::test
