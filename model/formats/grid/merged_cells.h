#pragma once

#include "model/formats/grid/csv_text.h"

namespace tw::formats {

/// A spreadsheet saves merged cells as one value with blanks below it. Where rows are grouped, by their wave or by the
/// row of another table that they name, a blank gets the value above. Anywhere else it may as well mean the default, so
/// it is a failure unless both are the same. The records' fields go by the ids of the table's columns.
void fillMergedCells(std::vector<CsvRecord>& records, const TableType& table, const Source& source);

} // namespace tw::formats
