#include "model/edit/tables/table_edits.h"

#include "model/level/game_level.h"
#include "model/play/value_checks.h"

namespace tw {
namespace {

QStringList keysOf(const Level& level, const TableType& table) {
    QStringList keys;
    for (const Properties& row : level.findTable(table.id)->rows)
        keys.append(row[table.key].toText());
    return keys;
}

/// What to do about each use of one key.
struct UseVisitor {
    /// For a record that names the key in `field`. False removes the row or thing that the record belongs to.
    std::function<bool(Properties& record, const QString& field)> field;
    /// For a thing that is that tool. False removes it.
    std::function<bool(Object& thing)> thing;
};

void visitUses(Level& level, const TableType& table, const QString& key, const UseVisitor& visitor) {
    const auto keeps = [&](Properties& record, const Fields& fields) {
        bool kept = true;
        for (const Field& field : fields)
            if (field.type == Field::Type::Row && field.table == table.id && record[field.id].toText() == key)
                kept = visitor.field(record, field.id) && kept;
        return kept;
    };
    const Level before = level;
    keeps(level.settings, level.game->settings);
    for (const TableType& other : level.game->tables) {
        QList<Properties> kept;
        for (Properties row : before.findTable(other.id)->rows)
            if (keeps(row, other.columns))
                kept.append(row);
        level.findTable(other.id)->rows = kept;
    }
    forEachLayer(level.layers, [&](Layer& layer) {
        QSet<ObjectId> gone;
        layer.objects.changeEach([&](Object& object) {
            const ThingType* type = thingTypeOf(before, object.type);
            if (type && (!keeps(object.properties, type->fields) ||
                         (table.id == u"tools" && object.type == key && !visitor.thing(object))))
                gone.insert(object.id);
        });
        layer.objects.remove(gone);
    });
}

} // namespace

Field withChoices(const Level& level, Field field) {
    if (field.type == Field::Type::Row && level.game)
        field.choices = keysOf(level, *findById(level.game->tables, field.table));
    return field;
}

QString artFor(const Level& level, const TableType& table, const Properties& row, const Field& column) {
    if (column.id == table.key)
        return table.artOf(row);
    if (column.type != Field::Type::Row)
        return {};
    const TableType& named = *findById(level.game->tables, column.table);
    for (const Properties& candidate : level.findTable(named.id)->rows)
        if (candidate[named.key] == row[column.id])
            return named.artOf(candidate);
    return {};
}

QString cellFault(const Level& level, const TableType& table, const Properties& row, const Field& column) {
    const Value& value = row[column.id];
    if (column.id == table.key && keysOf(level, table).count(value.toText()) > 1)
        return Field::tr("is also the name of another row");
    const QString fault = faultIn(level, column, value);
    return fault.isEmpty() && column.type == Field::Type::Shape && !value.isNull() ? shapeKeyFault(value.toText())
                                                                                   : fault;
}

bool setTableCell(Level& level, const TableType& table, int row, const Field& column, const Value& value) {
    const Properties was = std::as_const(level).findTable(table.id)->rows[row];
    Properties next = was;
    next.set(column.id, column.coerced(value));
    if (column.id == table.key && next[column.id] != was[column.id]) {
        const QString from = was[column.id].toText();
        const QString to = next[column.id].toText();
        const QStringList keys = keysOf(level, table);
        if (to.trimmed().isEmpty() || keys.contains(to))
            return false;
        // A renamed row goes on behaving as it did.
        if (const Field* like = findById(table.columns, "like"); like && like->choices.contains(table.kindOf(was)))
            next.set("like", table.kindOf(was) == to ? Value() : Value(table.kindOf(was)));
        // Uses stay put while a name is taken twice, since it is then not clear whose they are.
        if (keys.count(from) == 1)
            visitUses(level, table, from,
                      {[&to](Properties& record, const QString& field) {
                           record.set(field, to);
                           return true;
                       },
                       [&to](Object& thing) {
                           thing.type = to;
                           return true;
                       }});
    }
    level.findTable(table.id)->rows[row] = table.completedRow(next);
    return true;
}

Properties rowLike(const Level& level, const TableType& table, const Properties* model) {
    Properties row = model ? *model : table.defaultRows.value(0);
    for (const Field& column : table.columns)
        if (const QStringList choices = withChoices(level, column).choices;
            column.type == Field::Type::Row && !choices.contains(row[column.id].toText()))
            row.set(column.id, choices.value(0));
    if (table.key.isEmpty())
        return table.completedRow(row);

    const QStringList keys = keysOf(level, table);
    const Field& keyColumn = *findById(table.columns, table.key);
    for (const QString& choice : keyColumn.choices)
        if (!keys.contains(choice))
            return table.completedRow({{table.key, choice}});
    const QString stem = row[table.key].toText().isEmpty() ? table.key : row[table.key].toText();
    QString key = stem;
    for (int number = 2; keys.contains(key); ++number)
        key = stem + QString::number(number);
    if (key != stem && findById(table.columns, "like"))
        row.set("like", table.kindOf(row));
    row.set(table.key, key);
    return table.completedRow(row);
}

int countUses(const Level& level, const TableType& table, int row) {
    const QString key = level.findTable(table.id)->rows[row][table.key].toText();
    if (table.key.isEmpty() || keysOf(level, table).count(key) > 1)
        return 0;
    int count = 0;
    Level scratch = level;
    // What the designer placed works without its tool, unless only that row says what it is.
    visitUses(scratch, table, key,
              {[&count](Properties&, const QString&) { return ++count > 0; },
               [&](Object&) { return findById(level.game->things, key) || ++count > 0; }});
    return count;
}

void removeRows(Level& level, const TableType& table, const QList<int>& rows) {
    const Level before = level;
    const QList<Properties>& all = before.findTable(table.id)->rows;
    const QSet<int> going(rows.begin(), rows.end());
    QList<Properties> kept;
    for (int row = 0; row < all.size(); ++row)
        if (!going.contains(row))
            kept.append(all[row]);
    const auto isKept = [&](const Value& key) {
        return std::ranges::any_of(kept, [&](const Properties& row) { return row[table.key] == key; });
    };
    for (const int row : table.key.isEmpty() ? QList<int>() : rows)
        if (const Value key = all[row][table.key]; !isKept(key))
            visitUses(level, table, key.toText(),
                      {[](Properties&, const QString&) { return false; },
                       [&](Object& thing) { return findById(level.game->things, thing.type) != nullptr; }});
    level.findTable(table.id)->rows = kept;
}

void moveRows(Level& level, const TableType& table, QList<int> rows, int before) {
    std::ranges::sort(rows);
    QList<Properties>& all = level.findTable(table.id)->rows;
    QList<Properties> above, moved, below;
    for (int row = 0; row < all.size(); ++row)
        (std::ranges::binary_search(rows, row) ? moved : row < before ? above : below).append(all[row]);
    all = above + moved + below;
}

} // namespace tw
