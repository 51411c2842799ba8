#pragma once

#include "model/level/level.h"

// Parts of a level as flat lists of named texts, which can be compared and shown. They come from the same description
// of fields as the files do, so no field is forgotten here.
namespace tw::facts {

using Facts = std::map<QString, QString>;

Facts of(const Properties& values);
/// Without its tilesets, layers, settings and tables.
Facts of(const Level& level);
Facts of(const Tileset& set);
Facts of(const LayerAttributes& layer);
/// Without its id and its tile.
Facts of(const Object& object, const Level& level);

/// Equal, or numbers that agree in the six digits which Tiled keeps.
bool agree(const QString& first, const QString& second);

} // namespace tw::facts
