#pragma once

#include "model/level/level.h"

// Everything in one file that has a class and properties. A map's own tilesets are part of it; the files that it links
// to are not.
namespace tw {

/// The class is null where it comes from a template.
using VisitOwner = std::function<void(QString* className, Properties& properties)>;

void forEachOwner(Level& level, const VisitOwner& visit);
void forEachOwner(Tileset& tileset, const VisitOwner& visit);
void forEachOwner(ObjectTemplate& source, const VisitOwner& visit);

} // namespace tw
