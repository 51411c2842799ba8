#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// Whole files in Tiled's formats.
namespace tw::formats {

LoadedLevel readTiledMap(Node root, const ReadJob& job);
/// `format` is Tmx, Tmj or Lua.
void writeTiledMap(const Level& level, Format format, WriteJob& job);
void writeTiledTileset(Tileset set, Format format, WriteJob& job);
void writeTiledTemplate(const ObjectTemplate& source, Format format, WriteJob& job);

} // namespace tw::formats
