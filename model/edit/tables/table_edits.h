#pragma once

#include "model/level/game_definition.h"

// Edits of a game level's tables, which keep the rows that name each other in step.
namespace tw {

/// A field that names a row, with the present keys as its choices. Any other field as it is.
Field withChoices(const Level& level, Field field);
/// The picture for a value of `column`, if it names a row that has one.
QString artFor(const Level& level, const TableType& table, const Properties& row, const Field& column);

/// Why the value at this place is wrong, or nothing.
QString cellFault(const Level& level, const TableType& table, const Properties& row, const Field& column);

/// Sets one value, right or wrong. A new key is followed by all that used the old one.
/// False, with nothing changed, for a key that is empty or taken.
bool setTableCell(Level& level, const TableType& table, int row, const Field& column, const Value& value);
/// A row to add after `model`, or a first one: a copy under a free key, which behaves as the original does.
Properties rowLike(const Level& level, const TableType& table, const Properties* model);
/// How many rows, fields and things use the row.
int countUses(const Level& level, const TableType& table, int row);
/// Removes the rows together with the rows and things that use them.
void removeRows(Level& level, const TableType& table, const QList<int>& rows);
/// Moves the rows, as one block, to stand before the row that is now at `before`.
void moveRows(Level& level, const TableType& table, QList<int> rows, int before);

} // namespace tw
