#include "tests/support/maps.h"

#include "model/render/picture.h"

#include <QBuffer>
#include <QImage>

namespace tw::test {

QRgb tileColor(int column, int row) {
    return qRgb(20 + 30 * column, 20 + 30 * row, 128);
}

void writeSheet(const QString& path, int columns, int rows) {
    QImage sheet(columns * 16, rows * 16, QImage::Format_RGB32);
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, x % 16 >= 12 && y % 16 < 2 ? qRgb(255, 255, 255) : tileColor(x / 16, y / 16));
    if (!sheet.save(path))
        qFatal("Cannot write %s.", qPrintable(path));
}

Tileset terrainTileset(const QString& imagePath) {
    writeSheet(imagePath, 4, 4);
    WangSet ground{.name = "Ground",
                   .type = WangSet::Type::Corner,
                   .colors = {{.name = "Grass", .color = Qt::green}, {.name = "Water", .color = Qt::blue}}};
    for (int id = 0; id < 16; ++id)
        for (int corner = 0; corner < 4; ++corner)
            ground.tiles[id][2 * corner + 1] = uint8_t(1 + (id >> corner & 1));
    return {.name = "tiles",
            .tileSize = {16, 16},
            .tileCount = 16,
            .columns = 4,
            .image = {.path = imagePath, .size = {64, 64}},
            .wangSets = {ground}};
}

Level smallMap(const QString& imagePath, Orientation orientation) {
    const bool isDiamond = orientation == Orientation::Isometric || orientation == Orientation::Staggered;
    Level level{.geometry = {.orientation = orientation,
                             .size = {12, 10},
                             .cellSize = {isDiamond ? 32 : 16, 16},
                             .hexSide = orientation == Orientation::Hexagonal ? 8 : 0,
                             .skew = {orientation == Orientation::Oblique ? 8 : 0, 0}},
                .tilesets = {{1, std::make_shared<const Tileset>(terrainTileset(imagePath))}}};
    level.layers.resize(2);
    level.layers[0].name = "Tiles";
    level.layers[1].name = "Objects";
    level.layers[1].kind = LayerKind::Objects;
    level.assignIds();
    return level;
}

QString gidsIn(const Level& level, const QRect& area) {
    QStringList rows;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QStringList gids;
        for (int x = area.left(); x <= area.right(); ++x)
            gids.append(QString::number(level.findLayer(TileLayer)->cells.at({x, y}).gid()));
        rows.append(gids.join(' '));
    }
    return rows.join(" / ");
}

QImage pictureOf(const Level& level) {
    ImageStore images;
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    renderPng(level, images, {}, "picture", png);
    return QImage::fromData(png.data(), "png");
}

std::vector<Object> objectsOf(const Level& level) {
    const ObjectList& objects = level.findLayer(ObjectLayer)->objects;
    return {objects.begin(), objects.end()};
}

} // namespace tw::test
