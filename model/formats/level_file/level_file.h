#pragma once

#include "model/formats/syntax/emitter.h"
#include "model/formats/tiled/game_tiles.h"
#include "model/formats/tiled/tiled_reader.h"

// Our own format. docs/level-file.md describes it.
namespace tw::formats {

constexpr int LevelFileFormat = 1;

Level readLevelFile(Node root, const Folder& folder, const GameCatalog& games, LinkedFiles& linked,
                    QStringList& warnings);
void writeLevelFile(Output& out, const Level& level, const Folder& folder);

/// A layer's objects as the level file's list of them, which grids hold too.
void readObjectLines(Node list, TiledReader& reader, const Level& level, const Renumbering& renumbering,
                     ObjectList& objects);
void writeObjectLines(BraceEmitter& out, const ObjectList& objects, const Level& level, const Folder& folder);

} // namespace tw::formats
