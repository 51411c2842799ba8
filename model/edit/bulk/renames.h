#pragma once

#include "model/level/level.h"

// Renaming a property or a class wherever one file has it. A map's own tilesets are part of it; the files that it links
// to are not. Each gives the number of places that it changed.
namespace tw {

struct Rename {
    QString from;
    QString to;
};

/// In its place among the others. False, with nothing changed, if `from` is not there or `to` is.
bool renameAmong(Properties& properties, const Rename& rename);

/// Members of class values too. These throw an EditRefused where the new name is taken, or a game needs the old one.
int renameProperty(Level& level, const Rename& rename);
int renameProperty(Tileset& tileset, const Rename& rename);
int renameProperty(ObjectTemplate& source, const Rename& rename);

/// The class of maps, layers, objects, tilesets, tiles and terrains, and the type of values.
int renameClass(Level& level, const Rename& rename);
int renameClass(Tileset& tileset, const Rename& rename);
int renameClass(ObjectTemplate& source, const Rename& rename);

} // namespace tw
