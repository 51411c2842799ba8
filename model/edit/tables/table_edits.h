#pragma once

#include "model/level/game_definition.h"

// Edits of a game level's tables, which keep the rows that name each other in step.
namespace tw {

struct CellEdit {
    int row = 0; ///< Past the last, it adds rows.
    QString column;
    Value value;
};

/// A field that names a row, with the present keys as its choices. Any other field as it is.
Field withChoices(const Level& level, Field field);

/// Sets values, right or wrong. Where a row gets a new key, all that used the old one follows.
void setTableCells(Level& level, const TableType& table, const std::vector<CellEdit>& edits);
void setTableRows(Level& level, const TableType& table, const QList<Properties>& rows);
/// Adds a copy of each row after the last of them, under a free key, which behaves as its original does.
void duplicateRows(Level& level, const TableType& table, const QList<int>& rows);
/// Adds a row of defaults at `place`. A built-in row that the table lacks comes back first.
void insertRow(Level& level, const TableType& table, int place);
/// How many other rows, fields and things would go with these rows.
int countUses(const Level& level, const TableType& table, const QList<int>& rows);
/// Removes the rows together with the rows and things that use them.
void removeRows(Level& level, const TableType& table, const QList<int>& rows);
/// Moves the rows, as one block, to stand before the row that is now at `before`.
void moveRows(Level& level, const TableType& table, QList<int> rows, int before);

} // namespace tw
