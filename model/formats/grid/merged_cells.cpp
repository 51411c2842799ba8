#include "model/formats/grid/merged_cells.h"

namespace tw::formats {

void fillMergedCells(std::vector<CsvRecord>& records, const TableType& table, const Source& source) {
    for (size_t row = 1; row < records.size(); ++row) {
        Properties& fields = records[row].fields;
        for (const Field& column : table.columns) {
            const Value& above = records[row - 1].fields[column.id];
            if (column.optional || fields.contains(column.id) || above.isNull())
                continue;
            const Value usual = table.completedRow(fields)[column.id];
            if (usual.isNull()) // The level's problems name it.
                continue;
            const bool groupsRows = column.id == u"wave" || column.type == Field::Type::Row;
            if (!groupsRows && column.coerced(above) != usual)
                source.fail(records[row].offset,
                            CsvScanner::tr("“%1” is blank, which may be a merged cell (%2) or the default (%3); "
                                           "unmerge the cells, and fill in each")
                                .arg(column.label, above.toText(), usual.toText()));
            fields.set(column.id, above);
        }
    }
}

} // namespace tw::formats
