#pragma once

#include "model/level/game_definition.h"

// What a level's game definition means for the level.
namespace tw {

inline constexpr QStringView TerrainLayer = u"terrain";
inline constexpr QStringView ThingsLayer = u"things";

enum class Facing { Up, Right, Down, Left };

/// A level of `game` with its grid, background and tileset, and nothing else. Readers start from this.
Level bareLevel(const std::shared_ptr<const GameDefinition>& game);
/// Spells out every setting, table, layer, column and field that the level leaves to its game, and assigns ids.
void completeFromGame(Level& level);
/// A level to start drawing on, with the game's starter things kept in their places along its edges.
Level newGameLevel(const std::shared_ptr<const GameDefinition>& game, QSize size);

/// Null in a plain map.
const Layer* thingsLayerOf(const Level& level);
Layer* thingsLayerOf(Level& level);
/// The kind of thing that `type` names: one of the game's, or a tool of the designer's that is like one. Or null.
const ThingType* thingTypeOf(const Level& level, const QString& type);
/// A thing with its fields at their defaults, and no id yet. A field that counts takes the lowest free number.
Object makeThing(const Level& level, const QString& type, QPoint cell, const Properties& fields = {});
/// The cell that stands in files for the object's position.
QPoint anchorCell(const Level& level, const Object& object);
Facing facingOf(const Object& object);
QString nameOf(Facing facing);
/// The cells that a thing covers as it faces.
QRect footprintOf(const Level& level, const Object& object, const ThingType& type);
/// `pattern` with each `{field}` replaced by that field's value.
QString withFields(QString pattern, const Properties& fields);

/// Why `value` does not fit `field` in this level, or nothing.
QString faultIn(const Level& level, const Field& field, const Value& value);

} // namespace tw
