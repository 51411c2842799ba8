#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"
#include "model/formats/tiled/cell_style.h"

namespace tw {
extern const FormatInfo LuaFormat;
}

// Whole files in Tiled's formats.
namespace tw::formats {

LoadedLevel readTiledMap(Node root, const ReadJob& job, CellStyles* styles = nullptr);
/// `format` is Tmx, Tmj or Lua.
void writeTiledMap(const Level& level, Format format, WriteJob& job, const CellStyles& styles = {});
void writeTiledTileset(Tileset set, Format format, WriteJob& job);
void writeTiledTemplate(const ObjectTemplate& source, Format format, WriteJob& job);

} // namespace tw::formats
