#include "model/edit/tables/table_edits.h"

#include "model/design/regenerate.h"
#include "model/level/game_keys.h"
#include "model/level/game_level.h"

#include <set>

namespace tw {
namespace {

const QList<Properties>& rowsOf(const Level& level, const TableType& table) {
    return level.findTable(table.id)->rows;
}

QSet<QString> keysOf(const QList<Properties>& rows, const TableType& table) {
    QSet<QString> keys;
    for (const Properties& row : rows)
        keys.insert(row[table.key].toText());
    return keys;
}

/// Gives each use of a key in `changes` its new key. Where that is empty, the row or thing that uses it goes.
/// `before` still has the old keys. Gives the number of uses.
int followKeys(Level& level, const Level& before, const TableType& table, const QHash<QString, QString>& changes) {
    int uses = 0;
    const auto stays = [&](Properties& record, const Fields& fields) {
        bool kept = true;
        for (const Field& field : fields) {
            const auto change = field.type == Field::Type::Row && field.table == table.id
                                    ? changes.constFind(record[field.id].toText())
                                    : changes.cend();
            if (change == changes.cend())
                continue;
            ++uses;
            record.set(field.id, change->isEmpty() ? Value() : Value(*change));
            kept = kept && (field.optional || !change->isEmpty());
        }
        return kept;
    };
    if (changes.isEmpty())
        return uses;
    stays(level.settings, level.game->settings);
    for (const TableType& other : level.game->tables) {
        QList<Properties> kept;
        for (Properties row : rowsOf(level, other))
            if (stays(row, other.columns))
                kept.append(row);
        level.findTable(other.id)->rows = kept;
    }
    forEachLayer(level.layers, [&](Layer& layer) {
        QSet<ObjectId> gone;
        layer.objects.changeEach([&](Object& object) {
            const ThingType* type = thingTypeOf(before, object.type);
            if (type && !stays(object.properties, type->fields))
                gone.insert(object.id);
            // A placed tool works without its row, unless only that row says what it is.
            if (!type || table.id != game_key::Tools || !changes.contains(object.type) ||
                (changes[object.type].isEmpty() && type->id == object.type))
                return;
            ++uses;
            object.type = changes[object.type];
            if (object.type.isEmpty())
                gone.insert(object.id);
        });
        layer.objects.remove(gone);
    });
    return uses;
}

Properties underFreeKey(Properties row, const TableType& table, QSet<QString>& taken) {
    if (table.key.isEmpty())
        return table.completedRow(row);
    const QString stem = row[table.key].toText().isEmpty() ? table.key : row[table.key].toText();
    QString key = stem;
    for (int number = 2; taken.contains(key); ++number)
        key = stem + QString::number(number);
    if (key != stem && findById(table.columns, game_key::Like))
        row.set(game_key::Like, table.kindOf(row));
    row.set(table.key, key);
    taken.insert(key);
    return table.completedRow(row);
}

int removeAndCount(Level& level, const TableType& table, const QList<int>& rows) {
    const Level before = level;
    const QSet<int> going(rows.begin(), rows.end());
    QList<Properties> kept;
    for (int row = 0; row < rowsOf(before, table).size(); ++row)
        if (!going.contains(row))
            kept.append(rowsOf(before, table)[row]);
    setTableRows(level, table, kept);
    QHash<QString, QString> changes;
    for (const QString& key :
         table.key.isEmpty() ? QSet<QString>() : keysOf(rowsOf(before, table), table) - keysOf(kept, table))
        changes.insert(key, {});
    return followKeys(level, before, table, changes);
}

} // namespace

Field withChoices(const Level& level, Field field) {
    const TableType* table =
        field.type == Field::Type::Row && level.game ? findById(level.game->tables, field.table) : nullptr;
    for (const Properties& row : table ? rowsOf(level, *table) : QList<Properties>())
        field.choices.append(row[table->key].toText());
    return field;
}

void setTableRows(Level& level, const TableType& table, const QList<Properties>& rows) {
    if (rows == rowsOf(level, table))
        return;
    level.findTable(table.id)->rows = rows;
    claimTable(level, table.id);
}

void setTableCells(Level& level, const TableType& table, const std::vector<CellEdit>& edits) {
    const Level before = level;
    const QList<Properties>& old = rowsOf(before, table);
    QList<Properties> rows = old;
    std::set<int> touched;
    for (const CellEdit& edit : edits) {
        while (edit.row >= rows.size()) {
            touched.insert(int(rows.size()));
            rows.append(Properties());
        }
        rows[edit.row].set(edit.column, findById(table.columns, edit.column)->coerced(edit.value));
        touched.insert(edit.row);
    }
    // A key that merely moved to another row, as when sorted rows are pasted back, is no renaming.
    const QSet<QString> oldKeys = keysOf(old, table);
    const QSet<QString> newKeys = keysOf(rows, table);
    const Field* like = findById(table.columns, game_key::Like);
    QHash<QString, QString> renamed;
    for (const int row : touched) {
        const Properties was = old.value(row);
        const QString from = was[table.key].toText();
        const QString to = rows[row][table.key].toText();
        if (!from.isEmpty() && !to.isEmpty() && !newKeys.contains(from) && !oldKeys.contains(to)) {
            renamed.insert(from, to);
            if (like && like->choices.contains(table.kindOf(was)) && rows[row][game_key::Like] == was[game_key::Like])
                rows[row].set(game_key::Like, table.kindOf(was) == to ? Value() : Value(table.kindOf(was)));
        }
        rows[row] = table.completedRow(rows[row]);
    }
    setTableRows(level, table, rows);
    followKeys(level, before, table, renamed);
}

void duplicateRows(Level& level, const TableType& table, const QList<int>& rows) {
    const QList<Properties> all = rowsOf(level, table);
    QSet<QString> taken = keysOf(all, table);
    QList<Properties> copies;
    for (const int row : rows)
        copies.append(underFreeKey(all[row], table, taken));
    const int place = rows.isEmpty() ? 0 : std::ranges::max(rows) + 1;
    setTableRows(level, table, all.mid(0, place) + copies + all.mid(place));
}

void insertRow(Level& level, const TableType& table, int place) {
    QList<Properties> all = rowsOf(level, table);
    QSet<QString> taken = keysOf(all, table);
    Properties row;
    if (!table.key.isEmpty()) {
        const auto lacking = std::ranges::find_if(
            table.defaultRows, [&](const Properties& own) { return !taken.contains(own[table.key].toText()); });
        row = lacking == table.defaultRows.end() ? table.defaultRows.value(0) : *lacking;
    } else if (findById(table.columns, game_key::Wave) && place > 0) {
        row.set(game_key::Wave, all[place - 1][game_key::Wave].toInt() + (place == all.size() ? 1 : 0));
    }
    row = underFreeKey(row, table, taken);
    for (const Field& column : table.columns)
        if (const QStringList keys = withChoices(level, column).choices;
            column.type == Field::Type::Row && !column.optional && !keys.contains(row[column.id].toText()))
            row.set(column.id, keys.value(0));
    all.insert(place, table.completedRow(row));
    setTableRows(level, table, all);
}

int countUses(const Level& level, const TableType& table, const QList<int>& rows) {
    Level scratch = level;
    return removeAndCount(scratch, table, rows);
}

void removeRows(Level& level, const TableType& table, const QList<int>& rows) {
    removeAndCount(level, table, rows);
}

void moveRows(Level& level, const TableType& table, QList<int> rows, int before) {
    std::ranges::sort(rows);
    const QList<Properties> all = rowsOf(level, table);
    QList<Properties> above, moved, below;
    for (int row = 0; row < all.size(); ++row) {
        if (std::ranges::binary_search(rows, row))
            moved.append(all[row]);
        else if (row < before)
            above.append(all[row]);
        else
            below.append(all[row]);
    }
    setTableRows(level, table, above + moved + below);
}

} // namespace tw
