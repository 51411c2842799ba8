#pragma once

#include "model/formats/jobs.h"
#include "model/formats/syntax/tree.h"

// LDtk projects, from version 0.9 on. New ones are written as 1.5.3.
namespace tw::formats {

/// A project, or one of its separate level files. Nothing for any other file.
std::vector<LoadedLevel> readLdtk(Node root, const ReadJob& job);
/// A new project.
void writeLdtk(std::span<const Level> levels, WriteJob& job);

/// Whether the level was read from some LDtk project.
bool isFromLdtk(const Level& level);
/// The project that has all these levels, with their edits and all else as it is: the one at the job's path, or else
/// `original`. Nothing if neither has them. `pending` is what the job's path is about to hold, if it is not null.
std::optional<Spelling> rewriteLdtk(std::span<const Level> levels, const Original& original, WriteJob& job,
                                    const Original& pending = {});
/// The project of a separate level file, and any other path itself.
QString ldtkProjectOf(const QString& path);

/// The class of a tile layer whose tile n stands for the value n + 1.
inline const QString IntGridClass = QStringLiteral("IntGrid");
/// Before the properties that hold what LDtk knows of a level, a layer or an entity besides its fields.
inline const QString LdtkPrefix = QStringLiteral("ldtk.");
/// Before the fields that give an entity its own picture, where those of its kind differ.
inline const QString LdtkTileField = QStringLiteral("tilewright_tile");
/// LDtk lists every field on every entity, and every layer in every level, and adds those that a file lacks. Where
/// there are more than this, the blank ones are left out, or the file would grow with the square of its content.
constexpr size_t LdtkMostBlanks = 24;

} // namespace tw::formats
