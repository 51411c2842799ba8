#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/syntax/emitter.h"
#include "model/formats/syntax/tree.h"
#include "model/level/game_definition.h"

// A level's game, settings, generator and tables as JSON. The level file holds them, and so do grids and the
// properties of a Tiled map. All of these work on the members of a record.
namespace tw::formats {

void writeGameName(BraceEmitter& out, const Level& level, const Folder& folder);
void writeSettings(BraceEmitter& out, const Level& level);
void writeGenerator(BraceEmitter& out, const Generator& generator);
void writeTables(BraceEmitter& out, const Level& level);
/// The list of one table's rows.
void writeRows(BraceEmitter& out, const Level& level, const Table& table);
/// Like BraceEmitter::members, but a number in one of `fields` needs no point to keep its type.
void writeMembers(BraceEmitter& out, const Properties& members, const Fields& fields);

/// Reads "name", "settings", "generator" and "tables".
void readGameData(Node node, Level& level);
QList<Properties> readRows(Node list);

} // namespace tw::formats
