#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// LDtk projects, from version 0.9 on. They are written as 1.5.3.
namespace tw::formats {

/// A project, or one of its separate level files.
bool isLdtk(Node root);
std::vector<LoadedLevel> readLdtk(Node root, const ReadJob& job);
void writeLdtk(std::span<const Level> levels, WriteJob& job);

/// The class of a tile layer whose tile n stands for the value n + 1.
inline const QString IntGridClass = QStringLiteral("IntGrid");
/// Before the properties that hold what LDtk knows of a level or an entity besides its fields.
inline const QString LdtkPrefix = QStringLiteral("ldtk.");

} // namespace tw::formats
