#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// Ogmo Editor 3. A level file holds only numbers and names; tilesets, colours and sizes are in its project.
namespace tw::formats {

bool isOgmoLevel(Node root);
bool isOgmoProject(Node root);
/// Finds the project in the level's folder, above it, or beside it.
LoadedLevel readOgmoLevel(Node root, const ReadJob& job);

} // namespace tw::formats
