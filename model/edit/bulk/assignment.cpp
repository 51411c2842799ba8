#include "model/edit/bulk/assignment.h"

#include "model/edit/bulk/edit_refused.h"
#include "model/edit/tables/table_edits.h"
#include "model/level/game_level.h"

namespace tw {
namespace {

struct Assignments {
    Q_DECLARE_TR_FUNCTIONS(Assignments)
};

template <typename List>
const typename List::value_type* inAnyCase(const List& list, const QString& id) {
    const auto* exact = findById(list, id);
    return exact ? exact : findById(list, id.trimmed().toLower());
}

template <typename List>
QString idsOf(const List& list) {
    QStringList ids;
    for (const auto& entry : list)
        ids.append(entry.id);
    return ids.join(", ");
}

/// The parts of TABLE.ROW.COLUMN that the level has. A row's name may have dots of its own.
struct TableCell {
    const TableType* table = nullptr;
    int row = -1;
    const Field* column = nullptr;

    TableCell(const Level& level, const QString& key)
        : table(key.count('.') >= 2 ? inAnyCase(level.game->tables, key.section('.', 0, 0)) : nullptr) {
        if (!table)
            return;
        column = inAnyCase(table->columns, key.section('.', -1));
        const QString name = key.section('.', 1, -2);
        const QList<Properties>& rows = level.findTable(table->id)->rows;
        const auto isNamed = [&](const Properties& each) {
            return !table->key.isEmpty() && each[table->key].toText() == name;
        };
        const auto named = std::ranges::find_if(rows, isNamed);
        const int number = name.toInt();
        if (named != rows.end())
            row = int(named - rows.begin());
        else if (number >= 1 && number <= rows.size())
            row = number - 1;
    }
};

Value checkedValue(const Level& level, const Field& field, const Assignment& assignment) {
    Value value = field.coerced(assignment.text);
    if (const QString fault = faultIn(level, field, value); !fault.isEmpty())
        throw EditRefused(assignment.key + ' ' + fault);
    return value;
}

void refuseTakenName(const Level& level, const TableCell& cell, const Value& value) {
    const QList<Properties>& rows = level.findTable(cell.table->id)->rows;
    for (int row = 0; row < rows.size() && cell.column->id == cell.table->key; ++row)
        if (row != cell.row && rows[row][cell.table->key] == value)
            throw EditRefused(Assignments::tr("another row of %1 is named “%2”").arg(cell.table->id, value.toText()));
}

} // namespace

bool assign(Level& level, const Assignment& assignment) {
    if (!level.game)
        return false;
    if (const Field* setting = inAnyCase(level.game->settings, assignment.key)) {
        level.settings.set(setting->id, checkedValue(level, *setting, assignment));
        level.settings = completed(level.settings, level.game->settings);
        return true;
    }
    if (assignment.key.trimmed().toLower() == u"name") {
        level.name = assignment.text;
        return true;
    }
    const TableCell cell(level, assignment.key);
    if (cell.row < 0 || !cell.column)
        return false;
    const Value value = checkedValue(level, *cell.column, assignment);
    refuseTakenName(level, cell, value);
    setTableCells(level, *cell.table, {{cell.row, cell.column->id, value}});
    return true;
}

QString keysInPlaceOf(const Level& level, const QString& key) {
    if (!level.game)
        return Assignments::tr("only the levels of a game have settings and tables");
    const TableCell cell(level, key);
    if (!cell.table)
        return Assignments::tr("the settings are %1, and the tables are %2")
            .arg(idsOf(level.game->settings), idsOf(level.game->tables));
    if (!cell.column)
        return Assignments::tr("the columns are %1").arg(idsOf(cell.table->columns));
    const QList<Properties>& rows = level.findTable(cell.table->id)->rows;
    if (cell.table->key.isEmpty())
        return Assignments::tr("the rows count from 1 to %1").arg(rows.size());
    QStringList names;
    for (const Properties& row : rows)
        names.append(row[cell.table->key].toText());
    return Assignments::tr("the rows are %1").arg(names.join(", "));
}

} // namespace tw
