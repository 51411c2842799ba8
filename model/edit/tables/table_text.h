#pragma once

#include "model/edit/tables/table_edits.h"

// Tables as text, for spreadsheets. Text that a spreadsheet would run as a formula gets an apostrophe, which comes off
// again on the way back.
namespace tw {

/// These throw a FileError with the file and the line.
void exportTable(const Level& level, const TableType& table, const QString& path);
QList<Properties> importTable(const Level& level, const TableType& table, const QString& path,
                              const QString& encoding = {});

/// A block of cells, parted by tabs. `block` counts columns across and rows down.
QString textOfCells(const Level& level, const TableType& table, const QRect& block);
/// What pasting `text` at `corner` changes. A first row that names columns says where the others go.
std::vector<CellEdit> pastedCells(const Level& level, const TableType& table, const QString& text, QPoint corner);

} // namespace tw
