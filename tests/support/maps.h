#pragma once

#include "model/level/level.h"

#include <QImage>

// Small plain maps, on a sheet whose tiles can be told by their colour.
namespace tw::test {

constexpr LayerId TileLayer{1};
constexpr LayerId ObjectLayer{2};

QRgb tileColor(int column, int row);
/// Tiles of 16 pixels, each of its colour but for a white mark in the top right corner.
void writeSheet(const QString& path, int columns, int rows);
/// Writes a sheet of 4 x 4 tiles. The bits of a tile's id say which corners have the second of two terrains.
Tileset terrainTileset(const QString& imagePath);
/// 12 x 10 cells with that tileset, an empty tile layer and an empty object layer.
Level smallMap(const QString& imagePath, Orientation orientation = Orientation::Orthogonal);

/// The global ids of some cells of the tile layer, such as "1 2 / 0 4".
QString gidsIn(const Level& level, const QRect& area);
/// The level as it is exported to PNG, read back by Qt.
QImage pictureOf(const Level& level);
std::vector<Object> objectsOf(const Level& level);

} // namespace tw::test
